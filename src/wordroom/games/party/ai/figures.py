"""What one guess was worth, with skill and luck told apart."""

import numpy as np

from wordroom.games.party.ai import solver
from wordroom.games.party.ai.candidates import Candidates
from wordroom.games.party.ai.patterns import pattern_of
from wordroom.games.party.hard_mode import Required
from wordroom.games.party.report import PartyGuessFigures
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import Language

LIKELY_WORDS_SHOWN = 5
ROUNDING_ERROR = 1e-6


def after_guess(left: Candidates, guess: str, secret: str) -> Candidates:
    return left.where(left.fit([(guess, tiles_for(guess, secret))]))


def figures_for(guess: str, secret: str, left: Candidates, rows_left: int, best: str) -> PartyGuessFigures:
    """Judge a guess beside the solver's `best`. The secret must be among the candidates."""
    expected, best_expected = solver.expected_rows([guess, best], left, rows_left)
    wasted = solver.expected_rows_if_wasted(left, rows_left)
    skill = _skill(expected, best_expected, wasted)
    if skill == 100:
        best, best_expected = guess, expected
    after = after_guess(left, guess, secret)
    shown = after.words[~after.coarse | (after.words == secret)][:LIKELY_WORDS_SHOWN]
    return PartyGuessFigures(
        words_before=len(left),
        words_after=len(after),
        likely_after=() if guess == secret else tuple(shown.tolist()),
        could_win=guess in left.words,
        chance=round(float(np.average(left.words == guess, weights=left.weights)), 4),
        expected=round(expected, 2),
        best=best,
        best_expected=round(best_expected, 2),
        best_words_after=len(after_guess(left, best, secret)),
        skill=skill,
        luck=_luck(guess, secret, left) if len(left) > 1 else None,
    )


def solver_guess(
    left: Candidates, secrets: Candidates, rows_left: int, language: Language, required: Required | None
) -> str:
    if left is secrets and rows_left > 1 and (openers := solver.openers(language)):
        return openers[0]
    return solver.best_guess(left, rows_left, language, required)


def _skill(expected: float, best: float, wasted: float) -> int:
    if expected <= best + ROUNDING_ERROR:
        return 100
    return max(round(100 * (wasted - expected) / max(wasted - best, ROUNDING_ERROR)), 0)


def _luck(guess: str, secret: str, left: Candidates) -> int:
    """The chance that another secret would have left more words to find, with ties counting half."""
    patterns = left.patterns(guess)
    still_to_find = np.bincount(patterns, minlength=left.encoding.pattern_count)
    still_to_find[left.encoding.solved] = 0
    worse = np.sign(still_to_find[patterns] - still_to_find[pattern_of(tiles_for(guess, secret))])
    return round(50 + 50 * float(np.average(worse, weights=left.weights)))
