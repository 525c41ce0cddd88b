"""The `wordroom` command, on a clock that moves only by each number of seconds on its standard input."""

import asyncio
import runpy
import sys
import threading

from tests.clock import ManualClock
from wordroom.cli import serving


class HurriedClock(ManualClock):
    def __init__(self):
        super().__init__(now=1_800_000_000_000)  # the same on every node
        self._listening = False

    def call_later(self, milliseconds, ring):
        if not self._listening:
            self._listening = True
            threading.Thread(target=self._take_orders, args=[asyncio.get_running_loop()], daemon=True).start()
        return super().call_later(milliseconds, ring)

    def _take_orders(self, loop):
        for line in sys.stdin:
            loop.call_soon_threadsafe(self.advance, int(line))


if __name__ == "__main__":
    serving.Clock = HurriedClock
    runpy.run_module("wordroom", run_name="__main__")
