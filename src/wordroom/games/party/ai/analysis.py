"""The analysis of a finished game. Each round has a part for its secret, and then one for each board."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Literal

from msgspec.structs import replace

from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.game import Seat
from wordroom.games.party import report as r
from wordroom.games.party.ai.candidates import Candidates, candidates_from, legal_secrets
from wordroom.games.party.ai.figures import figures_for, solver_guess
from wordroom.games.party.ai.guessers import Guesser
from wordroom.games.party.ai.history import Play, Round, round_of, sides_drawn
from wordroom.games.party.ai.moments import moments_of
from wordroom.games.party.events import PartyEvent, SidesDrawn
from wordroom.games.party.hard_mode import required_by
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.scoring import MISS_SCORE, places
from wordroom.games.party.state import ROWS
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import Language

Part = r.PartyBoardReport | r.PartySecretReport

# Up to so many boards, the whole analysis comes too soon for a preview to be of use.
FEW_BOARDS = 16
PAR_GAMES = 60
NEIGHBOURS_SHOWN = 8
DIFFICULTIES: tuple[Literal["gentle", "fair", "tough", "fiendish"], ...] = ("gentle", "fair", "tough", "fiendish")
PARS_BETWEEN_DIFFICULTIES = (3.6, 4.1, 4.6)


def count_parts(events: Sequence[PartyEvent]) -> int:
    rounds, boards = _size(sides_drawn(events))
    return rounds * (1 + boards)


def preview_parts(events: Sequence[PartyEvent], seat: Seat) -> list[int]:
    """The secrets, and this seat's own boards."""
    drawn = sides_drawn(events)
    rounds, boards = _size(drawn)
    own = next((side for side, seats in enumerate(drawn.sides) if seat in seats), None)
    if own is None or rounds * boards <= FEW_BOARDS:
        return []
    parts = []
    for index in range(rounds):
        host = drawn.options.host_in(index + 1, len(drawn.sides))
        guessers = [side for side in range(len(drawn.sides)) if side != host]
        parts.append(index * (1 + boards))
        if own in guessers:
            parts.append(parts[-1] + 1 + guessers.index(own))
    return parts


def analyse_part(events: Sequence[PartyEvent], part: int, language: Language) -> Part:
    drawn = sides_drawn(events)
    index, slot = divmod(part, 1 + _size(drawn)[1])
    played = round_of(events, index + 1)
    secrets = _secrets_including(played.secret, drawn.options.secrets, language)
    if slot == 0:
        return _secret_report(played, secrets, drawn.options, language)
    return _board_report(played, list(played.boards)[slot - 1], secrets, drawn.options, language)


def report(game: FinishedGame[PartyEvent], parts: Sequence[Part]) -> r.PartyReport:
    whole = preview(game, parts)
    return replace(whole, moments=moments_of(game, whole.sides, whole.rounds, sides_drawn(game.events).options))


def preview(game: FinishedGame[PartyEvent], parts: Sequence[Part]) -> r.PartyReport:
    """The report without moments, from every secret's part and any of the boards', in order."""
    drawn = sides_drawn(game.events)
    options = drawn.options
    rounds: list[r.PartyRoundReport] = []
    totals = [0] * len(drawn.sides)
    for part in parts:
        if isinstance(part, r.PartySecretReport):
            played = round_of(game.events, len(rounds) + 1)
            rounds.append(r.PartyRoundReport(played.number, played.host, played.end_event, part, ()))
            totals = [total + (score or 0) for total, score in zip(totals, played.scores, strict=True)]
        else:
            rounds[-1] = replace(rounds[-1], boards=(*rounds[-1].boards, part))
    ranked = {side: totals[side] for side in options.ranked(len(drawn.sides))}
    winners = [side for side in ranked if any(seat in game.winners for seat in drawn.sides[side])]
    placed = places(ranked, fast=options.fast, winners=winners)
    sides = []
    for side, seats in enumerate(drawn.sides):
        rows = [row for played in rounds for board in played.boards if board.side == side for row in board.rows]
        skill, luck = _skill_and_luck(rows)
        sides.append(
            r.PartySideReport(
                seats=seats,
                team=game.teams.get(seats[0]),
                total=totals[side],
                won=side in winners,
                ranked=side in ranked,
                place=placed.get(side),
                skill=skill,
                luck=luck,
                guessers=_guesser_reports(game, seats, rows),
            )
        )
    return r.PartyReport((), options.fast, options.hard, tuple(sides), tuple(rounds), r.PartyReport.VERSION)


def _size(drawn: SidesDrawn) -> tuple[int, int]:
    """How many rounds there were, and how many boards in each."""
    sides = len(drawn.sides)
    return drawn.options.round_count(sides), sides if drawn.options.host == "computer" else sides - 1


@lru_cache(maxsize=32)
def _secrets_including(secret: str, kind: str, language: Language) -> Candidates:
    """The secret was possible, even if it came from the room's list or has since left the dictionary."""
    secrets = legal_secrets(language, kind)
    return (
        secrets if secret in secrets.words else candidates_from(frozenset([secret, *secrets.words.tolist()]), language)
    )


def _guesser_reports(
    game: FinishedGame[PartyEvent], seats: tuple[Seat, ...], rows: Sequence[r.PartyRowReport]
) -> tuple[r.PartyGuesserReport, ...]:
    guessers = []
    for mover in (Mover(seat, stand_in) for seat in seats for stand_in in (False, None, True)):
        own = [row for row in rows if row.by and game.mover(row.event, row.by) == mover]
        skill, luck = _skill_and_luck(own)
        if skill is not None:
            guessers.append(r.PartyGuesserReport(mover, len(_judged(own)), skill, luck))
    return tuple(guessers)


def _board_report(
    played: Round, side: int, secrets: Candidates, options: PartyOptions, language: Language
) -> r.PartyBoardReport:
    board, ending = played.boards[side], played.ending(side)
    rows = tuple(_row_report(play, played.secret, secrets, options, language) for play in board.plays)
    score = played.scores[side] or 0
    return r.PartyBoardReport(
        side, ending == "solved", ending, len(board.standing), score, rows, *_skill_and_luck(rows)
    )


def _row_report(
    play: Play, secret: str, secrets: Candidates, options: PartyOptions, language: Language
) -> r.PartyRowReport:
    figures = None
    if play.word and play.fate != "challenged":
        clues = [(earlier.word, tiles_for(earlier.word, secret)) for earlier in play.above if earlier.word]
        left = secrets.where(secrets.fit(clues)) if clues else secrets
        rows_left = ROWS - len(play.above)
        best = solver_guess(left, secrets, rows_left, language, required_by(clues) if options.hard else None)
        figures = figures_for(play.word, secret, left, rows_left, best)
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


def _secret_report(
    played: Round, secrets: Candidates, options: PartyOptions, language: Language
) -> r.PartySecretReport:
    secret = played.secret
    # Seeded by the word, so that it has the same par in every game.
    par = round(Guesser("normal", secrets, language, Random(secret)).mean_score(secret, PAR_GAMES), 1)
    endings = {side: played.ending(side) for side in played.boards}
    found = [len(played.boards[side].standing) for side, ending in endings.items() if ending == "solved"]
    # A board that fast mode cut short says nothing of the word.
    misses = ("missed", "gave_up", "cut_short") if played.stopped else ("missed", "gave_up")
    missed = [MISS_SCORE for ending in endings.values() if ending in misses]
    return r.PartySecretReport(
        event=played.secret_event,
        word=secret,
        familiarity=_familiarity(secret, language),
        difficulty=DIFFICULTIES[bisect(PARS_BETWEEN_DIFFICULTIES, par)],
        par=par,
        table_mean=round(fmean(found + missed), 2) if found or missed else None,
        found_by=len(found),
        solver_path=tuple(Guesser("expert", secrets, language, Random(secret), hard=options.hard).play(secret)),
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
