"""Which moves WordDe Challenge allows, and what follows from each.

Every check runs in the protocol's order: not allowed, stale, the word, and then the target.
"""

from typing import assert_never

from wordroom.games.game import Context, GameMove, Seat, check_game_number
from wordroom.games.wordde import events as e
from wordroom.games.wordde import moves as m
from wordroom.games.wordde.deal import pack_of
from wordroom.games.wordde.letters import check_new_letters, different_agents, one_agent, three_rogues
from wordroom.games.wordde.refusals import WordDeReason
from wordroom.games.wordde.scoring import LAST_ROUND, ROGUE_POINTS, count, score
from wordroom.games.wordde.state import WordDePhase, WordDeState
from wordroom.games.words import guess_word

FIRST_REVEAL_ROUND = 2

_NOT_NOW: dict[WordDePhase, WordDeReason] = {
    "opening": WordDeReason.OPENING_FIRST,
    "asking": WordDeReason.TIME_TO_ASK,
    "answering": WordDeReason.TIME_TO_ANSWER,
    "finished": WordDeReason.GAME_OVER,
}
_NOT_AWAITED: dict[WordDePhase, WordDeReason] = {
    "opening": WordDeReason.ALREADY_OPENED,
    "asking": WordDeReason.NOT_YOUR_TURN,
    "answering": WordDeReason.ALREADY_ANSWERED,
}


def decide(state: WordDeState, seat: Seat, move: m.WordDeMove, context: Context) -> e.WordDeEvent:
    match move:
        case m.Open():
            return _open(state, seat, move, context)
        case m.Ask():
            return _ask(state, seat, move, context)
        case m.Answer():
            return _answer(state, seat, move, context)
        case m.Mark():
            return _mark(state, seat, move, context)
        case _:
            assert_never(move)


def check_may_ask_for_clue(state: WordDeState, seat: Seat) -> None:
    if state.deal.options.assist == "off":
        raise WordDeReason.ASSIST_OFF()
    if state.phase not in ("opening", "asking") or seat not in state.waiting:
        raise WordDeReason.NO_CLUE_DUE()


def follow_up(state: WordDeState, context: Context) -> e.WordDeEvent | None:
    """Once nobody is awaited, the next stage begins."""
    if state.waiting or state.phase == "finished":
        return None
    if state.phase == "asking" and state.round in ROGUE_POINTS:
        return e.AnswersCalled()
    if state.round == LAST_ROUND:
        return score(state, context.gone)
    reveals = dict(enumerate(state.deal.spares, FIRST_REVEAL_ROUND))
    return e.RoundBegan(state.round + 1, reveals.get(state.round + 1))


def _check_turn(state: WordDeState, seat: Seat, phase: WordDePhase, move: GameMove, context: Context) -> None:
    if state.phase != phase:
        raise _NOT_NOW[state.phase]()
    if seat not in state.waiting:
        raise _NOT_AWAITED[phase]()
    context.check_guards(move, state.round)


def _open(state: WordDeState, seat: Seat, move: m.Open, context: Context) -> e.ClueGiven:
    _check_turn(state, seat, "opening", move, context)
    word = guess_word(move.word, context.language)
    if repeated := [letter for letter in word if word.count(letter) > 1]:
        raise WordDeReason.REPEATED_LETTER(word=word, letter=repeated[0], length=len(word))
    held = count(word, state.deal.hands[seat])
    if not held:
        raise WordDeReason.NO_OWN_AGENT(word=word)
    _check_unused(state, seat, word)
    return e.ClueGiven(seat, seat, word, held)


def _ask(state: WordDeState, seat: Seat, move: m.Ask, context: Context) -> e.ClueGiven:
    _check_turn(state, seat, "asking", move, context)
    word = guess_word(move.word, context.language)
    _check_unused(state, seat, word)
    if not _is_opponent(state, seat, move.target):
        raise WordDeReason.BAD_TARGET()
    return e.ClueGiven(seat, move.target, word, count(word, state.deal.hands[move.target]))


def _check_unused(state: WordDeState, seat: Seat, word: str) -> None:
    whole_table = state.deal.options.clue_ban == "table"
    check_new_letters(word, [clue.word for clue in state.clues if whole_table or clue.by == seat])


def _is_opponent(state: WordDeState, seat: Seat, other: str) -> bool:
    return other != seat and other in state.seats


def _answer(state: WordDeState, seat: Seat, move: m.Answer, context: Context) -> e.Answered:
    _check_turn(state, seat, "answering", move, context)
    pack = pack_of(context.language)
    rogues = three_rogues(move.rogues, pack)
    agents = {opponent: different_agents(letters, pack) for opponent, letters in (move.agents or {}).items()}
    if agents and state.round != LAST_ROUND:
        raise WordDeReason.AGENTS_TOO_SOON()
    if not all(_is_opponent(state, seat, opponent) for opponent in agents):
        raise WordDeReason.AGENTS_OF_OPPONENTS()
    hand_size = len(state.deal.hands[seat])
    if any(len(letters) > hand_size for letters in agents.values()):
        raise WordDeReason.TOO_MANY_AGENTS(most=hand_size)
    return e.Answered(seat, rogues, agents)


def _mark(state: WordDeState, seat: Seat, move: m.Mark, context: Context) -> e.Marked:
    letter = one_agent(move.letter, pack_of(context.language))
    # A mark means the same in any round, so only the game's number guards it.
    check_game_number(move.game_number, context.game_number)
    if move.row != m.ROGUE_ROW and not _is_opponent(state, seat, move.row):
        raise WordDeReason.NO_SUCH_ROW()
    return e.Marked(seat, move.row, letter, move.mark)
