"""Working out one game's analysis, part by part, with the parts that a reader is waiting for first."""

import asyncio
from collections import deque
from collections.abc import Collection

from wordroom.games.game import Seat
from wordroom.workers import jobs
from wordroom.workers.pool import Workers

PARTS_AT_ONCE = 2


class Analyser:
    def __init__(self, record: bytes, seats: Collection[Seat], workers: Workers, turns: asyncio.Semaphore) -> None:
        self.seats = seats
        self.progress = 0.0
        self._record = record
        self._workers = workers
        self._turns = turns
        self._group = asyncio.TaskGroup()
        self._count = 0
        self._parts: dict[int, asyncio.Task[bytes]] = {}
        self._previews: dict[Seat, bytes | None] = {}
        self._readers: deque[Seat] = deque()

    def preview_for(self, seat: Seat) -> bytes | None:
        """The seat's preview if it is ready. Asking puts it ahead of the rest of the work."""
        if seat not in self._previews:
            self._previews[seat] = None
            self._readers.append(seat)
        return self._previews[seat]

    async def report(self) -> bytes:
        self._count = await self._workers.run(jobs.count_parts, self._record)
        remaining = deque(range(self._count))
        async with self._group:
            for _ in range(PARTS_AT_ONCE):
                self._group.create_task(self._work_through(remaining))
        parts = [self._parts[number].result() for number in range(self._count)]
        return await self._workers.run(jobs.report, self._record, parts)

    async def _work_through(self, remaining: deque[int]) -> None:
        while remaining:
            if self._readers:
                await self._make_preview(self._readers.popleft())
            else:
                await self._part(remaining.popleft())

    async def _make_preview(self, seat: Seat) -> None:
        if numbers := await self._workers.run(jobs.preview_parts, self._record, seat):
            parts = [await self._part(number) for number in numbers]
            self._previews[seat] = await self._workers.run(jobs.preview, self._record, parts)

    def _part(self, number: int) -> asyncio.Task[bytes]:
        if number not in self._parts:
            self._parts[number] = self._group.create_task(self._analyse(number))
        return self._parts[number]

    async def _analyse(self, number: int) -> bytes:
        async with self._turns:
            part = await self._workers.run(jobs.analyse_part, self._record, number)
        self.progress += 1 / (self._count + 1)
        return part
