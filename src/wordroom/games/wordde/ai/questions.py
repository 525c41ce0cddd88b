"""Choosing a clue: the opening that gives least away, and the question that tells most."""

from random import Random
from typing import NamedTuple

import numpy as np

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import mask_of
from wordroom.games.wordde.ai.forecast import Forecast
from wordroom.games.wordde.ai.vocabulary import Vocabulary
from wordroom.games.wordde.view import WordDeView

OPENINGS = 12
"""How many of the quietest openings to choose among, so that the choice itself says little."""

SPREAD = 256
"""How many deals each word is tried on."""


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
    forecast = Forecast(known, SPREAD, rng)
    spellings = words.spellings()
    targets = shuffled_targets(known, rng)
    bits = np.array([forecast.bits(forecast.split(target, spellings)) for target in targets])
    target, word = np.unravel_index(bits.argmax(), bits.shape)
    return Question(targets[target], str(words.words[word]))


def shuffled_targets(known: Deduction, rng: Random) -> list[Seat]:
    """The opponents, shuffled so that a tie favours no seat."""
    return rng.sample(list(known.evidence.tallies), len(known.evidence.tallies))
