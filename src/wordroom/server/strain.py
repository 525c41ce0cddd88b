"""Whether this server has more to do than it can keep up with."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from itertools import cycle

from wordroom.clock import Clock
from wordroom.server.monitor import log
from wordroom.tasks import Tasks

LOOK_EVERY_MS = 1000
LOOKS_REMEMBERED = 10
SLOW_LOOKS_TO_SATURATE = 8
SLOW_SECONDS = 0.1
_TURNS_OF_A_MOVE = 5


class Strain:
    """A look is slow if most moves since the last one were, or if the event loop's turns are.

    Waits are measured in the work that this thread did meanwhile, so a busy neighbour cannot saturate a server.
    """

    def __init__(self, clock: Clock, cpu_seconds: Callable[[], float] = time.thread_time) -> None:
        self.saturated = False
        self._clock = clock
        self.cpu_seconds = cpu_seconds
        self._slow_moves_less_quick = 0
        self.times_this_move = cycle([True] + [False] * 7).__next__  # reading the CPU's clock is a system call
        self._slow: deque[bool] = deque(maxlen=LOOKS_REMEMBERED)
        self._tasks = Tasks()
        self._tasks.start(self._watch())

    def close(self) -> None:
        self._tasks.cancel()

    def note_move(self, began: float) -> None:
        """`began` is what `cpu_seconds` gave when the move was read."""
        self._slow_moves_less_quick += 1 if self.cpu_seconds() - began > SLOW_SECONDS else -1

    async def _watch(self) -> None:
        while True:
            await self._clock.sleep(LOOK_EVERY_MS)
            began = self.cpu_seconds()
            for _ in range(_TURNS_OF_A_MOVE):
                await asyncio.sleep(0)
            self._slow.append(self._slow_moves_less_quick > 0 or self.cpu_seconds() - began > SLOW_SECONDS)
            self._slow_moves_less_quick = 0
            self._judge(sum(self._slow))

    def _judge(self, slow_looks: int) -> None:
        if not self.saturated and slow_looks >= SLOW_LOOKS_TO_SATURATE:
            self.saturated = True
            log.warning("The server is saturated: it cannot keep up with its rooms")
        elif self.saturated and slow_looks < LOOKS_REMEMBERED // 2:
            self.saturated = False
            log.info("The server has caught up with its rooms")
