"""Small jobs from many rooms, sent to a worker together: the trip there and back costs more than such a job does."""

import asyncio
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from wordroom.batcher import Batcher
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
        self._batcher: Batcher[_Job, Any] = Batcher(self._send, LARGEST_BATCH, pause=PAUSE_SECONDS)

    def run(
        self, job: Callable[Concatenate[HouseWords, Args], Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> asyncio.Future[Result]:
        return self._batcher.submit((job, args, kwargs))

    def close(self) -> None:
        self._batcher.cancel()

    async def _send(self, jobs: list[_Job]) -> list[object]:
        return await self._workers.run(_run_all, jobs)


def _run_all(house: HouseWords, jobs: list[_Job]) -> list[object]:
    """Each job's result or its fault, so that one room's fault is no other's."""
    outcomes: list[object] = []
    for job, args, kwargs in jobs:
        try:
            outcomes.append(job(house, *args, **kwargs))
        except Exception as fault:
            outcomes.append(fault)
    return outcomes
