"""Who may say what to whom: chat, which is stored, and signals, which are not."""

from typing import get_args

from wordroom.games.game import Seat
from wordroom.protocol import moves as m
from wordroom.rooms.model import events as e
from wordroom.rooms.model.names import characters
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.state import Room

LONGEST_CHAT = 500
LONGEST_SIGNAL = 16


def say(room: Room, seat: Seat, move: m.Chat) -> list[e.RoomEvent]:
    if not move.text.strip():
        raise RoomReason.EMPTY_MESSAGE()
    if len(move.text) > LONGEST_CHAT and len(characters(move.text)) > LONGEST_CHAT:
        raise RoomReason.LONG_MESSAGE(most=LONGEST_CHAT)
    if move.channel == "room":
        return [e.Said(seat, move.text, None, move.call_owner)]
    team = room.team_of(seat)
    if not team:
        raise RoomReason.NO_TEAM()
    return [e.Said(seat, move.text, team, call_owner=False)]


def signal_readers(room: Room, seat: Seat, signal: m.Signal) -> tuple[Seat, ...] | None:
    """The seats that may see a signal; None for everyone, watchers included."""
    if signal.kind == "reaction":
        return None if signal.text in get_args(m.Reaction) else ()
    if len(signal.text) > LONGEST_SIGNAL:
        return ()
    return tuple(mate for mate in room.team_of(seat) if mate != seat) if room.playing else ()
