"""What the chat notes of the room's comings and goings."""

from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.protocol.lines import Notice, NoticeFrame
from wordroom.rooms.model import events as e
from wordroom.rooms.model.state import Room


def notice_of(room: Room, event: e.RoomEvent, at: int) -> NoticeFrame | None:
    """The line for an event that is about to be applied to this room, if it earns one."""
    if isinstance(event, e.Played):  # by far the commonest
        return None

    def note(notice: Notice, seat: Seat | None = None, name: str | None = None, **params: str | int) -> NoticeFrame:
        name = name or (room.players[seat].name if seat else None)
        return NoticeFrame(room.last_line + 1, notice.kind, notice.name.lower(), params, seat, name, at)

    match event:
        case e.Seated():
            return note(Notice.JOINED_FOR_NEXT_GAME if room.playing else Notice.JOINED, event.seat, event.name)
        case e.BotAdded():
            return note(Notice.BOT_JOINED, event.seat, event.name, level=event.level)
        case e.Rejoined():
            return note(Notice.DEVICE_APPROVED if event.approved else Notice.DEVICE_WITH_CODE, event.seat)
        case e.Renamed():
            return note(Notice.RENAMED, event.seat, event.name, before=room.players[event.seat].name)
        case e.SatOut() if event.by and event.out != room.players[event.seat].sitting_out:
            return note(Notice.SAT_OUT if event.out else Notice.DEALT_IN, event.seat)
        case e.TvKeyChanged() if room.locked:
            return note(Notice.TV_LINK_CHANGED)
        case e.Left() if event.removed:
            return note(Notice.REMOVED_IN_GAME if event.replaced_by else Notice.REMOVED, event.seat)
        case e.Left() if not room.players[event.seat].left:
            return note(Notice.LEFT_IN_GAME if event.replaced_by else Notice.LEFT, event.seat)
        case e.OwnerChanged() if event.seat and room.seq:
            return note(Notice.NEW_OWNER, event.seat)
        case e.OwnershipLent() if event.to:
            return note(Notice.DEPUTY, event.to)
        case e.OwnershipLent() if room.owner:
            return note(Notice.OWNER_BACK, room.owner)
        case e.StandInBegan():
            return note(Notice.STAND_IN_BEGAN, event.seat)
        case e.StandInDismissed() if room.match and event.seat in room.match.stood_in:
            return note(Notice.STAND_IN_ENDED, event.seat)
        case e.Locked() if event.locked != room.locked:
            return note(Notice.LOCKED if event.locked else Notice.UNLOCKED)
        case e.Erased():
            return replace(note(Notice.ERASED), seat=event.seat)
        case e.LineDeleted():
            return replace(note(Notice.LINE_DELETED), deleted=event.line)
        case e.NeutralNameGiven():
            return note(Notice.NEUTRAL_NAME, event.seat, event.name)
        case e.Abandoned():
            return note(Notice.ABANDONED)
    return None
