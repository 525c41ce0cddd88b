"""Many rooms' calls as one statement: whatever is asked during one round trip goes into the next.

Commits then share the wait for the disk, and a crowd that reconnects at once needs few round trips.
"""

import asyncio
from collections.abc import Hashable
from typing import Any

from wordroom.store.interface import Unavailable
from wordroom.store.postgres.link import Pool

_LARGEST_GROUP = 200  # a notice of this many appends stays within PostgreSQL's limit

Call = tuple[tuple[Any, ...], asyncio.Future[list[Any]]]


class Grouped:
    """A statement that takes `constants` and then an array for each argument. Each of its rows starts with a key."""

    def __init__(self, pool: Pool, statement: str, *constants: object) -> None:
        self._pool = pool
        self._statement = statement
        self._constants = constants
        self._waiting: list[Call] = []
        self._task: asyncio.Task[None] | None = None

    def __call__(self, key: Hashable, *arguments: object) -> asyncio.Future[list[Any]]:
        """The rows for this key, without it."""
        future: asyncio.Future[list[Any]] = asyncio.get_running_loop().create_future()
        self._waiting.append(((key, *arguments), future))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        return future

    async def finish(self) -> None:
        if self._task is not None:
            await self._task

    async def _work(self) -> None:
        while self._waiting:
            group = self._next_group()
            columns = zip(*(arguments for arguments, _ in group.values()), strict=True)
            try:
                async with self._pool.connection() as connection:
                    rows = await connection.fetch(self._statement, *self._constants, *columns)
            except Exception as error:
                # Those who queued meanwhile have waited long enough as well.
                failed, self._waiting = [*group.values(), *self._waiting], []
                for _, future in failed:
                    if not future.cancelled():
                        future.set_exception(Unavailable(str(error)))
            else:
                answers: dict[Hashable, list[Any]] = {key: [] for key in group}
                for row in rows:
                    answers[row[0]].append(row[1:])
                for key, (_, future) in group.items():
                    if not future.cancelled():
                        future.set_result(answers[key])

    def _next_group(self) -> dict[Hashable, Call]:
        """One call at most for each key, so that the key alone says whose a row is."""
        group: dict[Hashable, Call] = {}
        later: list[Call] = []
        for call in self._waiting:
            key = call[0][0]
            if key in group or len(group) == _LARGEST_GROUP:
                later.append(call)
            else:
                group[key] = call
        self._waiting = later
        return group
