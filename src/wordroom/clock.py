"""The server's one source of time, so that tests can bring their own."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

LOOK_EVERY_MS = 1000
_LONGEST_STALL_MS = 4000
LARGEST_DRIFT_MS = 2000


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Gap(NamedTuple):
    """The process was stopped, the machine slept or its clock was set. Both ends are what the clock said then."""

    began: int
    ended: int


class Clock:
    def __init__(self) -> None:
        self._last_look: tuple[int, int] | None = None
        self._gap: Gap | None = None

    def now(self) -> int:
        """Unix milliseconds, for what is stored or sent. It can be set, so measure no duration with it."""
        return time.time_ns() // 1_000_000

    def monotonic(self) -> int:
        """Milliseconds that only ever go forward, for durations."""
        return time.monotonic_ns() // 1_000_000

    def call_later(self, milliseconds: int, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0, milliseconds) / 1000, ring)

    def call_at(self, when: int, ring: Callable[[], object]) -> Alarm:
        return self.call_later(when - self.now(), ring)

    async def sleep(self, milliseconds: int) -> None:
        if milliseconds <= 0:
            return
        woken = asyncio.Event()
        alarm = self.call_later(milliseconds, woken.set)
        try:
            await woken.wait()
        finally:
            alarm.cancel()

    def last_gap(self) -> Gap | None:
        """The latest gap in time. Someone has to ask every `LOOK_EVERY_MS`, or the silence counts as one."""
        now, monotonic = self.now(), self.monotonic()
        if self._last_look:
            then, passed = self._last_look[0], monotonic - self._last_look[1]
            if passed > _LONGEST_STALL_MS or abs(now - then - passed) > LARGEST_DRIFT_MS:
                self._gap = Gap(then, now)
        self._last_look = now, monotonic
        return self._gap
