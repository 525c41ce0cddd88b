"""Whose job a free worker takes next."""

import asyncio
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

Job = TypeVar("Job", bound=Callable[..., object])


class Rank(IntEnum):
    """The lowest goes first."""

    PERSON = 0  # a hint, the odds, a deal or a replay: someone is looking at the place where it will appear
    BOT = 1
    ANALYSIS = 2


_RANKS: dict[object, Rank] = {}


def ranked(rank: Rank) -> Callable[[Job], Job]:
    def note(job: Job) -> Job:
        _RANKS[job] = rank
        return job

    return note


def rank_of(job: object) -> Rank:
    return _RANKS.get(job, Rank.PERSON)


class Turns:
    """A semaphore that serves by rank, and within a rank in order of arrival."""

    def __init__(self, at_once: int) -> None:
        self._free = at_once
        self._queues: list[deque[asyncio.Future[None]]] = [deque() for _ in Rank]

    async def take(self, rank: Rank) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._queues[rank].append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # its turn had just come
                self.give_back()
            raise

    def give_back(self) -> None:
        for queue in self._queues:
            while queue:
                if not (turn := queue.popleft()).cancelled():
                    turn.set_result(None)
                    return
        self._free += 1
