"""What the chat notes of the room's comings and goings."""

from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.rooms.model import events as e
from wordroom.protocol.lines import NoticeKind
from wordroom.rooms.model.state import Room


class Notice(NamedTuple):
    kind: NoticeKind
    text: str
    seat: Seat | None = None
    name: str | None = None


def notice_of(room: Room, event: e.RoomEvent) -> Notice | None:
    """The note for an event that is about to be applied to this room, if it earns one."""
    match event:
        case e.Played():  # by far the commonest, so it comes first
            return None
        case e.Seated():
            return Notice("joined", "will play the next game" if room.playing else "joined", event.seat, event.name)
        case e.BotAdded():
            return Notice("joined", f"joined as a bot ({event.level})", event.seat, event.name)
        case e.Rejoined():
            proof = "the table's approval" if event.approved else "the rejoin code"
            return _about(room, event.seat, "new_device", f"joined from another device, with {proof}")
        case e.Renamed() if event.name != room.players[event.seat].name:
            return Notice("renamed", f"was called {room.players[event.seat].name} until now", event.seat, event.name)
        case e.SatOut() if event.by and event.out != room.players[event.seat].sitting_out:
            return _about(room, event.seat, "sat_out", "was sat out" if event.out else "was dealt back in")
        case e.TvKeyChanged() if room.locked:
            return Notice("tv_link", "The TV link has changed: open the new one on the TV")
        case e.Left() if event.removed or not room.players[event.seat].left:
            text = "was removed" if event.removed else "left"
            return _about(room, event.seat, "left", f"{text}, and a bot took over" if event.replaced_by else text)
        case e.OwnerChanged() if event.seat and room.seq:
            return _about(room, event.seat, "owner", "is now the owner")
        case e.OwnershipLent() if event.to:
            return _about(room, event.to, "owner", "runs the room while its owner is away")
        case e.OwnershipLent() if room.owner:
            return _about(room, room.owner, "owner", "runs the room again")
        case e.StandInBegan():
            return _about(room, event.seat, "stand_in", "is away, so a bot stands in")
        case e.StandInDismissed() if room.match and event.seat in room.match.stood_in:
            return _about(room, event.seat, "stand_in", "is back")
        case e.Locked() if event.locked != room.locked:
            return Notice("lock", "The room is locked" if event.locked else "The room is open again")
        case e.Abandoned():
            return Notice("game", "The game was abandoned")
    return None


def _about(room: Room, seat: Seat, kind: NoticeKind, text: str) -> Notice:
    return Notice(kind, text, seat, room.players[seat].name)
