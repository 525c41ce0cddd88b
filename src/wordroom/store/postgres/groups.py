"""Many rooms' calls as one statement.

Commits then share the wait for the disk, and a crowd that reconnects at once needs few round trips.
"""

import asyncio
from collections.abc import Hashable
from operator import itemgetter
from typing import Any

from wordroom.batcher import Batcher
from wordroom.store.interface import Unavailable
from wordroom.store.postgres.link import Pool

_LARGEST_GROUP = 200  # a notice of this many appends stays within PostgreSQL's limit


class Grouped:
    """A statement that takes `constants` and then an array for each argument. Each of its rows starts with a key."""

    def __init__(self, pool: Pool, statement: str, *constants: object) -> None:
        self._pool = pool
        self._statement = statement
        self._constants = constants
        # One call at most for each key, so that the key alone says whose a row is.
        self._batcher: Batcher[tuple[Any, ...], list[Any]] = Batcher(self._fetch, _LARGEST_GROUP, key=itemgetter(0))

    def __call__(self, key: Hashable, *arguments: object) -> asyncio.Future[list[Any]]:
        """The rows for this key, without it."""
        return self._batcher.submit((key, *arguments))

    async def finish(self) -> None:
        await self._batcher.finish()

    async def _fetch(self, calls: list[tuple[Any, ...]]) -> list[list[Any]]:
        try:
            async with self._pool.connection() as connection:
                rows = await connection.fetch(self._statement, *self._constants, *zip(*calls, strict=True))
        except Exception as error:
            raise Unavailable(str(error)) from None
        answers: dict[Hashable, list[Any]] = {call[0]: [] for call in calls}
        for row in rows:
            answers[row[0]].append(row[1:])
        return list(answers.values())
