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
from wordroom.games.words import guess_word, spelled
from wordroom.languages import Language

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
        case m.Propose():
            return _propose(state, seat, move, context)
        case m.Answer():
            return _answer(state, seat, move, context)
        case m.Mark():
            return _mark(state, seat, move, context)
        case m.AskHint():
            return _ask_hint(state, seat, move, context)
        case _:
            assert_never(move)


def check_may_ask_for_clue(state: WordDeState, seat: Seat) -> None:
    if state.deal.options.assist == "off":
        raise WordDeReason.ASSIST_OFF()
    if state.deal.options.assist == "hints":
        raise WordDeReason.HINTS_ONLY()
    if state.phase not in ("opening", "asking") or state.agency_of(seat) not in state.waiting:
        raise WordDeReason.NO_CLUE_DUE()


def check_may_prove(state: WordDeState, seat: Seat, row: str, letter: str, language: Language) -> None:
    if state.deal.options.assist == "off":
        raise WordDeReason.ASSIST_OFF()
    one_agent(letter, pack_of(language))
    _check_row(state, seat, row)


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


def _agency_to_move(state: WordDeState, seat: Seat, phase: WordDePhase, move: GameMove, context: Context) -> Seat:
    """The seat's agency, if the game awaits this move from it."""
    agency = state.agency_of(seat)
    if state.phase != phase or agency not in state.waiting:
        if _teammate_was_first(state, seat, phase, state.round if move.round is None else move.round):
            raise WordDeReason.TEAMMATE_FIRST()
        raise _NOT_AWAITED[phase]() if state.phase == phase else _NOT_NOW[state.phase]()
    context.check_guards(move, state.round)
    return agency


def _teammate_was_first(state: WordDeState, seat: Seat, phase: WordDePhase, round_: int) -> bool:
    if (phase == "opening") != (round_ == 0):
        return False
    made = state.answers if phase == "answering" else state.clues
    agency = state.agency_of(seat)
    return any(each.round == round_ and each.by == agency and each.player not in (None, seat) for each in made)


def _open(state: WordDeState, seat: Seat, move: m.Open, context: Context) -> e.ClueGiven:
    agency = _agency_to_move(state, seat, "opening", move, context)
    word = guess_word(move.word, context.language)
    if repeated := [letter for letter in word if word.count(letter) > 1]:
        raise WordDeReason.REPEATED_LETTER(word=word, letter=repeated[0], length=len(word))
    held = count(word, state.deal.hands[agency])
    if not held:
        raise WordDeReason.NO_OWN_AGENT(word=word)
    _check_unused(state, agency, word)
    return e.ClueGiven(seat, agency, word, held)


def _ask(state: WordDeState, seat: Seat, move: m.Ask, context: Context) -> e.ClueGiven:
    agency = _agency_to_move(state, seat, "asking", move, context)
    word = guess_word(move.word, context.language)
    _check_unused(state, agency, word)
    target = _target(state, agency, move.target)
    return e.ClueGiven(seat, target, word, count(word, state.deal.hands[target]))


def _propose(state: WordDeState, seat: Seat, move: m.Propose, context: Context) -> e.ClueProposed:
    agency = state.agency_of(seat)
    if len(state.members_of(agency)) == 1:
        raise WordDeReason.NO_TEAMMATE()
    if not _has_clue_to_choose(state, agency):
        raise WordDeReason.NOTHING_TO_PROPOSE()
    context.check_guards(move, state.round)
    word = spelled(move.word, context.language)
    if state.phase == "opening" or move.target is None:
        return e.ClueProposed(seat, word, None)
    return e.ClueProposed(seat, word, _target(state, agency, move.target))


def _has_clue_to_choose(state: WordDeState, agency: Seat) -> bool:
    """A team may plan its next question while the others ask theirs."""
    if state.phase == "opening":
        return agency in state.waiting
    return state.phase == "asking" and not any(clue.round == LAST_ROUND and clue.by == agency for clue in state.clues)


def _check_unused(state: WordDeState, agency: Seat, word: str) -> None:
    whole_table = state.deal.options.clue_ban == "table"
    check_new_letters(word, [clue.word for clue in state.clues if whole_table or clue.by == agency])


def _target(state: WordDeState, agency: Seat, named: Seat) -> Seat:
    """To ask any member of a team is to ask the team."""
    target = state.agency_of(named)
    if not _is_opponent(state, agency, target):
        raise WordDeReason.BAD_TARGET()
    return target


def _is_opponent(state: WordDeState, agency: Seat, other: str) -> bool:
    return other != agency and other in state.seats


def _answer(state: WordDeState, seat: Seat, move: m.Answer, context: Context) -> e.Answered:
    agency = _agency_to_move(state, seat, "answering", move, context)
    pack = pack_of(context.language)
    rogues = three_rogues(move.rogues, pack)
    agents = {opponent: different_agents(letters, pack) for opponent, letters in (move.agents or {}).items()}
    if agents and state.round != LAST_ROUND:
        raise WordDeReason.AGENTS_TOO_SOON()
    if not all(_is_opponent(state, agency, opponent) for opponent in agents):
        raise WordDeReason.AGENTS_OF_OPPONENTS()
    hand_size = len(state.deal.hands[agency])
    if any(len(letters) > hand_size for letters in agents.values()):
        raise WordDeReason.TOO_MANY_AGENTS(most=hand_size)
    return e.Answered(seat, rogues, agents)


def _mark(state: WordDeState, seat: Seat, move: m.Mark, context: Context) -> e.Marked:
    letter = one_agent(move.letter, pack_of(context.language))
    # A mark means the same in any round, so only the game's number guards it.
    check_game_number(move.game_number, context.game_number)
    _check_row(state, seat, move.row)
    return e.Marked(seat, move.row, letter, move.mark)


def _check_row(state: WordDeState, seat: Seat, row: str) -> None:
    if row != m.ROGUE_ROW and not _is_opponent(state, state.agency_of(seat), row):
        raise WordDeReason.NO_SUCH_ROW()


def _ask_hint(state: WordDeState, seat: Seat, move: m.AskHint, context: Context) -> e.HintAsked:
    if state.deal.options.assist != "hints":
        raise WordDeReason.NO_HINTS()
    check_game_number(move.game_number, context.game_number)
    return e.HintAsked(seat, move.explain)
