"""Who is online in a room, through this node and through others."""

from wordroom.clock import Gap
from wordroom.games.game import Seat
from wordroom.rooms.model.rules.play import someone_at_the_table
from wordroom.rooms.model.rules.schedule import Attendance, Interruption, Scheduled
from wordroom.rooms.model.state import Room

_HIDDEN = " hidden"  # between nodes, it follows a seat that has only hidden tabs there


class Presence:
    def __init__(self, now: int) -> None:
        self.here: frozenset[Seat] = frozenset()
        self.announced: frozenset[str] = frozenset()  # `here`, as other nodes are told it
        self.elsewhere: frozenset[str] = frozenset()  # what they have announced
        self.online: frozenset[Seat] = frozenset()
        self.looking: frozenset[Seat] = frozenset()
        self._interruption: Interruption | None = None
        self._after_gap = False
        self._known_since = now
        self._last_seen: dict[Seat, int] = {}

    @property
    def attendance(self) -> Attendance:
        return Attendance(self.online, self._last_seen, self._known_since, self._interruption, self._after_gap)

    def interrupt(self, began: int | None) -> None:
        self._interruption = self._interruption or Interruption(began)

    def skip(self, gap: Gap) -> None:
        """Time that nobody at the table lived through counts against nobody."""
        skipped = gap.ended - gap.began
        self._known_since += skipped
        self._last_seen = {seat: at + skipped for seat, at in self._last_seen.items()}
        self._after_gap = True
        self.interrupt(gap.began)

    def note_done(self, done: Scheduled | None) -> None:
        """This is done or, with None, nothing is due."""
        if done is None or done.settles == "interruption":
            self._interruption = None
        if done is None or done.settles == "gap":
            self._after_gap = False

    def note_here(self, seats: frozenset[Seat], looking: frozenset[Seat]) -> bool:
        """Return whether that is news to the other nodes."""
        before, self.here = self.announced, seats
        self.announced = seats if looking == seats else looking | {seat + _HIDDEN for seat in seats - looking}
        return self.announced != before

    def recount(self, room: Room, now: int) -> None:
        everywhere = self.here | {seat.removesuffix(_HIDDEN) for seat in self.elsewhere}
        before, self.online = self.online, frozenset(filter(room.is_person, everywhere))
        looking = self.online & (self.announced | self.elsewhere)
        self.looking = self.online if looking == self.online else looking
        if self.online == before:
            return
        self._last_seen = {seat: at for seat, at in self._last_seen.items() if seat in room.players}
        self._last_seen.update(dict.fromkeys(before - self.online, now))
        match = room.playing
        if match and someone_at_the_table(match, before) and not someone_at_the_table(match, self.online):
            self.interrupt(now)
