"""Which moves a room allows, and what follows from each. All of it is pure.

A malformed move is refused before one that is not allowed, and that before any other reason.
"""

from typing import assert_never

from wordroom.games.game import GameMove, Seat
from wordroom.protocol import moves as m
from wordroom.rooms.model.events import CaughtUp, RoomEvent
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules import chat, claims, door, lobby, order, owner, play, seating, settings, stand_ins
from wordroom.rooms.model.state import Room, RoomContext


def decide(room: Room, seat: Seat | None, move: m.AnyMove, device: str | None, context: RoomContext) -> list[RoomEvent]:
    """`device` is the digest of the token that sent the move."""
    if seat is None or device is None or not room.is_signed_in(seat, device):
        raise RoomReason.WATCHING()
    if room.daily and not isinstance(move, GameMove):
        raise RoomReason.DAILY_ONLY()
    match move:
        case GameMove():
            return play.by_person(room, seat, move, context)
        case m.Start():
            return lobby.start(room, seat, move, context)
        case m.Configure():
            return lobby.configure(room, seat, move)
        case m.ChangeSettings():
            return settings.change(room, seat, move, context)
        case m.SetWords():
            return lobby.set_words(room, seat, move, context)
        case m.JoinTeam():
            return lobby.join_team(room, seat, move)
        case m.SplitTeams():
            return lobby.split_teams(room, seat, move, context)
        case m.SitOut():
            return lobby.sit_out(room, seat, move)
        case m.Chat():
            return chat.say(room, seat, move)
        case m.Leave():
            return seating.vacate(room, seat, removed=False)
        case m.Rename():
            return seating.rename(room, seat, move)
        case m.SignOutOthers():
            return seating.sign_out_others(seat, device, context)
        case m.AddBot():
            return seating.add_bot(room, seat, move)
        case m.Remove():
            return seating.remove(room, seat, move, context)
        case m.AllowBack():
            return order.allow_back(room, seat, move)
        case m.AnswerDoor():
            return door.answer(room, seat, move, context)
        case m.Mute():
            return order.mute(room, seat, move)
        case m.DeleteLine():
            return order.delete_line(room, seat, move)
        case m.GiveNeutralName():
            return order.give_neutral_name(room, seat, move)
        case m.Lock():
            return owner.lock(room, seat, move)
        case m.Abandon():
            return owner.abandon(room, seat, move)
        case m.HandOver():
            return owner.hand_over(room, seat, move)
        case m.CallStandIn():
            return stand_ins.call(room, seat, move, context)
        case m.DismissStandIn():
            return stand_ins.dismiss(room, seat)
        case m.CatchUp():
            return [CaughtUp(seat, move.game_number, move.count, move.ended)]
        case m.Vote():
            return claims.vote(room, seat, move)
        case _:
            assert_never(move)
