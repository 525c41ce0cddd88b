"""How the events of keeping order change a room, and who sees what of them."""

from typing import assert_never

from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.protocol.views import OrderView, Outsider
from wordroom.rooms.model import events as e
from wordroom.rooms.model.erasure import without_old_name
from wordroom.rooms.model.state import Knock, Removal, Room

MOST_REMOVALS_KEPT = 200

OrderEvent = e.Knocked | e.KnockClosed | e.AllowedBack | e.Muted | e.LineDeleted | e.NeutralNameGiven


def changed(room: Room, event: OrderEvent) -> Room:
    match event:
        case e.Knocked():
            knock = Knock(event.name, event.credential, event.expires_at)
            return replace(room, knocks={**room.knocks, event.seat: knock}, seats_given=room.seats_given + 1)
        case e.KnockClosed():
            return without_knock(room, event.seat)
        case e.AllowedBack():
            return replace(room, removals={seat: each for seat, each in room.removals.items() if seat != event.seat})
        case e.Muted():
            return replace(room, muted=room.muted | {event.seat} if event.muted else room.muted - {event.seat})
        case e.LineDeleted():
            return replace(room, lines=tuple(line for line in room.lines if line.frame.line != event.line))
        case e.NeutralNameGiven():
            player = replace(room.players[event.seat], name_given=True)
            return without_old_name(replace(room, players={**room.players, event.seat: player}), event.seat, event.name)
        case _:
            assert_never(event)


def without_knock(room: Room, seat: Seat) -> Room:
    return replace(room, knocks={other: knock for other, knock in room.knocks.items() if other != seat})


def before_leaving(room: Room, event: e.Left) -> Room:
    player, removals = room.players[event.seat], room.removals
    marks = frozenset(filter(None, (player.person, *(each.browser for each in player.credentials))))
    if event.removed and marks:
        removals = dict([*removals.items(), (event.seat, Removal(player.name, marks))][-MOST_REMOVALS_KEPT:])
    return replace(room, removals=removals, muted=room.muted - {event.seat})


def order_view(room: Room, seat: Seat) -> OrderView | None:
    if not (room.knocks or room.removals or room.muted):
        return None
    if not room.is_run_by(seat):
        return OrderView((seat,)) if seat in room.muted else None
    return OrderView(
        muted=tuple(each for each in room.players if each in room.muted),
        at_door=tuple(Outsider(each, knock.name) for each, knock in room.knocks.items()),
        removed=tuple(Outsider(each, removal.name) for each, removal in room.removals.items()),
    )
