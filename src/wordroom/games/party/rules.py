"""Which moves Word Party allows, and what follows from each.

Every check runs in the protocol's order: malformed, not allowed, stale, and then the word.
"""

from typing import assert_never

from wordroom.games.game import Context, Seat
from wordroom.games.party import events as e
from wordroom.games.party import moves as m
from wordroom.games.party.state import PartyState, Side, apply
from wordroom.games.party.tiles import SOLVED, tiles_fit, tiles_for
from wordroom.refusal import Refusal
from wordroom.games.words import guess_word, spelled
from wordroom.languages import five_letters

MISS_SCORE = 7


def decide(state: PartyState, seat: Seat, move: m.PartyMove, context: Context) -> list[e.PartyEvent]:
    match move:
        case m.SetSecret():
            return [_set_secret(state, seat, move, context)]
        case m.Guess():
            return _with_consequences(state, [_guess(state, seat, move, context)], context)
        case m.Propose():
            return [_propose(state, seat, move, context)]
        case m.Review():
            return _with_consequences(state, [_review(state, seat, move, context)], context)
        case m.Challenge():
            word = _awaiting_review(state, seat, move, context)
            return [e.Challenged(seat, move.side, word, context.lexicon.why_not_guess(word))]
        case m.Correct():
            return [_correct(state, seat, move, context)]
        case m.SetTimer():
            _check_hosting(state, seat, "set the timer")
            context.check_guards(move, state.round)
            return [e.TimerSet(seat, move.seconds)]
        case m.NextRound():
            if state.phase != "round_over":
                raise Refusal("not_allowed", "The round is not over yet")
            context.check_guards(move, state.round)
            return [e.NextRoundBegan(seat)]
        case _:
            assert_never(move)


def deadline(state: PartyState) -> int | None:
    return min(filter(None, map(state.deadline_of, state.guessers)), default=None)


def expire(state: PartyState, now: int, context: Context) -> list[e.PartyEvent]:
    """Forfeit a row on each board whose time is up. At the deadline itself, it is."""
    late = [index for index in state.guessers if (due := state.deadline_of(index)) is not None and due <= now]
    return _with_consequences(state, [e.Forfeited(index) for index in late], context) if late else []


def check_choosing_secret(state: PartyState, seat: Seat) -> None:
    _check_hosting(state, seat, "choose the secret")
    if state.phase != "secret":
        raise Refusal("not_allowed", "The secret is already chosen")


def _check_hosting(state: PartyState, seat: Seat, action: str) -> None:
    if state.phase not in ("secret", "guessing"):
        raise Refusal("not_allowed", "The round is over")
    if state.side_of(seat) != state.host:
        raise Refusal("not_allowed", f"Only the Host can {action}")


def _set_secret(state: PartyState, seat: Seat, move: m.SetSecret, context: Context) -> e.SecretSet:
    check_choosing_secret(state, seat)
    context.check_guards(move, state.round)
    lexicon = context.lexicon
    word = guess_word(move.word, lexicon)
    if reason := lexicon.why_not_secret(word):
        raise Refusal("bad_secret", reason)
    if state.options.secrets == "everyday" and word not in lexicon.everyday:
        raise Refusal("bad_secret", f"{word} is not on the everyday list that this room plays with")
    return e.SecretSet(seat, word, lexicon.is_rare(word), context.by_bot)


def _guess(state: PartyState, seat: Seat, move: m.Guess, context: Context) -> e.Guessed:
    index = state.side_of(seat)
    if index is None or state.secret is None or not state.may_guess(index):
        raise Refusal("not_allowed", _why_no_guess(state, index))
    _check_row(state, index, move, context)
    if state.options.review == "host":
        word = spelled(move.word)
        return e.Guessed(seat, index, word, SOLVED if word == state.secret else None, context.by_bot)
    word = guess_word(move.word, context.lexicon)
    return e.Guessed(seat, index, word, tiles_for(word, state.secret), context.by_bot)


def _propose(state: PartyState, seat: Seat, move: m.Propose, context: Context) -> e.Proposed:
    index = state.side_of(seat)
    if index is None or len(state.sides[index].seats) == 1:
        raise Refusal("not_allowed", "You have no teammate to propose it to")
    if state.phase != ("secret" if index == state.host else "guessing") or state.sides[index].done:
        raise Refusal("not_allowed", "Your team has no word to choose just now")
    _check_row(state, index, move, context)
    return e.Proposed(seat, index, spelled(move.word))


def _check_row(state: PartyState, index: int, move: m.Guess | m.Propose, context: Context) -> None:
    context.check_guards(move, state.round)
    if move.row not in (None, len(state.sides[index].rows)):
        raise Refusal("stale", "The board changed before that word arrived, so it was not played")


def _why_no_guess(state: PartyState, index: int | None) -> str:
    if index is None or index == state.host:
        return "You are not guessing this round"
    if state.phase != "guessing":
        return "The Host is still choosing" if state.phase == "secret" else "The round is over"
    if state.sides[index].pending:
        return "The Host has still to review your last guess"
    return "You have found it already" if state.sides[index].solved else "You have used all six rows"


def _side_named(state: PartyState, index: int) -> Side:
    if index >= len(state.sides):
        raise Refusal("bad_request", f"This game has no side {index}")
    return state.sides[index]


def _awaiting_review(state: PartyState, seat: Seat, move: m.Review | m.Challenge, context: Context) -> str:
    side = _side_named(state, move.side)
    _check_hosting(state, seat, "review a guess")
    word = side.rows[-1].word if side.pending else None
    if word is None:
        raise Refusal("not_allowed", "That board has no guess waiting")
    context.check_guards(move, state.round)
    if move.row not in (None, len(side.rows) - 1) or (move.word is not None and five_letters(move.word) != word):
        raise Refusal("stale", "Another guess is waiting there now")
    return word


def _review(state: PartyState, seat: Seat, move: m.Review, context: Context) -> e.Reviewed:
    # The secret itself never waits for review, so five greens are always wrong.
    if move.tiles == SOLVED:
        raise Refusal("bad_request", "That guess is not the secret, so it cannot have five greens")
    word = _awaiting_review(state, seat, move, context)
    assert state.secret is not None
    return e.Reviewed(seat, move.side, move.tiles, wrong=not tiles_fit(word, state.secret, move.tiles))


def _correct(state: PartyState, seat: Seat, move: m.Correct, context: Context) -> e.Corrected:
    side = _side_named(state, move.side)
    _check_hosting(state, seat, "correct a row")
    if side.solved:
        raise Refusal("not_allowed", "A solved board is final")
    if move.row >= len(side.rows) or not side.rows[move.row].wrong:
        raise Refusal("not_allowed", "That row needs no correction")
    context.check_guards(move, state.round)
    return _correction(state, seat, move.side, move.row)


def _correction(state: PartyState, by: Seat | None, index: int, row: int) -> e.Corrected:
    word = state.sides[index].rows[row].word
    assert word is not None
    assert state.secret is not None
    return e.Corrected(by, index, row, tiles_for(word, state.secret))


def _with_consequences(state: PartyState, events: list[e.PartyEvent], context: Context) -> list[e.PartyEvent]:
    """Add what follows when rows fill: the Host's slips are mended, and the round may end."""
    for event in events:
        state = apply(state, event, 0)
    for index, side in enumerate(state.sides):
        wrong = [number for number, row in enumerate(side.rows) if row.wrong]
        if wrong and side.done and not side.solved:
            return [*events, *_with_consequences(state, [_correction(state, None, index, wrong[0])], context)]
    boards = [state.sides[index] for index in state.guessers]
    if all(side.done for side in boards) or (state.options.fast and any(side.solved for side in boards)):
        return [*events, _end_round(state, context.gone)]
    return events


def _end_round(state: PartyState, gone: frozenset[Seat]) -> e.RoundEnded:
    def score(side: Side) -> int:
        if state.options.fast:
            return int(side.solved)
        return len(side.rows) if side.solved else MISS_SCORE

    scores = tuple(None if index == state.host else score(side) for index, side in enumerate(state.sides))
    if state.round < len(state.sides):
        return e.RoundEnded(scores, None)
    totals = {
        index: side.total + (scores[index] or 0)
        for index, side in enumerate(state.sides)
        if not gone.issuperset(side.seats)
    }
    best = (max if state.options.fast else min)(totals.values())
    return e.RoundEnded(scores, tuple(index for index, total in totals.items() if total == best))
