"""A finished game as its analysis reads it: what happened, and who gets the credit."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from wordroom.games.game import Seat

EventT = TypeVar("EventT")


class Mover(Struct, frozen=True):
    """Whoever made a move: a seat's own player, or a bot in that person's place."""

    seat: Seat
    stand_in: bool | None = False  # None if it may have been either, and the record does not say


@dataclass(frozen=True)
class FinishedGame(Generic[EventT]):
    events: Sequence[EventT]
    winners: Collection[Seat]
    """Never one who left, so not always those whom the last event names."""
    left: Collection[Seat] = ()
    teams: Mapping[Seat, int | None] = field(default_factory=dict)
    movers: Mapping[int, Mover] = field(default_factory=dict)
    """By event. A move that is not listed was made by its seat's own player."""

    def mover(self, event: int, seat: Seat) -> Mover:
        return self.movers.get(event, Mover(seat))
