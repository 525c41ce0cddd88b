"""Working out the assists that a live room's viewers lack, in a worker and from one seat's view."""

from wordroom.games.game import Seat
from wordroom.refusal import Refusal
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.services import Services, log
from wordroom.tasks import Tasks
from wordroom.workers import jobs

RETRY_MS = 2000


class Assistant:
    """Works on one at a time, and always for the newest position, so a room never builds up a backlog."""

    def __init__(self, live: LiveRoom, services: Services, tasks: Tasks) -> None:
        self._live = live
        self._services = services
        self._tasks = tasks
        self._busy = False

    def wake(self) -> None:
        if not self._busy and self._live.seats_lacking_assists():
            self._busy = True
            self._tasks.start(self._work())

    async def _work(self) -> None:
        while seats := self._live.seats_lacking_assists():
            try:
                for seat in seats:
                    await self._work_out(seat)
            except Exception as fault:
                if not isinstance(fault, Refusal):
                    log.exception("An assist in room %r could not be worked out", self._live.room.name)
                await self._services.clock.sleep(RETRY_MS)
        self._busy = False

    async def _work_out(self, seat: Seat) -> None:
        room = self._live.room
        if room.match and seat in self._live.seats_lacking_assists():
            view = room.rules.view(room.match.state, seat)
            self._live.show_assist(
                room, seat, await self._services.batches.run(jobs.assist, room.game, room.language, view, seat)
            )
