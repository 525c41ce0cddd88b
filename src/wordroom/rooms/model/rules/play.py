"""Passing a move to the game, from a person or a bot."""

from dataclasses import replace

from wordroom.games.game import Context, Event, GameMove, Level, Seat
from wordroom.protocol.views import Wait
from wordroom.rooms.model import events as e
from wordroom.rooms.model.pace import is_slow
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.seating import REPLACEMENT_LEVEL
from wordroom.rooms.model.state import Match, Room, RoomContext

MOST_MOVES_IN_A_GAME = 500
MOST_MOVES_PER_PLAYER = 150  # in a large game, since one Host may review every board
MOST_NOTES_IN_A_GAME = 5000


def by_person(room: Room, seat: Seat, move: GameMove, context: RoomContext) -> list[e.RoomEvent]:
    match = room.playing if move.open_to_owner and room.is_run_by(seat) else None
    match = match or match_of(room, seat)
    event = _decide(room, match, seat, move, game_context(room, match, context, person=seat))
    if event.private:
        if match.notes_made.get(seat, 0) >= MOST_NOTES_IN_A_GAME:
            raise RoomReason.TOO_MANY_NOTES(most=MOST_NOTES_IN_A_GAME)
    elif match.moves_made.get(seat, 0) >= (
        most := max(MOST_MOVES_IN_A_GAME, MOST_MOVES_PER_PLAYER * len(match.players))
    ):
        raise RoomReason.TOO_MANY_MOVES(most=most)
    played = e.Played(seat, [event])
    return [e.StandInDismissed(seat), played] if seat in match.stood_in else [played]


def by_bot(room: Room, seat: Seat, move: GameMove, context: RoomContext) -> list[e.RoomEvent]:
    if seat not in bots_to_move(room, context.online):
        raise RoomReason.NO_BOT_TO_MOVE()
    match = match_of(room, seat)
    return [e.Played(seat, [_decide(room, match, seat, move, game_context(room, match, context, by_bot=True))])]


def game_context(
    room: Room, match: Match, context: RoomContext, *, person: Seat | None = None, by_bot: bool = False
) -> Context:
    by_owner = person is not None and room.is_run_by(person)
    language = context.language.with_words(room.words)
    if person and room.settings.family:  # a bot may have to guess a coarse secret from before the setting
        language = replace(language, family=True)
    return Context(language, room.game_number, context.rng, match.gone, by_bot, by_owner, room.undrawn)


def match_of(room: Room, seat: Seat) -> Match:
    match = room.playing
    if match is None:
        raise RoomReason.NOT_PLAYING()
    if seat not in match.players:
        raise RoomReason.NOT_IN_GAME()
    return match


def someone_at_the_table(match: Match, online: frozenset[Seat]) -> bool:
    return not online.isdisjoint(match.players)


def people_awaited(room: Room, match: Match, wait: Wait) -> list[Seat]:
    """The people of a side who still play for themselves. With none, a bot plays."""
    return [seat for seat in wait.seats if room.players[seat].bot is None and seat not in match.stood_in]


def bots_to_move(room: Room, online: frozenset[Seat]) -> dict[Seat, Level]:
    match = room.playing
    if match is None or not (someone_at_the_table(match, online) or is_slow(room)):
        return {}
    seats = [wait.seats[0] for wait in match.waits if not people_awaited(room, match, wait)]
    return {seat: room.players[seat].bot or REPLACEMENT_LEVEL for seat in seats}


def _decide(room: Room, match: Match, seat: Seat, move: GameMove, context: Context) -> Event:
    rules = room.rules
    if not isinstance(move, rules.types.move):
        raise RoomReason.NO_SUCH_MOVE(game=rules.title)
    event: Event = rules.decide(match.state, seat, move, context)
    return event
