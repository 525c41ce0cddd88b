"""Playing a live room's bots: think in a worker, pause as a person would, and commit the move as a person's is."""

from msgspec.structs import replace

from wordroom.games.game import Level, Seat
from wordroom.refusal import Refusal
from wordroom.rooms.model.pace import is_slow
from wordroom.rooms.model.rules import play
from wordroom.rooms.model.state import Room
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.services import Services, log
from wordroom.tasks import Tasks
from wordroom.workers import jobs

BRISK_MS = (900, 1700)
FOLLOWED_MS = (3500, 6000)
RACING_MS: dict[Level, tuple[int, int]] = {
    "easy": (16_000, 28_000),
    "normal": (11_000, 20_000),
    "expert": (7000, 13_000),
}
RETRY_MS = 2000
_GLANCE_MS = 500


class Bots:
    def __init__(self, live: LiveRoom, services: Services, tasks: Tasks) -> None:
        self._live = live
        self._services = services
        self._tasks = tasks
        self._busy: set[Seat] = set()

    def wake(self) -> None:
        for seat in self._to_move():
            if seat not in self._busy:
                self._busy.add(seat)
                self._tasks.start(self._play(seat))

    def _to_move(self) -> dict[Seat, Level]:
        return play.bots_to_move(self._live.room, self._live.online)

    async def _play(self, seat: Seat) -> None:
        while level := self._to_move().get(seat):
            seen = self._live.room
            try:
                await self._move(seen, seat, level)
                continue
            except Refusal as refusal:
                if refusal.code not in ("unavailable", "rate_limited"):
                    if self._live.room is not seen or seat not in self._to_move():
                        continue  # the table moved on while it thought
                    log.warning("A bot's move in room %r was refused as %s", seen.name, refusal.code)
            except Exception:
                log.exception("A bot in room %r could not move", seen.name)
            await self._services.clock.sleep(RETRY_MS)
        self._busy.discard(seat)

    async def _move(self, room: Room, seat: Seat, level: Level) -> None:
        services, match = self._services, play.match_of(room, seat)
        began = services.clock.monotonic()
        view = room.rules.view(match.state, seat)
        chosen = await services.workers.run(
            jobs.choose_move, room.game, room.language, view, seat, level, services.rng.getrandbits(128)
        )
        move = replace(chosen, game_number=room.game_number)
        await self._pause(seat, level, began)
        # Named for the position that it answers, so that two nodes make it once.
        name = f"bot:{seat}:{room.game_number}:{len(match.log)}".encode()
        await self._live.commit(name, lambda current, context: play.by_bot(current, seat, move, context))

    async def _pause(self, seat: Seat, level: Level, began: int) -> None:
        """Take a person's time while racing one, less while one follows the race, and otherwise be brisk."""
        clock, rng, delay = self._services.clock, self._services.rng, self._services.bot_delay
        slow = is_slow(self._live.room)
        if slow and not self._live.online:
            return
        least = rng.randint(*FOLLOWED_MS if self._is_followed(seat) else BRISK_MS)
        await clock.sleep(began + (least if delay is None else round(delay * 1000)) - clock.monotonic())
        if delay is None and not slow:
            ready = began + rng.randint(*RACING_MS[level])
            while clock.monotonic() < ready and self._races_a_person(seat):
                await clock.sleep(_GLANCE_MS)

    def _is_followed(self, seat: Seat) -> bool:
        """Whether this bot races before a person who does not, such as the Host."""
        room = self._live.room
        match = room.playing
        if match is None or not room.rules.is_racing(match.state, seat):
            return False
        return any(not room.rules.is_racing(match.state, other) for other in self._live.online & match.players.keys())

    def _races_a_person(self, seat: Seat) -> bool:
        room = self._live.room
        match = room.playing
        if match is None or seat not in self._to_move():
            return False
        people = [person for wait in match.waits for person in play.people_awaited(room, match, wait)]
        racing = [other for other in (seat, *people) if room.rules.is_racing(match.state, other)]
        return seat in racing and len(racing) > 1
