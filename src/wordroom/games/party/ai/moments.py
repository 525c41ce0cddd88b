"""The two or three moments that a game of Word Party will be remembered for."""

from collections.abc import Iterator, Sequence
from math import log2
from typing import NamedTuple

from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.party import moment_kinds as k
from wordroom.games.party.events import PartyEvent, SecretSet
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.report import PartyBoardReport, PartyRoundReport, PartyRowReport, PartySideReport
from wordroom.games.party.scoring import MISS_SCORE
from wordroom.games.party.state import ROWS

Game = FinishedGame[PartyEvent]
Sides = Sequence[PartySideReport]
Rounds = Sequence[PartyRoundReport]

HIGHLIGHTS = 2
MANY_WORDS = 10
FINE_SKILL = 90
GOOD_LUCK = 80
NEIGHBOURS_TOLD = 3
# What the winners did had more to do with the result, and people care more for their own moves than a stand-in's.
WINNERS_BONUS = 1.5
STAND_IN_PENALTY = 3
COMEBACK_INTEREST = 5  # of a find on the last row, or after a correction
# Told of the side that came last in a crowd, these would only point at it.
UNFLATTERING = (k.PartyNearMiss, k.PartyLastRow, k.PartyLuckyGuess)
CROWD = 3


class Highlight(NamedTuple):
    interest: float  # roughly, how surprising it was, in bits
    moment: k.PartyMoment


def moments_of(game: Game, sides: Sides, rounds: Rounds, options: PartyOptions) -> tuple[k.PartyMoment, ...]:
    """How the game was settled, and the best two highlights of different kinds."""
    spared = _last_placed(sides) if options.race else set()
    highlights = [_toughest_word(game, rounds, fast=options.fast)]
    for played in rounds:
        for board in played.boards:
            for by, (interest, moment) in _board_highlights(game, board, played.secret.word):
                if board.side in spared and isinstance(moment, UNFLATTERING):
                    continue
                bonus = WINNERS_BONUS * sides[board.side].won - STAND_IN_PENALTY * bool(by.stand_in)
                highlights.append(Highlight(interest + bonus, moment))
    best_of_kind: dict[type, k.PartyMoment] = {}
    for _, moment in sorted(highlights, key=lambda highlight: -highlight.interest):
        best_of_kind.setdefault(type(moment), moment)
    chosen = [*list(best_of_kind.values())[:HIGHLIGHTS], _result(game, sides, rounds, fast=options.fast)]
    return tuple(sorted(chosen, key=lambda moment: moment.event))


def _last_placed(sides: Sides) -> set[int]:
    places = [side.place for side in sides if side.place]
    last = max(places) if len(places) >= CROWD else None
    return {index for index, side in enumerate(sides) if last and side.place == last and not side.won}


def _guesser(game: Game, row: PartyRowReport) -> Mover:
    assert row.by is not None
    return game.mover(row.event, row.by)


def _result(game: Game, sides: Sides, rounds: Rounds, *, fast: bool) -> k.PartyMoment:
    totals = {index: side.total for index, side in enumerate(sides) if side.ranked}
    best = (max if fast else min)(totals.values())
    winners = tuple(index for index, side in enumerate(sides) if side.won)
    if gone := tuple(index for index, total in totals.items() if total == best and index not in winners):
        return k.PartyLeaderLeft(gone, winners, event=rounds[-1].end_event)
    if len(totals) == 1:
        found = sum(played.secret.found_by for played in rounds)
        return k.PartySolo(winners[0], found, len(rounds), best, event=rounds[-1].end_event)
    if len(winners) > 1:
        return k.PartyTied(winners, best, event=rounds[-1].end_event)
    return _deciding_round(game, winners[0], sides, rounds, fast=fast)


def _deciding_round(game: Game, winner: int, sides: Sides, rounds: Rounds, *, fast: bool) -> k.PartyWon:
    margin, second = min(
        (abs(side.total - sides[winner].total), index)
        for index, side in enumerate(sides)
        if side.ranked and index != winner
    )

    def board_of(side: int, played: PartyRoundReport) -> PartyBoardReport | None:
        return next((board for board in played.boards if board.side == side), None)

    def gain(played: PartyRoundReport, own: PartyBoardReport) -> tuple[bool, int]:
        """Against the runner-up on the same word or, if they set it, on the winner's."""
        theirs = board_of(second, played) or board_of(second, rounds[winner])
        assert theirs is not None
        return own.solved, own.score - theirs.score if fast else theirs.score - own.score

    # Of equal gains the last is the one that settled it. Nobody wins alone without finding a word.
    guessed = [(played, board) for played in reversed(rounds) if (board := board_of(winner, played))]
    played, board = max(guessed, key=lambda pair: gain(*pair))
    by = _guesser(game, board.rows[-1])
    alone = sides[winner].team is None and by.stand_in is False
    row = None if fast else board.rows_used
    return k.PartyWon(winner, by, alone, played.secret.word, played.round, row, margin, event=played.end_event)


def _toughest_word(game: Game, rounds: Rounds, *, fast: bool) -> Highlight:
    played = max(rounds, key=lambda played: (played.secret.table_mean or MISS_SCORE, played.secret.par))
    secret = played.secret
    chosen = game.events[secret.event]
    assert isinstance(chosen, SecretSet)
    solved = [board for board in played.boards if board.solved]
    moment = k.PartyToughestWord(
        by=game.mover(secret.event, chosen.by) if chosen.by else None,
        word=secret.word,
        finders=tuple(_guesser(game, board.rows[-1]) for board in solved),
        boards=len(played.boards),
        missed=any(not board.solved and not (fast and board.ending == "cut_short") for board in played.boards),
        last_row=max((board.rows_used for board in solved), default=None),
        neighbours=secret.neighbours[:NEIGHBOURS_TOLD] if len(secret.neighbours) >= NEIGHBOURS_TOLD else (),
        event=secret.event,
    )
    return Highlight(2 * ((secret.table_mean or MISS_SCORE) - 3), moment)


def _board_highlights(game: Game, board: PartyBoardReport, secret: str) -> Iterator[tuple[Mover, Highlight]]:
    standing = [row for row in board.rows if row.word and row.fate == "stood"]
    for row in standing:
        by = _guesser(game, row)
        if highlight := _guess_highlight(row, by, secret):
            yield by, highlight
    mended = next((row.word for row in standing if row.corrected), None)
    if mended and board.solved and any(row.fate == "erased" for row in board.rows):
        by = _guesser(game, standing[-1])
        yield by, Highlight(COMEBACK_INTEREST, k.PartySecondChance(by, secret, mended, event=standing[-1].event))


def _guess_highlight(row: PartyRowReport, by: Mover, secret: str) -> Highlight | None:
    figures, word, event = row.figures, row.word, row.event
    if figures is None or word is None:
        return None
    before, after = figures.words_before, figures.words_after
    bits = log2(before / after)
    last_row = row.row == ROWS - 1
    lucky = (figures.luck or 0) >= GOOD_LUCK
    if word == secret:
        if row.row == 0:
            return Highlight(20, k.PartyFirstRow(by, word, event=event))
        if before >= MANY_WORDS and lucky:
            return Highlight(2 + bits, k.PartyLongShot(by, word, before, event=event))
        if last_row:
            return Highlight(COMEBACK_INTEREST, k.PartyLastRow(by, word, event=event))
    elif last_row and figures.could_win:
        return Highlight(6 - log2(before) / 2, k.PartyNearMiss(by, word, secret, event=event))
    elif not last_row and not row.misled and before >= MANY_WORDS and after <= 3:
        if row.row > 0 and figures.skill >= FINE_SKILL:
            return Highlight(bits, k.PartySharpGuess(by, word, before, after, event=event))
        if lucky:
            return Highlight(bits - 1, k.PartyLuckyGuess(by, word, before, after, event=event))
    return None
