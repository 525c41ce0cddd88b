"""The analysis of a finished game. It has a part for each side in each round: a board, or the Host's word."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Literal

from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.game import Seat
from wordroom.games.party import report as r
from wordroom.games.party.ai.candidates import Candidates, candidates_from, legal_secrets
from wordroom.games.party.ai.figures import after_guess, figures_for, solver_guess
from wordroom.games.party.ai.guessers import Guesser
from wordroom.games.party.ai.history import Play, Round, rounds_of, sides_drawn
from wordroom.games.party.ai.moments import moments_of
from wordroom.games.party.events import PartyEvent
from wordroom.games.party.rules import MISS_SCORE
from wordroom.games.party.state import ROWS
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import Language

Part = r.PartyBoardReport | r.PartySecretReport

PAR_GAMES = 60
NEIGHBOURS_SHOWN = 8
DIFFICULTIES: tuple[Literal["gentle", "fair", "tough", "fiendish"], ...] = ("gentle", "fair", "tough", "fiendish")
PARS_BETWEEN_DIFFICULTIES = (3.6, 4.1, 4.6)


def count_parts(events: Sequence[PartyEvent]) -> int:
    return len(sides_drawn(events).sides) ** 2


def analyse_part(events: Sequence[PartyEvent], part: int, language: Language) -> Part:
    drawn = sides_drawn(events)
    host, side = divmod(part, len(drawn.sides))
    played = rounds_of(events)[host]
    secrets = _secrets_including(played.secret, drawn.options.secrets, language)
    if side == host:
        return _secret_report(played, secrets, language)
    return _board_report(played, side, secrets, language)


def report(game: FinishedGame[PartyEvent], parts: Sequence[Part]) -> r.PartyReport:
    drawn = sides_drawn(game.events)
    count = len(drawn.sides)
    rounds = []
    for host, played in enumerate(rounds_of(game.events)):
        secret = parts[host * count + host]
        assert isinstance(secret, r.PartySecretReport)
        boards = [part for part in parts[host * count : (host + 1) * count] if isinstance(part, r.PartyBoardReport)]
        rounds.append(r.PartyRoundReport(host + 1, host, played.end_event, secret, tuple(boards)))
    sides = tuple(
        _side_report(game, seats, [board for played in rounds for board in played.boards if board.side == side])
        for side, seats in enumerate(drawn.sides)
    )
    fast = drawn.options.fast
    return r.PartyReport(moments_of(game, sides, rounds, fast=fast), fast, sides, tuple(rounds), r.PartyReport.VERSION)


@lru_cache(maxsize=4)
def _secrets_including(secret: str, kind: str, language: Language) -> Candidates:
    """The dictionary may have changed since the game, but its secret was possible then."""
    secrets = legal_secrets(language, kind)
    return (
        secrets if secret in secrets.words else candidates_from(frozenset([secret, *secrets.words.tolist()]), language)
    )


def _side_report(
    game: FinishedGame[PartyEvent], seats: tuple[Seat, ...], boards: Sequence[r.PartyBoardReport]
) -> r.PartySideReport:
    rows = [row for board in boards for row in board.rows]
    guessers = []
    for mover in (Mover(seat, stand_in) for seat in seats for stand_in in (False, None, True)):
        own = [row for row in rows if row.by and game.mover(row.event, row.by) == mover]
        skill, luck = _skill_and_luck(own)
        if skill is not None:
            guessers.append(r.PartyGuesserReport(mover, len(_judged(own)), skill, luck))
    total = sum(board.score for board in boards)
    won = any(seat in game.winners for seat in seats)
    return r.PartySideReport(seats, game.teams.get(seats[0]), total, won, *_skill_and_luck(rows), tuple(guessers))


def _board_report(played: Round, side: int, secrets: Candidates, language: Language) -> r.PartyBoardReport:
    board = played.boards[side]
    rows = tuple(_row_report(play, played.secret, secrets, language) for play in board.plays)
    solved = any(play.word == played.secret for play in board.standing)
    return r.PartyBoardReport(side, solved, len(board.standing), played.scores[side] or 0, rows, *_skill_and_luck(rows))


def _row_report(play: Play, secret: str, secrets: Candidates, language: Language) -> r.PartyRowReport:
    figures = None
    if play.word and play.fate != "challenged":
        left = secrets
        for earlier in play.above:
            left = after_guess(left, earlier.word, secret) if earlier.word else left
        rows_left = ROWS - len(play.above)
        figures = figures_for(play.word, secret, left, rows_left, solver_guess(left, secrets, rows_left, language))
    return r.PartyRowReport(
        event=play.event,
        row=len(play.above),
        by=play.by,
        word=play.word,
        tiles=play.tiles,
        true_tiles=tiles_for(play.word, secret) if play.word else None,
        fate=play.fate,
        wrong=play.wrong,
        corrected=play.corrected,
        misled=play.misled,
        in_dictionary=play.fate != "challenged"
        and (play.word in (None, secret) or play.word in language.lexicon.guesses),
        figures=figures,
    )


def _judged(rows: Iterable[r.PartyRowReport]) -> list[r.PartyGuessFigures]:
    return [row.figures for row in rows if row.figures and row.fate == "stood" and not row.misled]


def _skill_and_luck(rows: Iterable[r.PartyRowReport]) -> tuple[int | None, int | None]:
    judged = _judged(rows)
    skills = [figures.skill for figures in judged]
    lucks = [figures.luck for figures in judged if figures.luck is not None]
    return round(fmean(skills)) if skills else None, round(fmean(lucks)) if lucks else None


def _secret_report(played: Round, secrets: Candidates, language: Language) -> r.PartySecretReport:
    secret = played.secret
    # Seeded by the word, so that it has the same par in every game.
    par = round(Guesser("normal", secrets, language, Random(secret)).mean_score(secret, PAR_GAMES), 1)
    boards = [board.standing for board in played.boards.values()]
    found = [len(rows) for rows in boards if rows and rows[-1].word == secret]
    missed = [
        MISS_SCORE for rows in boards if len(rows) == ROWS and rows[-1].fate == "stood" and rows[-1].word != secret
    ]
    return r.PartySecretReport(
        event=played.secret_event,
        word=secret,
        familiarity=_familiarity(secret, language),
        difficulty=DIFFICULTIES[bisect(PARS_BETWEEN_DIFFICULTIES, par)],
        par=par,
        table_mean=round(fmean(found + missed), 2) if found or missed else None,
        found_by=len(found),
        solver_path=tuple(Guesser("expert", secrets, language, Random(secret)).play(secret)),
        neighbours=_neighbours(secret, secrets),
    )


def _familiarity(word: str, language: Language) -> Literal["everyday", "familiar", "rare", "unlisted"]:
    if word not in language.lexicon.secrets:
        return "unlisted"
    if word in language.lexicon.everyday:
        return "everyday"
    return "rare" if language.lexicon.is_rare(word) else "familiar"


def _neighbours(secret: str, secrets: Candidates) -> tuple[str, ...]:
    letters_of = secrets.encoding.letters_of
    differences = (letters_of(secrets.words.tolist()) != letters_of([secret])).sum(axis=1)
    return tuple(secrets.words[(differences == 1) & secrets.well_known][:NEIGHBOURS_SHOWN].tolist())
