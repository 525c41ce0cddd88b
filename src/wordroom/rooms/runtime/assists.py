"""Keeping a live room's assists up to date. Each is worked out in a worker, from one seat's view."""

from collections.abc import Callable, Hashable

from wordroom.games.registry import Assist
from wordroom.games.game import Seat
from wordroom.refusal import Refusal
from wordroom.workers import jobs
from wordroom.rooms.runtime.services import Services, Tasks, log
from wordroom.rooms.model.state import Room

RETRY_MS = 2000


class Assists:
    """Works on one at a time, and always for the newest position, so a room never builds up a backlog."""

    def __init__(
        self, room: Callable[[], Room], publish: Callable[[Seat], None], services: Services, tasks: Tasks
    ) -> None:
        self._room = room
        self._publish = publish
        self._services = services
        self._tasks = tasks
        self._known: dict[Hashable, Assist] = {}
        self._wanted: dict[Seat, None] = {}
        self._busy = False

    def for_seat(self, seat: Seat) -> Assist | None:
        """The seat's assist if it is ready. If it is due and not ready, the seat is shown the room again once it is."""
        key = _key(self._room(), seat)
        if key is None:
            return None
        if key not in self._known:
            self._wanted[seat] = None
            if not self._busy:
                self._busy = True
                self._tasks.start(self._work())
        return self._known.get(key)

    async def _work(self) -> None:
        while self._wanted:
            seat = next(iter(self._wanted))
            del self._wanted[seat]
            try:
                await self._work_out(seat)
            except Exception as fault:
                if not isinstance(fault, Refusal):
                    log.exception("An assist in room %r could not be worked out", self._room().name)
                await self._services.clock.sleep(RETRY_MS)
            self._publish(seat)
        self._busy = False

    async def _work_out(self, seat: Seat) -> None:
        room = self._room()
        key = _key(room, seat)
        if room.match is None or key is None or key in self._known:
            return
        view = room.rules.view(room.match.state, seat)
        assist = await self._services.batches.run(jobs.assist, room.game, view, seat)
        current = {_key(room, other) for other in room.players}
        self._known = {other: known for other, known in self._known.items() if other in current} | {key: assist}


def _key(room: Room, seat: Seat) -> Hashable | None:
    match = room.playing
    key = room.rules.assist_key(match.state, seat) if match and seat in match.players else None
    return None if key is None else (room.game_number, key)
