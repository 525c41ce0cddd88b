"""Passing a move to the game, from a person or a bot."""

from typing import Any

from wordroom.games.game import Context, GameMove, Level, Seat
from wordroom.refusal import Refusal
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import unguessable
from wordroom.rooms.model.rules.owner import replacements_leave
from wordroom.rooms.model.rules.seating import REPLACEMENT_LEVEL
from wordroom.rooms.model.state import RoomContext, Match, Room, Wait

MOST_MOVES_IN_A_GAME = 500
MOST_NOTES_IN_A_GAME = 5000


def by_person(room: Room, seat: Seat, move: GameMove, context: RoomContext) -> list[e.RoomEvent]:
    match = match_of(room, seat)
    happened = _decide(room, match, seat, move, context_of(room, match, context))
    if all(map(room.rules.is_private, happened)):
        if match.notes_made.get(seat, 0) >= MOST_NOTES_IN_A_GAME:
            raise Refusal("rate_limited", f"One game keeps {MOST_NOTES_IN_A_GAME:,} marks and proposals of yours")
    elif match.moves_made.get(seat, 0) >= MOST_MOVES_IN_A_GAME:
        raise Refusal("rate_limited", f"You have made the {MOST_MOVES_IN_A_GAME:,} moves that one game allows")
    events = room_events(room, match, seat, happened, context)
    return [e.StandInDismissed(seat), *events] if seat in match.stood_in else events


def by_bot(room: Room, seat: Seat, move: GameMove, context: RoomContext) -> list[e.RoomEvent]:
    if seat not in bots_to_move(room, context.online):
        raise Refusal("not_allowed", "No bot is to move for this seat")
    match = match_of(room, seat)
    happened = _decide(room, match, seat, move, context_of(room, match, context, by_bot=True))
    return room_events(room, match, seat, happened, context)


def context_of(room: Room, match: Match, context: RoomContext, *, by_bot: bool = False) -> Context:
    return Context(context.lexicon, room.game_number, match.gone, by_bot)


def match_of(room: Room, seat: Seat) -> Match:
    match = room.playing
    if match is None:
        raise Refusal("not_allowed", "No game is being played")
    if seat not in match.players:
        raise Refusal("not_allowed", "You are not playing in this game")
    return match


def someone_at_the_table(match: Match, online: frozenset[Seat]) -> bool:
    return not online.isdisjoint(match.players)


def people_awaited(room: Room, match: Match, wait: Wait) -> list[Seat]:
    """The people of a side who still play for themselves. With none, a bot plays."""
    return [seat for seat in wait.seats if room.players[seat].bot is None and seat not in match.stood_in]


def bots_to_move(room: Room, online: frozenset[Seat]) -> dict[Seat, Level]:
    match = room.playing
    if match is None or not someone_at_the_table(match, online):
        return {}
    seats = [wait.seats[0] for wait in match.waits if not people_awaited(room, match, wait)]
    return {seat: room.players[seat].bot or REPLACEMENT_LEVEL for seat in seats}


def room_events(room: Room, match: Match, by: Seat | None, events: list[Any], context: RoomContext) -> list[e.RoomEvent]:
    """The room's events for what happened in the game, which may be the end of it."""
    state = match.state
    for event in events:
        state = room.rules.apply(state, event, context.now)
    outcome = room.rules.outcome(state)
    if outcome is None:
        return [e.Played(by, events)]
    winners = tuple(seat for seat in outcome.winners if seat not in match.gone)
    return [e.Played(by, events), e.Finished(unguessable(context.rng), winners), *replacements_leave(room)]


def _decide(room: Room, match: Match, seat: Seat, move: GameMove, context: Context) -> list[Any]:
    rules = room.rules
    if type(move) not in rules.moves:
        raise Refusal("not_allowed", f"That is no move in {rules.title}")
    return rules.decide(match.state, seat, move, context)
