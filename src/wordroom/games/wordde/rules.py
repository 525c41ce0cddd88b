"""Which moves WordDe Challenge allows, and what follows from each.

Every check runs in the protocol's order: not allowed, stale, the word, and then the target.
"""

from string import ascii_uppercase
from typing import assert_never

from wordroom.games.game import Context, GameMove, Seat, check_game_number
from wordroom.refusal import Refusal
from wordroom.games.wordde import events as e
from wordroom.games.wordde import moves as m
from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.scoring import LAST_ROUND, ROGUE_POINTS, count, score
from wordroom.games.wordde.state import WordDePhase, WordDeState, apply
from wordroom.games.words import guess_word

FIRST_REVEAL_ROUND = 2

_NOT_NOW: dict[WordDePhase, str] = {
    "opening": "The opening clues come first",
    "asking": "This is the time for questions",
    "answering": "This is the time to name the rogues",
    "finished": "The game is over",
}
_NOT_AWAITED: dict[WordDePhase, str] = {
    "opening": "You have given your opening clue",
    "asking": "It is not your turn",
    "answering": "Your answer is in, and it is final",
}


def decide(state: WordDeState, seat: Seat, move: m.WordDeMove, context: Context) -> list[e.WordDeEvent]:
    event: e.WordDeEvent
    match move:
        case m.Open():
            event = _open(state, seat, move, context)
        case m.Ask():
            event = _ask(state, seat, move, context)
        case m.Answer():
            event = _answer(state, seat, move, context)
        case m.Mark():
            return [_mark(state, seat, move, context)]
        case _:
            assert_never(move)
    after = apply(state, event)
    return [event] if after.waiting else [event, _next_stage(after, context)]


def check_may_ask_for_clue(state: WordDeState, seat: Seat) -> None:
    if state.deal.options.assist == "off":
        raise Refusal("not_allowed", "Assist is off in this game")
    if state.phase not in ("opening", "asking") or seat not in state.waiting:
        raise Refusal("not_allowed", "It is not your turn to give a clue")


def _next_stage(state: WordDeState, context: Context) -> e.WordDeEvent:
    if state.phase == "asking" and state.round in ROGUE_POINTS:
        return e.AnswersCalled()
    if state.round == LAST_ROUND:
        return score(state, context.gone)
    reveals = dict(enumerate(state.deal.spares, FIRST_REVEAL_ROUND))
    return e.RoundBegan(state.round + 1, reveals.get(state.round + 1))


def _check_turn(state: WordDeState, seat: Seat, phase: WordDePhase, move: GameMove, context: Context) -> None:
    if state.phase != phase:
        raise Refusal("not_allowed", _NOT_NOW[state.phase])
    if seat not in state.waiting:
        raise Refusal("not_allowed", _NOT_AWAITED[phase])
    context.check_guards(move, state.round)


def _open(state: WordDeState, seat: Seat, move: m.Open, context: Context) -> e.ClueGiven:
    _check_turn(state, seat, "opening", move, context)
    word = guess_word(move.word, context.lexicon)
    if repeated := [letter for letter in word if word.count(letter) > 1]:
        raise Refusal("repeated_letters", f"{word} repeats {repeated[0]}: an opening clue needs five different letters")
    held = count(word, state.deal.hands[seat])
    if not held:
        raise Refusal("no_own_agent", f"{word} has none of your agents: an opening clue needs at least one")
    _check_unused(state, seat, word)
    return e.ClueGiven(seat, seat, word, held)


def _ask(state: WordDeState, seat: Seat, move: m.Ask, context: Context) -> e.ClueGiven:
    _check_turn(state, seat, "asking", move, context)
    word = guess_word(move.word, context.lexicon)
    _check_unused(state, seat, word)
    if not _is_opponent(state, seat, move.target):
        raise Refusal("bad_target", "Choose another player to question")
    return e.ClueGiven(seat, move.target, word, count(word, state.deal.hands[move.target]))


def _check_unused(state: WordDeState, seat: Seat, word: str) -> None:
    letters = set(word)
    for clue in state.clues:
        # Comparing one letter first spares most clues the cost of a set.
        if clue.word[0] not in letters or letters != set(clue.word):
            continue
        if state.deal.options.clue_ban == "table" or clue.by == seat:
            clash = "has been played" if clue.word == word else f"has the same letters as {clue.word}"
            raise Refusal("clue_used", f"{word} {clash}: every clue needs a new set of letters")


def _is_opponent(state: WordDeState, seat: Seat, other: str) -> bool:
    return other != seat and other in state.seats


def _answer(state: WordDeState, seat: Seat, move: m.Answer, context: Context) -> e.Answered:
    _check_turn(state, seat, "answering", move, context)
    rogues = _different_letters(move.rogues)
    if len(rogues) != ROGUES:
        raise Refusal("bad_answer", "Name exactly three different letters as rogue")
    agents = {opponent: _different_letters(letters) for opponent, letters in (move.agents or {}).items()}
    if agents and state.round != LAST_ROUND:
        raise Refusal("bad_answer", "Opponents' agents are named only with the last answer")
    if not all(_is_opponent(state, seat, opponent) for opponent in agents):
        raise Refusal("bad_answer", "Name agents only for your opponents")
    hand_size = len(state.deal.hands[seat])
    if any(len(letters) > hand_size for letters in agents.values()):
        raise Refusal("bad_answer", f"Name at most {hand_size} agents for each opponent")
    return e.Answered(seat, rogues, agents)


def _different_letters(text: str) -> str:
    letters = sorted(text.strip().upper())
    if not text.isascii() or not set(letters) <= set(ascii_uppercase):
        raise Refusal("bad_answer", "An answer holds only the letters A to Z")
    if len(set(letters)) < len(letters):
        raise Refusal("bad_answer", "Name each letter only once")
    return "".join(letters)


def _mark(state: WordDeState, seat: Seat, move: m.Mark, context: Context) -> e.Marked:
    # A mark means the same in any round, so only the game's number guards it.
    check_game_number(move.game_number, context.game_number)
    if move.row != m.ROGUE_ROW and not _is_opponent(state, seat, move.row):
        raise Refusal("bad_target", "The clue board has a row for each opponent and one for the rogues")
    return e.Marked(seat, move.row, move.letter.upper(), move.mark)
