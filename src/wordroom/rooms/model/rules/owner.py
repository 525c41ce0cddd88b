"""What only the owner may do to the room as a whole."""

from wordroom.games.game import Seat, check_game_number
from wordroom.refusal import Refusal
from wordroom.rooms.model import events as e
from wordroom.protocol import moves as m
from wordroom.rooms.model.state import Player, Room


def check_owner(room: Room, seat: Seat, action: str) -> None:
    if seat != room.acting_owner:
        raise Refusal("not_allowed", f"Only the room's owner can {action}")


def check_may_undo(room: Room, seat: Seat, action: str) -> None:
    """For what changes the work of others. A stranger who finds a sleeping room must not be able to spoil it."""
    check_owner(room, seat, action)
    if room.has_caretaker:
        raise Refusal("not_allowed", f"You joined after the owner went, so you cannot {action}")


def check_between_games(room: Room) -> None:
    if room.playing:
        raise Refusal("not_allowed", "That has to wait until this game is over")


def player_at(room: Room, seat: Seat) -> Player:
    if seat not in room.players:
        raise Refusal("bad_target", "Nobody has that seat")
    return room.players[seat]


def lock(room: Room, seat: Seat, move: m.Lock) -> list[e.RoomEvent]:
    check_may_undo(room, seat, "lock or unlock it")
    return [e.Locked(move.locked)]


def abandon(room: Room, seat: Seat, move: m.Abandon) -> list[e.RoomEvent]:
    check_may_undo(room, seat, "abandon a game")
    if not room.playing:
        raise Refusal("not_allowed", "No game is being played")
    check_game_number(move.game_number, room.game_number)
    return [e.Abandoned(), *replacements_leave(room)]


def replacements_leave(room: Room) -> list[e.RoomEvent]:
    """As a game ends, so do the seats that bots have kept for those who left it."""
    return [e.Left(seat, removed=False, replaced_by=None) for seat, player in room.players.items() if player.left]


def hand_over(room: Room, seat: Seat, move: m.HandOver) -> list[e.RoomEvent]:
    check_owner(room, seat, "hand it over")
    if seat != room.owner:
        raise Refusal("not_allowed", "You only hold the room until its owner is back")
    if player_at(room, move.seat).bot or move.seat == seat:
        raise Refusal("bad_target", "Choose another person to own the room")
    return [e.OwnerChanged(move.seat)]
