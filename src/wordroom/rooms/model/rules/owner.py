"""What only the owner may do to the room as a whole."""

from wordroom.games.game import Seat, check_game_number
from wordroom.protocol import moves as m
from wordroom.rooms.model import events as e
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.state import Player, Room


def check_owner(room: Room, seat: Seat) -> None:
    if seat != room.acting_owner:
        raise RoomReason.OWNER_ONLY()


def check_true_owner(room: Room, seat: Seat) -> None:
    if seat != room.owner:
        raise RoomReason.ONLY_DEPUTY() if seat == room.deputy else RoomReason.OWNER_ONLY()


def check_may_undo(room: Room, seat: Seat) -> None:
    """For what changes the work of others. A stranger who finds a sleeping room must not be able to spoil it."""
    check_owner(room, seat)
    if room.has_caretaker:
        raise RoomReason.CARETAKER()


def check_between_games(room: Room) -> None:
    if room.playing:
        raise RoomReason.BETWEEN_GAMES_ONLY()


def player_at(room: Room, seat: Seat) -> Player:
    if seat not in room.players:
        raise RoomReason.NO_SUCH_SEAT()
    return room.players[seat]


def lock(room: Room, seat: Seat, move: m.Lock) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    return [e.Locked(move.locked)]


def abandon(room: Room, seat: Seat, move: m.Abandon) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    if not room.playing:
        raise RoomReason.NOT_PLAYING()
    check_game_number(move.game_number, room.game_number)
    return [e.Abandoned()]


def hand_over(room: Room, seat: Seat, move: m.HandOver) -> list[e.RoomEvent]:
    check_true_owner(room, seat)
    if player_at(room, move.seat).bot or move.seat == seat:
        raise RoomReason.BAD_HEIR()
    return [e.OwnerChanged(move.seat)]
