"""The waiting door: knocking, and the owner's answer."""

from collections.abc import Iterable

from wordroom.games.game import Seat
from wordroom.protocol import moves as m
from wordroom.protocol.room_bodies import NewSeat
from wordroom.refusal import Refusal
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import Credential
from wordroom.rooms.model.fold import apply_all
from wordroom.rooms.model.names import name_key
from wordroom.rooms.model.pace import DAY_MS, is_slow
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules import seating
from wordroom.rooms.model.rules.owner import check_may_undo
from wordroom.rooms.model.state import Room, RoomContext

MOST_AT_THE_DOOR = 60
KNOCK_LASTS_MS = DAY_MS // 24
SLOW_KNOCK_LASTS_MS = 3 * DAY_MS


def arrive(
    room: Room, request: NewSeat, credential: Credential, person: str | None, context: RoomContext
) -> list[e.RoomEvent]:
    """Seat a newcomer, or have them wait."""
    name = seating.acceptable_name(room, request.name)
    if room.locked or room.daily:
        raise RoomReason.LOCKED()
    if room.owner and any(removal.marks & {person, credential.browser} for removal in room.removals.values()):
        raise RoomReason.KEPT_OUT()
    seated = seating.join(room, name, credential, context, next_game=request.next_game)
    if room.settings.door == "open" or room.owner is None:
        return seated
    if not request.knock:
        raise RoomReason.DOOR()
    if any(name_key(knock.name) == name_key(name) for knock in room.knocks.values()):
        raise RoomReason.NAME_AT_DOOR()
    if len(room.knocks) >= MOST_AT_THE_DOOR:
        raise RoomReason.CROWD_AT_DOOR(most=MOST_AT_THE_DOOR)
    expires_at = context.now + (SLOW_KNOCK_LASTS_MS if is_slow(room) else KNOCK_LASTS_MS)
    return [e.Knocked(room.next_seat, name, credential, expires_at)]


def answer(room: Room, seat: Seat, move: m.AnswerDoor, context: RoomContext) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    waiting = [each for each in room.knocks if each in move.seats]
    if not move.let_in:
        return [*map(e.KnockClosed, waiting)]
    if waiting and len(room.players) >= seating.MOST_SEATS:
        raise RoomReason.NO_SEAT_LEFT(most=seating.MOST_SEATS)
    return let_in(room, waiting, context)


def let_in(room: Room, seats: Iterable[Seat], context: RoomContext) -> list[e.RoomEvent]:
    """Those for whom there is no seat wait on. One whose name has been taken meanwhile has to knock again."""
    events: list[e.RoomEvent] = []
    for seat in seats:
        knock = room.knocks[seat]
        try:
            name = seating.acceptable_name(room, knock.name)
            entry = seating.join(room, name, knock.credential, context, next_game=True, seat=seat)
        except Refusal as refusal:
            entry = [] if refusal.code == "room_full" else [e.KnockClosed(seat)]
        room = apply_all(room, entry, context.now)
        events += entry
    return events


def seat_knocked_with(room: Room, token: str) -> Seat | None:
    return next((seat for seat, knock in room.knocks.items() if knock.credential.opens_with(token)), None)
