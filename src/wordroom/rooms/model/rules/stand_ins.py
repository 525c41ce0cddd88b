"""Calling a bot to play for someone who keeps the table waiting, and sending it away."""

from math import ceil

from wordroom.games.game import Seat
from wordroom.protocol import moves as m
from wordroom.rooms.model import events as e
from wordroom.rooms.model.pace import NEVER_MS, is_slow, patience_ms
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.play import match_of, people_awaited
from wordroom.rooms.model.state import WARNING_MS, Room, RoomContext


def call(room: Room, seat: Seat, move: m.CallStandIn, context: RoomContext) -> list[e.RoomEvent]:
    match = match_of(room, seat)
    wait = next((wait for wait in match.waits if move.seat in wait.seats), None)
    if wait is None or not people_awaited(room, match, wait):
        raise RoomReason.NOT_AWAITED()
    if seat in wait.seats:
        raise RoomReason.OWN_MOVE()
    if wait.stand_in_at is not None:
        raise RoomReason.STAND_IN_CALLED()
    if patience_ms(room.settings) == NEVER_MS:
        raise RoomReason.NO_STAND_INS()
    if context.now < wait.idle_at and is_slow(room):
        raise RoomReason.STAND_IN_HOURS_TOO_SOON(hours=ceil((wait.idle_at - context.now) / 3_600_000))
    if context.now < wait.idle_at:
        raise RoomReason.STAND_IN_TOO_SOON(seconds=ceil((wait.idle_at - context.now) / 1000))
    return [e.StandInCalled(move.seat, context.now + WARNING_MS)]


def dismiss(room: Room, seat: Seat) -> list[e.RoomEvent]:
    match = match_of(room, seat)
    warned = any(seat in wait.seats and wait.stand_in_at is not None for wait in match.waits)
    if not warned and seat not in match.stood_in:
        raise RoomReason.NO_STAND_IN()
    return [e.StandInDismissed(seat)]
