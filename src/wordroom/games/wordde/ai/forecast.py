"""What a question might bring, for thousands of words at once, judged on a spread of the deals that fit.

A set of deals is a row of bits, one for each deal in the spread.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Chances, Deduction, Masks
from wordroom.games.wordde.ai.vocabulary import Spellings
from wordroom.games.wordde.moves import ROGUE_ROW

DealSets = NDArray[np.uint64]


class Forecast:
    def __init__(self, deduction: Deduction, size: int, rng: Random) -> None:
        hands = deduction.sample(size, rng)
        left_over = deduction.evidence.unseen & ~np.bitwise_or.reduce(list(hands.values()))
        self._size = len(left_over)
        self._every_deal = _as_bits(np.ones((1, self._size), bool))
        agents = len(deduction.evidence.pack)
        self._holding = {row: _holding(masks, agents) for row, masks in {ROGUE_ROW: left_over, **hands}.items()}

    def split(self, target: Seat, words: Spellings) -> DealSets:
        """For each count and word, the deals in which the target would give that count."""
        deals = np.zeros((len(words) + 1, words.shape[1], self._every_deal.shape[1]), np.uint64)
        deals[0] = self._every_deal
        for met, letters in enumerate(words, 1):
            rising = deals[:met] & self._holding[target][letters]
            deals[:met] ^= rising
            deals[1 : met + 1] |= rising
        return deals

    def bits(self, split: DealSets) -> Chances:
        """What each word can be expected to bring: the entropy of its count."""
        chances = _sizes(split) / self._size
        bits: Chances = -(chances * np.log2(np.where(chances > 0, chances, 1))).sum(axis=0)
        return bits

    def sharpening(self, split: DealSets, row: str) -> Chances:
        """How far each word can be expected to move a row's chances: their variance, summed over the letters."""
        held = _sizes(self._holding[row])
        holding = self._holding[row][(held > 0) & (held < self._size)]
        deals = _sizes(split)
        after = _sizes(split[:, :, None] & holding) / np.maximum(deals, 1)[:, :, None]
        moves = ((after - _sizes(holding) / self._size) ** 2).sum(axis=2)
        sharpening: Chances = (deals * moves).sum(axis=0) / self._size
        return sharpening

    def hits(self, split: DealSets, row: str, named: int) -> Chances:
        """After each word, how many of a row's likeliest letters can be expected to be right, if so many are named."""
        holding = self._holding[row]
        holding = holding[holding.any(axis=1)]
        hits: Chances = np.sort(_sizes(split[:, :, None] & holding))[:, :, -named:].sum(axis=(0, 2)) / self._size
        return hits


def _holding(masks: Masks, agents: int) -> DealSets:
    """For each letter, and last for one that nobody holds, the deals whose mask has it."""
    return _as_bits(masks >> np.arange(agents + 1, dtype=np.uint32)[:, None] & 1 == 1)


def _as_bits(flags: NDArray[np.bool_]) -> DealSets:
    padded = np.zeros((len(flags), -(-flags.shape[1] // 64) * 64), bool)
    padded[:, : flags.shape[1]] = flags
    return np.packbits(padded, axis=1).view(np.uint64)


def _sizes(sets: DealSets) -> NDArray[np.float64]:
    sizes: NDArray[np.float64] = np.einsum("...i->...", np.bitwise_count(sets), dtype=np.float64)
    return sizes
