"""The rooms' one source of time, so that tests can bring their own."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> int:
        """Unix milliseconds."""
        return time.time_ns() // 1_000_000

    def call_at(self, when: int, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0, when - self.now()) / 1000, ring)

    async def sleep(self, milliseconds: int) -> None:
        if milliseconds <= 0:
            return
        woken = asyncio.Event()
        alarm = self.call_at(self.now() + milliseconds, woken.set)
        try:
            await woken.wait()
        finally:
            alarm.cancel()
