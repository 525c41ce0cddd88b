"""Choosing a clue: the opening that gives least away, and the question that best serves its asker."""

from random import Random
from typing import NamedTuple

import numpy as np

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import mask_of
from wordroom.games.wordde.ai.forecast import Forecast
from wordroom.games.wordde.ai.vocabulary import Vocabulary
from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.scoring import AGENT_POINTS, ROGUE_POINTS
from wordroom.games.wordde.view import WordDeView

OPENINGS = 12
"""How many of the quietest openings to choose among, so that the choice itself says little."""

# Every word is tried on a rough spread of deals, and the most promising for each target on a fine one.
ROUGH_SPREAD = 256
FINE_SPREAD = 1024
SHORTLIST = 96

# The expert's weights, all in bits, found by playing seeded games.
BITS_PER_POINT = {1: 0.1, 2: 0.1, 3: 0.1, 4: 0.15, 5: 0.25, 6: 1.0}
"""By round. Early on any knowledge will come in useful; by the end only what changes an answer does."""
OWN_LETTER_COST = 0.1
"""One's own letter teaches one nothing, but the others learn from it."""
SUSPECT_BONUS = 0.5
"""Draws to the shortlist the letters that may be either rogue or the target's."""


class Question(NamedTuple):
    target: Seat
    word: str


def quiet_opening(view: WordDeView, words: Vocabulary, rng: Random) -> str:
    """A word with a count of one, the least surprising, and with common letters that would be asked about anyway."""
    spellings = words.spellings()
    commonness = np.bincount(spellings.ravel())[spellings].sum(axis=0)
    held = np.bitwise_count(words.masks & mask_of(view.hand or "", words.pack))
    fewest = np.flatnonzero(held == held.min())
    quietest = fewest[np.argsort(-commonness[fewest], kind="stable")[:OPENINGS]]
    return str(rng.choice(words.words[quietest].tolist()))


def most_telling(known: Deduction, words: Vocabulary, rng: Random) -> Question:
    """The question whose count is hardest to foresee."""
    forecast = Forecast(known, ROUGH_SPREAD, rng)
    spellings = words.spellings()
    targets = _targets(known, rng)
    bits = np.array([forecast.bits(forecast.split(target, spellings)) for target in targets])
    target, word = np.unravel_index(bits.argmax(), bits.shape)
    return Question(targets[target], str(words.words[word]))


def best_question(view: WordDeView, known: Deduction, words: Vocabulary, rng: Random) -> Question:
    """The question that tells most about the letters that will score, and least about one's own."""
    rough, fine = Forecast(known, ROUGH_SPREAD, rng), Forecast(known, FINE_SPREAD, rng)
    spellings = words.spellings()
    cost = OWN_LETTER_COST * np.bitwise_count(words.masks & mask_of(view.hand or "", words.pack))
    stakes = _stakes(view.round, known)
    in_no_hand = known.holdings[ROGUE_ROW] / known.deals
    worths = {}
    for target in _targets(known, rng):
        suspects = np.append(np.minimum(in_no_hand, known.chances[target]), 0)[spellings].sum(axis=0)
        promise = rough.bits(rough.split(target, spellings)) + SUSPECT_BONUS * suspects - cost
        shortlist = np.argsort(-promise, kind="stable")[:SHORTLIST]
        split = fine.split(target, spellings[:, shortlist])
        points = sum(stake * fine.sharpening(split, row) for row, stake in stakes.items())
        worth = fine.bits(split) + BITS_PER_POINT[view.round] * points - cost[shortlist]
        worths[Question(target, str(words.words[shortlist[worth.argmax()]]))] = worth.max()
    return max(worths, key=worths.__getitem__)


def _targets(known: Deduction, rng: Random) -> list[Seat]:
    """The opponents, shuffled so that a tie favours no seat."""
    return rng.sample(list(known.evidence.tallies), len(known.evidence.tallies))


def _stakes(this_round: int, known: Deduction) -> dict[str, float]:
    """For each row, the points still to be had for placing a letter in it."""
    for_a_rogue = sum(points for round_, points in ROGUE_POINTS.items() if round_ >= this_round)
    return {ROGUE_ROW: for_a_rogue * ROGUES / known.left_over, **dict.fromkeys(known.evidence.tallies, AGENT_POINTS)}
