"""Tying a seat to a person, and letting it go."""

from collections.abc import Collection

from wordroom.games.game import Seat
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import Credential, new_code
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.seating import vacate
from wordroom.rooms.model.state import Room, RoomContext


def check_tied(room: Room, seat: Seat, to: Collection[str | None]) -> None:
    """`to` holds None if a seat that is nobody's will do."""
    if not room.is_person(seat):
        raise RoomReason.NO_SEAT()
    if room.players[seat].person not in to:
        raise RoomReason.NO_SEAT() if None not in to else RoomReason.ANOTHER_PERSONS_SEAT()


def sign_out_all_but(seat: Seat, person: str, credential: Credential, context: RoomContext) -> list[e.RoomEvent]:
    return [e.OthersSignedOut(seat, credential.digest, new_code(context.rng)), e.Tied(seat, person, credential)]


def erase(room: Room, seat: Seat) -> list[e.RoomEvent]:
    return [*(vacate(room, seat, removed=False) if room.is_person(seat) else ()), e.Erased(seat)]
