"""Which moves a case allows, and when it ends.

Every check runs in the protocol's order: not allowed, stale, the word, and then the target.
"""

from typing import assert_never

from wordroom.games.case import events as e
from wordroom.games.case.moves import Accuse, CaseMove, GiveUpCase
from wordroom.games.case.options import CaseOptions
from wordroom.games.case.refusals import CaseReason
from wordroom.games.case.state import CaseState
from wordroom.games.game import Context, LineUp, Seat, check_game_number
from wordroom.games.refusals import GameReason
from wordroom.games.wordde.deal import pack_of
from wordroom.games.wordde.events import HintAsked, Marked
from wordroom.games.wordde.letters import check_new_letters, one_agent, three_rogues
from wordroom.games.wordde.moves import ROGUE_ROW, Ask, AskHint, Mark
from wordroom.games.wordde.refusals import WordDeReason
from wordroom.games.wordde.scoring import count
from wordroom.games.words import guess_word
from wordroom.languages import Language

TITLE = "The Case"
RIVALS = ("a", "b")
MOST_QUESTIONS = 15
WRONG_ACCUSATION_COST = 2


def line_up(players: LineUp, _options: CaseOptions) -> LineUp:
    if not players:
        raise GameReason.TOO_FEW_PLAYERS(game=TITLE, missing=1)
    if len(players) > 1:
        raise GameReason.TOO_MANY_PLAYERS(game=TITLE, most=1, extra=len(players) - 1)
    return dict.fromkeys(players)


def decide(state: CaseState, seat: Seat, move: CaseMove, context: Context) -> e.CaseEvent:
    if state.closed:
        raise WordDeReason.GAME_OVER()
    match move:
        case Ask():
            return _ask(state, seat, move, context)
        case Accuse():
            return _accuse(state, seat, move, context)
        case Mark():
            return _mark(state, seat, move, context)
        case AskHint():
            _check_may_have_help(state)
            check_game_number(move.game_number, context.game_number)
            return HintAsked(seat, move.explain)
        case GiveUpCase():
            context.check_guards(move, state.round)
            return e.CaseGivenUp(seat)
        case _:
            assert_never(move)


def follow_up(state: CaseState, _context: Context) -> e.CaseClosed | None:
    if state.closed:
        return None
    last = state.accusations[-1] if state.accusations else None
    solved = last.right if last else _lesson_is_done(state)
    could_not_pay = last and state.deal.limit and last.cost < WRONG_ACCUSATION_COST
    return e.CaseClosed(solved, state.used, state.hints) if solved or could_not_pay or state.gave_up else None


def check_may_prove(state: CaseState, _seat: Seat, row: str, letter: str, language: Language) -> None:
    _check_may_have_help(state)
    one_agent(letter, pack_of(language))
    _check_row(state, row)


def check_may_suggest(_state: CaseState, _seat: Seat) -> None:
    raise CaseReason.NO_SUGGESTIONS()


def _ask(state: CaseState, seat: Seat, move: Ask, context: Context) -> e.CaseAsked:
    limit = state.deal.limit
    if state.used >= limit:
        raise CaseReason.OUT_OF_QUESTIONS(limit=limit) if limit else CaseReason.NO_QUESTIONS()
    context.check_guards(move, state.round)
    word = guess_word(move.word, context.language)
    check_new_letters(word, [clue.word for clue in state.clues])
    if move.target not in state.deal.rivals:
        raise CaseReason.NO_SUCH_RIVAL()
    return e.CaseAsked(seat, move.target, word, count(word, state.deal.rivals[move.target]))


def _accuse(state: CaseState, seat: Seat, move: Accuse, context: Context) -> e.CaseAccused:
    if state.deal.lesson:
        raise CaseReason.NO_ACCUSING()
    context.check_guards(move, state.round)
    rogues = three_rogues(move.rogues, pack_of(context.language))
    right = set(rogues) == set(state.deal.rogues)
    return e.CaseAccused(seat, rogues, right, 0 if right else min(WRONG_ACCUSATION_COST, state.deal.limit - state.used))


def _mark(state: CaseState, seat: Seat, move: Mark, context: Context) -> Marked:
    letter = one_agent(move.letter, pack_of(context.language))
    if state.deal.lesson and letter in state.deal.lesson.known.get(move.row, {}):
        raise CaseReason.CELL_GIVEN()
    check_game_number(move.game_number, context.game_number)
    _check_row(state, move.row)
    return Marked(seat, move.row, letter, move.mark)


def _check_row(state: CaseState, row: str) -> None:
    if row != ROGUE_ROW and row not in state.deal.rivals:
        raise WordDeReason.NO_SUCH_ROW()


def _check_may_have_help(state: CaseState) -> None:
    if state.deal.limit:
        raise CaseReason.NO_HELP()


def _lesson_is_done(state: CaseState) -> bool:
    deal = state.deal
    truth = {**deal.rivals, ROGUE_ROW: deal.rogues}
    return deal.lesson is not None and all(
        state.marks.get(row, {}).get(letter) == ("yes" if letter in truth[row] else "no")
        for row, letters in deal.lesson.goal.items()
        for letter in letters
    )
