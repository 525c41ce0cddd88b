"""Doing many callers' work together: whatever is asked for during one batch goes into the next."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """`run` gives each item its result or its own fault. If it raises, all who are waiting get that fault.

    No batch holds two items with the same `key`. A `pause`, in seconds, gives the next batch time to fill.
    """

    def __init__(
        self,
        run: Callable[[list[Item]], Awaitable[Sequence[Result | Exception]]],
        largest: int,
        *,
        key: Callable[[Item], Hashable] | None = None,
        pause: float = 0,
    ) -> None:
        self._run = run
        self._largest = largest
        self._key = key
        self._pause = pause
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        return future

    async def finish(self) -> None:
        if self._task:
            await self._task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _work(self) -> None:
        while self._waiting:
            batch = self._take_batch()
            try:
                outcomes = await self._run([item for item, _ in batch])
            except Exception as fault:
                batch, self._waiting = batch + self._waiting, []
                outcomes = [fault] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
            if self._pause and len(self._waiting) < self._largest:
                await asyncio.sleep(self._pause)

    def _take_batch(self) -> list[tuple[Item, asyncio.Future[Result]]]:
        if self._key is None:
            batch, self._waiting = self._waiting[: self._largest], self._waiting[self._largest :]
            return batch
        by_key: dict[Hashable, tuple[Item, asyncio.Future[Result]]] = {}
        later = []
        for call in self._waiting:
            if len(by_key) == self._largest or by_key.setdefault(self._key(call[0]), call) is not call:
                later.append(call)
        self._waiting = later
        return list(by_key.values())
