"""What a question might bring, for thousands of words at once, judged on a spread of the deals that fit.

A set of deals is a row of bits, one for each deal in the spread.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.deduction import Chances, Deduction, Masks
from wordroom.games.wordde.evidence import LETTERS
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.vocabulary import WORD_LENGTH

DealSets = NDArray[np.uint64]
Spellings = NDArray[np.intp]

_PLACES = np.arange(LETTERS, dtype=np.uint32)


def spell(masks: Masks) -> Spellings:
    """Five rows: each word's different letters as places in the alphabet, filled up with a letter that nobody holds."""
    rows = []
    for _ in range(WORD_LENGTH):
        lowest = masks & -masks
        rows.append(np.minimum(np.bitwise_count(lowest - 1), LETTERS))
        masks = masks ^ lowest
    return np.array(rows, np.intp)


class Forecast:
    def __init__(self, deduction: Deduction, size: int, rng: Random) -> None:
        self.deduction = deduction
        self.hands = deduction.sample(size, rng)
        left_over = deduction.evidence.unseen & ~np.bitwise_or.reduce(list(self.hands.values()))
        self.size = len(left_over)
        self._every_deal = _as_bits(np.ones((1, self.size), bool))
        self._holding = {row: _holding(masks) for row, masks in {ROGUE_ROW: left_over, **self.hands}.items()}

    def split(self, target: Seat, words: Spellings) -> DealSets:
        """For each count and word, the deals in which the target would give that count."""
        deals = np.zeros((WORD_LENGTH + 1, words.shape[1], self._every_deal.shape[1]), np.uint64)
        deals[0] = self._every_deal
        for met, letters in enumerate(words, 1):
            rising = deals[:met] & self._holding[target][letters]
            deals[:met] ^= rising
            deals[1 : met + 1] |= rising
        return deals

    def count_chances(self, split: DealSets) -> Chances:
        return _sizes(split) / self.size

    def letter_chances(self, split: DealSets, row: str) -> Chances:
        """For each count, word and letter, the letter's chance of being in the row once that count is heard."""
        return _sizes(split[:, :, None] & self._holding[row][:LETTERS]) / np.maximum(_sizes(split), 1)[:, :, None]

    def prior(self, row: str) -> Chances:
        return _sizes(self._holding[row][:LETTERS]) / self.size


def entropy(count_chances: Chances) -> Chances:
    """The bits that each word can be expected to bring."""
    bits: Chances = -(count_chances * np.log2(np.where(count_chances > 0, count_chances, 1))).sum(axis=0)
    return bits


def _holding(masks: Masks) -> DealSets:
    """For each letter, and last for one that nobody holds, the deals whose mask has it."""
    return _as_bits(masks >> np.arange(LETTERS + 1, dtype=np.uint32)[:, None] & 1 == 1)


def _as_bits(flags: NDArray[np.bool_]) -> DealSets:
    padded = np.zeros((len(flags), -(-flags.shape[1] // 64) * 64), bool)
    padded[:, : flags.shape[1]] = flags
    return np.packbits(padded, axis=1).view(np.uint64)


def _sizes(sets: DealSets) -> NDArray[np.float64]:
    sizes: NDArray[np.float64] = np.einsum("...i->...", np.bitwise_count(sets), dtype=np.float64)
    return sizes
