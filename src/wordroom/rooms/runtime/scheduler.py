"""What a live room does unasked: its deadlines, its bots' moves and its assists.

The scheduler watches the room and moves in it as a player does. The room knows nothing of the scheduler.
"""

from wordroom.clock import Alarm
from wordroom.rooms.runtime.assistant import Assistant
from wordroom.rooms.runtime.bots import Bots
from wordroom.rooms.runtime.live_room import LiveRoom, nobody_is_watching
from wordroom.rooms.runtime.services import Services, log
from wordroom.tasks import Tasks

RETRY_MS = 2000


class Scheduler:
    def __init__(self, live: LiveRoom, services: Services) -> None:
        self._live = live
        self._clock = services.clock
        self._tasks = Tasks()
        self._bots = Bots(live, services, self._tasks)
        self._assistant = Assistant(live, services, self._tasks)
        self._alarm: tuple[int, Alarm] | None = None
        self._working = False
        live.on_change = self._look
        self._look()

    def stop(self) -> None:
        self._live.on_change = nobody_is_watching
        self._tasks.cancel()
        self._set_alarm(None)

    def _look(self) -> None:
        """This runs within every move, so it only starts work, and keeps its faults to itself."""
        if self._working:
            return
        try:
            due = self._live.due_at
            if due is not None and due <= self._clock.now():
                self._working = True
                self._tasks.start(self._do_what_is_due())
                return
            self._set_alarm(due)
            self._bots.wake()
            self._assistant.wake()
        except Exception:
            log.exception("Room %r could not plan its work", self._live.room.name)
            self._set_alarm(self._clock.now() + RETRY_MS)

    async def _do_what_is_due(self) -> None:
        try:
            await self._live.do_what_is_due()
        except Exception:
            log.exception("Room %r could not do what was due", self._live.room.name)
            await self._clock.sleep(RETRY_MS)
        self._working = False
        self._look()

    def _set_alarm(self, due: int | None) -> None:
        if self._alarm and self._alarm[0] == due:
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None if due is None else (due, self._clock.call_at(due, self._ring))

    def _ring(self) -> None:
        self._alarm = None
        self._look()
