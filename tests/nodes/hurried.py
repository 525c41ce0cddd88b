"""The `wordroom` command, on a clock that moves only by each number of seconds on its standard input."""

import asyncio
import runpy
import sys
import threading

from tests.clock import ManualClock
from wordroom.rooms.clock import Clock

manual = ManualClock(now=1_800_000_000_000)  # the same on every node
listening = threading.Event()


def take_orders(loop):
    for line in sys.stdin:
        loop.call_soon_threadsafe(manual.advance, int(line))


def call_at(_clock, when, ring):
    if not listening.is_set():
        listening.set()
        threading.Thread(target=take_orders, args=[asyncio.get_running_loop()], daemon=True).start()
    return manual.call_at(when, ring)


if __name__ == "__main__":
    Clock.now = lambda _clock: manual.now()
    Clock.call_at = call_at
    runpy.run_module("wordroom", run_name="__main__")
