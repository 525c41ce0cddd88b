"""What a live room does unasked: its deadlines, its bots' moves and its assists.

The scheduler watches the room and moves in it as a player does. The room knows nothing of the scheduler.
"""

from wordroom.clock import Alarm
from wordroom.rooms.runtime.assistant import Assistant
from wordroom.rooms.runtime.bots import Bots
from wordroom.rooms.runtime.live_room import LiveRoom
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
        self._tasks.start(self._watch())

    def stop(self) -> None:
        self._tasks.cancel()
        self._set_alarm(None)

    async def _watch(self) -> None:
        live = self._live
        while await live.changed.wait():
            live.changed.clear()
            try:
                if (due := live.due_at) is not None and due <= self._clock.now():
                    await live.do_what_is_due()
                self._set_alarm(live.due_at)
                self._bots.wake()
                self._assistant.wake()
            except Exception:
                log.exception("Room %r could not do what was due", live.room.name)
                await self._clock.sleep(RETRY_MS)
                live.changed.set()

    def _set_alarm(self, due: int | None) -> None:
        if self._alarm and self._alarm[0] == due:
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None if due is None else (due, self._clock.call_at(due, self._ring))

    def _ring(self) -> None:
        self._alarm = None
        self._live.changed.set()
