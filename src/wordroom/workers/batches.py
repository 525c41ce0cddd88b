"""Small jobs from many rooms, sent to a worker together: the trip there and back costs more than such a job does."""

import asyncio
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from wordroom.languages import HouseWords
from wordroom.workers.pool import Workers

LARGEST_BATCH = 64
PAUSE_SECONDS = 0.05  # after each batch, so that on a busy server the next has time to fill

Args = ParamSpec("Args")
Result = TypeVar("Result")
_Job = tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]


class Batches:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    def run(
        self, job: Callable[Concatenate[HouseWords, Args], Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append(((job, args, kwargs), future))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send())
        return future

    def close(self) -> None:
        if self._sender:
            self._sender.cancel()

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            try:
                outcomes = await self._workers.run(_run_all, [job for job, _ in batch])
            except Exception as fault:
                outcomes = [fault] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
            if len(self._waiting) < LARGEST_BATCH:
                await asyncio.sleep(PAUSE_SECONDS)


def _run_all(house: HouseWords, jobs: list[_Job]) -> list[object]:
    """Each job's result or its fault, so that one room's fault is no other's."""
    outcomes: list[object] = []
    for job, args, kwargs in jobs:
        try:
            outcomes.append(job(house, *args, **kwargs))
        except Exception as fault:
            outcomes.append(fault)
    return outcomes
