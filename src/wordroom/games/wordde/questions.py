"""Choosing a clue: the opening that gives least away, and the question that best serves its asker."""

from random import Random
from typing import NamedTuple

import numpy as np

from wordroom.games.game import Seat
from wordroom.games.wordde.deduction import Deduction
from wordroom.games.wordde.evidence import mask_of
from wordroom.games.wordde.forecast import Forecast, entropy, spell
from wordroom.games.wordde.view import WordDeView
from wordroom.games.wordde.vocabulary import Vocabulary

SPREAD = 512


class Question(NamedTuple):
    target: Seat
    word: str


def quiet_opening(view: WordDeView, words: Vocabulary, rng: Random) -> str:
    """A word with just one of the player's letters, since that is the count that surprises the table least."""
    held = np.bitwise_count(words.masks & mask_of(view.hand or ""))
    return str(rng.choice(words.words[held == held.min()].tolist()))


def most_telling(known: Deduction, words: Vocabulary, rng: Random) -> Question:
    """The question whose count is hardest to foresee."""
    forecast = Forecast(known, SPREAD, rng)
    spellings = spell(words.masks)
    targets: list[Seat] = rng.sample(list(known.evidence.tallies), len(known.evidence.tallies))
    bits = np.array([entropy(forecast.count_chances(forecast.split(target, spellings))) for target in targets])
    target, word = np.unravel_index(bits.argmax(), bits.shape)
    return Question(targets[target], str(words.words[word]))
