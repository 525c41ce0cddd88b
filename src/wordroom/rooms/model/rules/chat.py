"""Who may say what to whom: chat, which is stored, and signals, which are not."""

from typing import get_args

from wordroom.games.game import Seat
from wordroom.languages import load_filter
from wordroom.protocol import moves as m
from wordroom.rooms.model import events as e
from wordroom.rooms.model.names import characters
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.order import is_too_coarse
from wordroom.rooms.model.state import Room

LONGEST_CHAT = 500
LONGEST_SIGNAL = 16


def say(room: Room, seat: Seat, move: m.Chat) -> list[e.RoomEvent]:
    if not move.text.strip():
        raise RoomReason.EMPTY_MESSAGE()
    if len(move.text) > LONGEST_CHAT and len(characters(move.text)) > LONGEST_CHAT:
        raise RoomReason.LONG_MESSAGE(most=LONGEST_CHAT)
    if room.settings.chat != "on":
        raise RoomReason.NO_CHAT()
    if seat in room.muted:
        raise RoomReason.MUTED()
    text = load_filter(room.language).masked(move.text) if room.settings.family else move.text
    if move.channel == "room":
        return [e.Said(seat, text, None, move.call_owner)]
    team = room.team_of(seat)
    if not team:
        raise RoomReason.NO_TEAM()
    return [e.Said(seat, text, team, call_owner=False)]


def signal_readers(room: Room, seat: Seat, signal: m.Signal) -> tuple[Seat, ...] | None:
    """The seats that may see a signal; None for everyone, watchers included."""
    if signal.kind == "reaction":
        allowed = room.settings.chat != "off" and seat not in room.muted
        return None if allowed and signal.text in get_args(m.Reaction) else ()
    if len(signal.text) > LONGEST_SIGNAL or is_too_coarse(signal.text, room.settings):
        return ()
    return tuple(mate for mate in room.team_of(seat) if mate != seat) if room.playing else ()
