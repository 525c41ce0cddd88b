"""A clock that moves only when a test says so."""

import asyncio
from dataclasses import dataclass

from wordroom.rooms.clock import Clock


@dataclass(eq=False)
class _Alarm:
    clock: "ManualClock"
    when: int
    ring: object

    def cancel(self):
        self.clock.alarms.pop(self, None)


class ManualClock(Clock):
    def __init__(self, now=None):
        self._now = Clock().now() if now is None else now
        self.alarms = {}

    def now(self):
        return self._now

    def call_at(self, when, ring):
        alarm = _Alarm(self, when, ring)
        self.alarms[alarm] = None
        if when <= self._now:
            asyncio.get_running_loop().call_soon(self._ring, alarm)
        return alarm

    def advance(self, seconds):
        """Jump ahead, and ring every alarm that has come due. Call it on the event loop."""
        self._now += round(seconds * 1000)
        for alarm in sorted(self.alarms, key=lambda alarm: alarm.when):
            if alarm.when <= self._now:
                self._ring(alarm)

    def _ring(self, alarm):
        if alarm in self.alarms:
            alarm.cancel()
            alarm.ring()
