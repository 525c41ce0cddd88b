"""A clock that moves only when a test says so."""

import asyncio
from dataclasses import dataclass

from wordroom.clock import Clock


@dataclass(eq=False)
class _Alarm:
    clock: "ManualClock"
    when: int
    ring: object

    def cancel(self):
        self.clock.alarms.pop(self, None)


class ManualClock(Clock):
    """Call the methods that move it on the event loop."""

    def __init__(self, now=None):
        super().__init__()
        self._now = Clock().now() if now is None else now
        self._set_by = self._now
        self.alarms = {}

    def now(self):
        return self._now

    def monotonic(self):
        return self._now - self._set_by

    def call_later(self, milliseconds, ring):
        alarm = _Alarm(self, self._now + milliseconds, ring)
        self.alarms[alarm] = None
        if milliseconds <= 0:
            asyncio.get_running_loop().call_soon(self._ring, alarm)
        return alarm

    def advance(self, seconds):
        """Let this long pass with the server awake, and ring every alarm that has come due."""
        self.last_gap()
        self._last_look = None
        self._now += round(seconds * 1000)
        self.last_gap()
        self._ring_all_due()

    def oversleep(self, seconds):
        """Let this long pass with the server stopped."""
        self.last_gap()
        self._now += round(seconds * 1000)
        self._ring_all_due()

    def jump(self, seconds):
        """Set the wall clock forward or back. No time passes."""
        self.last_gap()
        milliseconds = round(seconds * 1000)
        self._now += milliseconds
        self._set_by += milliseconds
        for alarm in self.alarms:
            alarm.when += milliseconds

    def _ring_all_due(self):
        for alarm in sorted(self.alarms, key=lambda alarm: alarm.when):
            if alarm.when <= self._now:
                self._ring(alarm)

    def _ring(self, alarm):
        if alarm in self.alarms:
            alarm.cancel()
            alarm.ring()
