"""Which moves Word Party allows, and what follows from each.

Every check runs in the protocol's order: malformed, not allowed, stale, and then the word.
"""

from typing import assert_never

from wordroom.games.game import Context, Seat
from wordroom.games.party import events as e
from wordroom.games.party import moves as m
from wordroom.games.party.hard_mode import required_by
from wordroom.games.party.refusals import PartyReason
from wordroom.games.party.scoring import end_round
from wordroom.games.party.state import PartyState, Side
from wordroom.games.party.tiles import all_green, tiles_fit, tiles_for
from wordroom.games.words import guess_word, refusal_for, secret_word, spelled
from wordroom.refusal import Refusal


def decide(state: PartyState, seat: Seat, move: m.PartyMove, context: Context) -> e.PartyEvent:
    match move:
        case m.SetSecret():
            return _set_secret(state, seat, move, context)
        case m.Guess():
            return _guess(state, seat, move, context)
        case m.Propose():
            return _propose(state, seat, move, context)
        case m.Review():
            return _review(state, seat, move, context)
        case m.Challenge():
            return _challenge(state, seat, move, context)
        case m.Correct():
            return _correct(state, seat, move, context)
        case m.SetTimer():
            _check_hosting(state, seat)
            context.check_guards(move, state.round)
            return e.TimerSet(seat, move.seconds)
        case m.GiveUp():
            return _give_up(state, seat, move, context)
        case m.EndRound():
            if not context.by_owner:
                raise PartyReason.OWNER_ONLY()
            if reason := why_no_early_end(state, state.side_of(seat)):
                raise reason()
            context.check_guards(move, state.round)
            return e.RoundStopped(seat)
        case m.NextRound():
            if state.phase != "round_over":
                raise PartyReason.ROUND_NOT_OVER()
            context.check_guards(move, state.round)
            return e.NextRoundBegan(seat)
        case _:
            assert_never(move)


def follow_up(state: PartyState, context: Context) -> e.PartyEvent | None:
    """The computer picks its secret. As boards fill, the Host's wrong rows are corrected, and then the round ends."""
    if state.phase == "secret" and state.host is None:
        return _draw_secret(state, context)
    if state.phase != "guessing":
        return None
    guessers = state.guessers
    done = [index for index in guessers if state.sides[index].done]
    for index in done:
        side = state.sides[index]
        if not (side.solved or side.gave_up) and (wrong := [at for at, row in enumerate(side.rows) if row.wrong]):
            return _correction(state, None, index, wrong[0])
    if state.stopped or done == guessers or (state.options.fast and any(state.sides[index].solved for index in done)):
        return end_round(state, context.gone)
    return None


def deadline(state: PartyState) -> int | None:
    return min(filter(None, map(state.deadline_of, state.guessers)), default=None)


def expire(state: PartyState, now: int) -> list[e.PartyEvent]:
    """Forfeit a row on each board whose time is up. At the deadline itself, it is."""
    late = [index for index in state.guessers if (due := state.deadline_of(index)) is not None and due <= now]
    return [e.Forfeited(index) for index in late]


def check_choosing_secret(state: PartyState, seat: Seat) -> None:
    _check_hosting(state, seat)
    if state.phase != "secret":
        raise PartyReason.SECRET_CHOSEN()


def why_no_early_end(state: PartyState, own: int | None) -> PartyReason | None:
    """Why an owner on this side, or on none, may not end the round now."""
    if state.phase != "guessing":
        return PartyReason.HOST_CHOOSING if state.phase == "secret" else PartyReason.ROUND_OVER
    if own is not None and own != state.host and not state.sides[own].done:
        return PartyReason.OWNER_STILL_GUESSING
    # A Host who is ranked could otherwise hand every rival a miss before anyone had guessed.
    if not state.options.race and not any(side.done for side in state.sides):
        return PartyReason.NOBODY_HELD_UP
    return None


def _draw_secret(state: PartyState, context: Context) -> e.SecretSet:
    lexicon = context.language.lexicon
    words = set(context.undrawn if state.options.secrets == "list" else lexicon.picks or lexicon.secrets)
    # A short list comes round again within a game, but then not with the same word twice running.
    fresh = words.difference(state.past_secrets) or words.difference(state.past_secrets[-1:]) or words
    word = context.rng.choice(sorted(fresh))
    return e.SecretSet(None, word, lexicon.is_rare(word))


def _check_hosting(state: PartyState, seat: Seat) -> None:
    if state.phase not in ("secret", "guessing"):
        raise PartyReason.ROUND_OVER()
    if not state.is_host(state.side_of(seat)):
        raise PartyReason.HOST_ONLY()


def _set_secret(state: PartyState, seat: Seat, move: m.SetSecret, context: Context) -> e.SecretSet:
    check_choosing_secret(state, seat)
    context.check_guards(move, state.round)
    word, lexicon = secret_word(move.word, context.language), context.language.lexicon
    if state.options.secrets == "everyday" and word not in lexicon.everyday and word not in lexicon.listed:
        raise PartyReason.NOT_EVERYDAY(word=word)
    return e.SecretSet(seat, word, lexicon.is_rare(word), context.by_bot)


def _guess(state: PartyState, seat: Seat, move: m.Guess, context: Context) -> e.Guessed:
    index = state.side_of(seat)
    if index is None or state.secret is None or not state.may_guess(index):
        raise _why_no_guess(state, index)
    _check_row(state, index, move, context)
    by_hand = state.options.review == "host"
    word = (spelled if by_hand else guess_word)(move.word, context.language)
    if state.options.hard:
        required_by(state.sides[index].clues).check(word)
    tiles = None if by_hand and word != state.secret else tiles_for(word, state.secret)
    return e.Guessed(seat, index, word, tiles, context.by_bot)


def _give_up(state: PartyState, seat: Seat, move: m.GiveUp, context: Context) -> e.GaveUp:
    index = state.side_of(seat)
    if index is None or index == state.host or state.phase != "guessing" or state.sides[index].done:
        raise _why_no_guess(state, index)
    context.check_guards(move, state.round)
    return e.GaveUp(seat, index)


def _propose(state: PartyState, seat: Seat, move: m.Propose, context: Context) -> e.Proposed:
    index = state.side_of(seat)
    if index is None or len(state.sides[index].seats) == 1:
        raise PartyReason.NO_TEAMMATE()
    if state.phase != ("secret" if index == state.host else "guessing") or state.sides[index].done:
        raise PartyReason.NOTHING_TO_PROPOSE()
    _check_row(state, index, move, context)
    return e.Proposed(seat, index, spelled(move.word, context.language))


def _check_row(state: PartyState, index: int, move: m.Guess | m.Propose, context: Context) -> None:
    context.check_guards(move, state.round)
    if move.row not in (None, len(state.sides[index].rows)):
        raise PartyReason.BOARD_CHANGED()


def _why_no_guess(state: PartyState, index: int | None) -> Refusal:
    if index is None or index == state.host:
        return PartyReason.NOT_GUESSING()
    if state.phase != "guessing":
        return PartyReason.HOST_CHOOSING() if state.phase == "secret" else PartyReason.ROUND_OVER()
    if state.sides[index].gave_up:
        return PartyReason.GAVE_UP()
    if state.sides[index].pending:
        return PartyReason.AWAITING_REVIEW()
    return PartyReason.ALREADY_FOUND() if state.sides[index].solved else PartyReason.NO_ROWS_LEFT()


def _side_named(state: PartyState, index: int) -> Side:
    if index >= len(state.sides):
        raise PartyReason.NO_SUCH_SIDE(side=index)
    return state.sides[index]


def _awaiting_review(state: PartyState, seat: Seat, move: m.Review | m.Challenge, context: Context) -> str:
    side = _side_named(state, move.side)
    _check_hosting(state, seat)
    word = side.rows[-1].word if side.pending else None
    if word is None:
        raise PartyReason.NO_GUESS_WAITING()
    context.check_guards(move, state.round)
    other_word = move.word is not None and context.language.spell(move.word) != word
    if other_word or move.row not in (None, len(side.rows) - 1):
        raise PartyReason.OTHER_GUESS_WAITING()
    return word


def _challenge(state: PartyState, seat: Seat, move: m.Challenge, context: Context) -> e.Challenged:
    word = _awaiting_review(state, seat, move, context)
    fault = context.language.lexicon.guess_fault(word)
    return e.Challenged(seat, move.side, word, fault and refusal_for(word, fault).message, fault)


def _review(state: PartyState, seat: Seat, move: m.Review, context: Context) -> e.Reviewed:
    length = context.language.word_length
    if len(move.tiles) != length:
        raise PartyReason.TILE_COUNT(length=length)
    # The secret itself never waits for review, so a row of greens is always wrong.
    if move.tiles == all_green(length):
        raise PartyReason.ALL_GREEN()
    word = _awaiting_review(state, seat, move, context)
    assert state.secret is not None
    return e.Reviewed(seat, move.side, move.tiles, wrong=not tiles_fit(word, state.secret, move.tiles))


def _correct(state: PartyState, seat: Seat, move: m.Correct, context: Context) -> e.Corrected:
    side = _side_named(state, move.side)
    _check_hosting(state, seat)
    if side.solved:
        raise PartyReason.BOARD_SOLVED()
    if side.gave_up:
        raise PartyReason.BOARD_GIVEN_UP()
    if move.row >= len(side.rows) or not side.rows[move.row].wrong:
        raise PartyReason.ROW_IS_RIGHT()
    context.check_guards(move, state.round)
    return _correction(state, seat, move.side, move.row)


def _correction(state: PartyState, by: Seat | None, index: int, row: int) -> e.Corrected:
    word = state.sides[index].rows[row].word
    assert word is not None
    assert state.secret is not None
    return e.Corrected(by, index, row, tiles_for(word, state.secret))
