"""The two or three moments that a game of Word Party will be remembered for."""

from collections.abc import Iterator, Mapping, Sequence
from math import log2
from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.games.moment import Moment
from wordroom.games.party.report import PartyBoardReport, PartyRoundReport, PartyRowReport, PartySideReport
from wordroom.games.party.rules import MISS_SCORE
from wordroom.games.party.state import ROWS

HIGHLIGHTS = 2
MANY_WORDS = 10
FINE_SKILL = 90
GOOD_LUCK = 80


class Highlight(NamedTuple):
    interest: float  # roughly, how surprising it was, in bits
    moment: Moment


def moments_of(
    sides: Sequence[PartySideReport], rounds: Sequence[PartyRoundReport], names: Mapping[Seat, str], *, fast: bool
) -> tuple[Moment, ...]:
    """How the game was settled, and the best two highlights of different kinds."""
    highlights = [_hardest_word(sides, rounds, fast=fast)]
    for played in rounds:
        for board in played.boards:
            # What the winners did had more to do with the result.
            bonus = 1.5 if sides[board.side].won else 0
            for interest, moment in _board_highlights(played, board, sides[board.side].name, names):
                highlights.append(Highlight(interest + bonus, moment))
    best_of_kind: dict[str, Moment] = {}
    for _, moment in sorted(highlights, key=lambda highlight: -highlight.interest):
        best_of_kind.setdefault(moment.title, moment)
    chosen = [*list(best_of_kind.values())[:HIGHLIGHTS], _result(sides, rounds, fast=fast)]
    return tuple(sorted(chosen, key=lambda moment: moment.event))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}s" if number != 1 else f"one {noun}"


def _listed(names: Sequence[str]) -> str:
    # A pair's own "and" would blur into the list's.
    joint = ", and " if any(" and " in name for name in names) else " and "
    return names[0] if len(names) == 1 else ", ".join(names[:-1]) + joint + names[-1]


def _result(sides: Sequence[PartySideReport], rounds: Sequence[PartyRoundReport], *, fast: bool) -> Moment:
    winners = [side for side in sides if side.won]
    if len(winners) > 1:
        text = f"{_listed([side.name for side in winners])} finished level on {_count(winners[0].total, 'point')}"
        return Moment(rounds[-1].end_event, "Honours even", f"{text}, and share the win.")
    winner = sides.index(winners[0])
    second = min((side for side in sides if not side.won), key=lambda side: abs(side.total - winners[0].total))
    margin = f"won by {_count(abs(second.total - winners[0].total), 'point')}"

    def board_of(side: int, played: PartyRoundReport) -> PartyBoardReport | None:
        return next((board for board in played.boards if board.side == side), None)

    def gain(played: PartyRoundReport, own: PartyBoardReport) -> tuple[bool, int]:
        """Against the runner-up on the same word or, if they set it, on the winner's."""
        theirs = board_of(sides.index(second), played) or board_of(sides.index(second), rounds[winner])
        assert theirs is not None
        return own.solved, own.score - theirs.score if fast else theirs.score - own.score

    # Of equal gains the last is the one that settled it. Nobody wins alone without finding a word.
    guessed = [(played, board) for played in reversed(rounds) if (board := board_of(winner, played))]
    played, board = max(guessed, key=lambda pair: gain(*pair))
    how = "first" if fast else f"in {_count(board.rows_used, 'row')}"
    text = f"{winners[0].name} found {played.secret.word} {how} in round {played.round}, and {margin}."
    return Moment(played.end_event, "Where it was won", text)


def _hardest_word(sides: Sequence[PartySideReport], rounds: Sequence[PartyRoundReport], *, fast: bool) -> Highlight:
    played = max(rounds, key=lambda played: (played.secret.table_mean or MISS_SCORE, played.secret.par))
    secret = played.secret
    if not secret.found_by:
        outcome = "and nobody found it"
    elif secret.found_by < len(played.boards) and not fast:
        outcome = f"and only {_listed([sides[board.side].name for board in played.boards if board.solved])} found it"
    else:
        slowest = max(board.rows_used for board in played.boards if board.solved)
        outcome = f"which took {'up to ' * (secret.found_by > 1)}{_count(slowest, 'row')} to find"
    text = f"{sides[played.host].name} chose {secret.word}, {outcome}."
    if len(secret.neighbours) >= 3:
        text += f" It hides among {_listed(secret.neighbours[:3])}."
    return Highlight(2 * ((secret.table_mean or MISS_SCORE) - 3), Moment(secret.event, "The toughest word", text))


def _board_highlights(
    played: PartyRoundReport, board: PartyBoardReport, side_name: str, names: Mapping[Seat, str]
) -> Iterator[Highlight]:
    for row in board.rows:
        if row.by and row.fate == "stood" and (highlight := _guess_highlight(row, played.secret.word, names[row.by])):
            yield highlight
    mended = [row for row in board.rows if row.corrected and row.fate == "stood"]
    if mended and board.solved and any(row.fate == "erased" for row in board.rows):
        text = f"Once the tiles on {mended[0].word} were put right, {side_name} went on to find {played.secret.word}."
        yield Highlight(5, Moment(board.rows[-1].event, "A second chance", text))


def _guess_highlight(row: PartyRowReport, secret: str, name: str) -> Highlight | None:
    figures = row.figures
    if figures is None:
        return None

    def highlight(interest: float, title: str, text: str) -> Highlight:
        return Highlight(interest, Moment(row.event, title, text))

    before, after = _count(figures.words_before, "word"), figures.words_after
    bits = log2(figures.words_before / figures.words_after)
    last_row = row.row == ROWS - 1
    if row.word == secret:
        if row.row == 0:
            return highlight(20, "First time!", f"{name} found {secret} with the very first guess.")
        if figures.words_before >= MANY_WORDS and (figures.luck or 0) >= GOOD_LUCK:
            return highlight(2 + bits, "Out of the blue", f"{name} picked {secret} when {before} still fitted.")
        if last_row:
            return highlight(5, "In the nick of time", f"{name} found {secret} on the very last row.")
    elif last_row and figures.could_win:
        text = f"{name} tried {row.word} on the last row. It fitted every tile, but the word was {secret}."
        return highlight(6 - log2(figures.words_before) / 2, "So close", text)
    elif not last_row and not row.misled and figures.words_before >= MANY_WORDS and figures.words_after <= 3:
        if row.row > 0 and figures.skill >= FINE_SKILL:
            return highlight(bits, "A sharp guess", f"{name} played {row.word}, and cut {before} down to {after}.")
        if (figures.luck or 0) >= GOOD_LUCK:
            return highlight(bits - 1, "A lucky break", f"{name} tried {row.word}, and {before} fell to just {after}.")
    return None
