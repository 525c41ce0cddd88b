"""What a question would teach the asker's rivals, judged from the asker's seat alone.

The clues are public, so a rival's odds follow from their hand. That is hidden, so each rival is imagined with several
of the hands that they may hold. Their odds are taken to move in proportion to how far a count is from what they
expected. That makes every figure a sum over the pairs of letters in a word, and hundreds of words one matrix product.

A *cell* is one letter in one row of a clue board. The rows are the other hands, and last the letters in no hand.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction, Masks
from wordroom.games.wordde.ai.evidence import Evidence, mask_of
from wordroom.games.wordde.view import WordDeView

Reals = NDArray[np.floating]

IMAGINED_HANDS = 36  # over all the rivals
SUPPOSED_DEALS = 192  # to stand for what a rival with one hand believes
POSSIBLE_DEALS = 24  # to stand for what the asker believes, if the rival has that hand
HANDS_DRAWN = 2048  # for each seat, to make those deals from
HANDS_TRIED = 256  # of those, in making one batch of deals

THREAT_SCALE = 20
"""A rival who stands to lose this many more points than another counts for about a third as much."""
NOISE = 0.03
"""Added to a count's variance, so that one which a rival can foresee moves nothing."""


class Lesson(NamedTuple):
    """What each of some words can be expected to teach."""

    points: Reals  # the fall in the squared error of the odds, each cell weighed by its stake; below 0 if it misleads
    bits: Reals


class _Rival(NamedTuple):
    rows: list[Seat]
    shares: Reals  # how likely each imagined hand is
    doubts: Reals  # by imagined hand, supposed deal and cell: how far the deal is from the rival's odds
    errors: Reals  # the same, for the deals that the asker thinks possible


class Rivals:
    def __init__(self, view: WordDeView, seat: Seat, known: Deduction, stakes: Reals, rng: Random) -> None:
        """`stakes` holds the points at stake on each cell."""
        self._stakes = stakes
        self._agents = len(known.evidence.pack)
        self._rivals = _imagine(view, view.agency_of(seat), known, rng)
        self._threats = {
            other: np.exp(-(rival.shares @ (rival.errors**2).mean(axis=1) @ stakes) / THREAT_SCALE)
            for other, rival in self._rivals.items()
        }

    def lesson(self, target: Seat, words: Masks) -> Lesson:
        """The mean over the rivals, in which the best placed counts most. The target learns nothing."""
        letters = flags(words, self._agents).T
        first, second = np.triu_indices(self._agents)
        pairs = letters[first] * letters[second]
        pairs[first == second] /= 2
        points, bits = np.zeros((2, len(words)), np.float32)
        for other, rival in self._rivals.items():
            if other != target:
                forms = self._forms(rival, target)
                variance, miss, towards, reach = (forms[..., first, second] + forms[..., second, first]) @ pairs
                variance = np.maximum(variance, 0)
                spread = variance + NOISE
                weights = rival.shares * self._threats[other] / sum(self._threats.values())
                points += weights @ (2 * towards / spread - miss * reach / spread**2)
                bits += weights @ (bits_in(variance) + (miss - variance) / (variance + 0.1) / np.log(np.float32(4)))
        return Lesson(points, bits)

    def _forms(self, rival: _Rival, target: Seat) -> Reals:
        """Four tables over pairs of letters, for each imagined hand. Summed over a word's pairs, they give the variance
        of its count to the rival, the square of how far they miss it, and how far their odds move towards the truth
        and in all."""
        start = rival.rows.index(target) * self._agents
        row = slice(start, start + self._agents)
        supposed, possible = (covariance(cells, row) for cells in (rival.doubts, rival.errors))
        staked = (supposed * self._stakes).mT
        return np.stack([supposed[..., row], possible[..., row], possible @ staked, supposed @ staked])


def flags(masks: Masks, agents: int) -> Reals:
    """With a new last axis, of a 1 or a 0 for each letter."""
    octets = np.ascontiguousarray(masks, "<u4")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=agents, bitorder="little").astype(np.float32)


def cells_of(hands: Masks, unseen: int, agents: int) -> Reals:
    """For each deal, its cells. `hands` has a line for each hand and a column for each deal."""
    left_over = unseen & ~np.bitwise_or.reduce(hands)
    return flags(np.vstack([hands, left_over]).T, agents).reshape(len(left_over), -1)


def covariance(deviations: Reals, row: slice) -> Reals:
    """Of the letters of one row with every cell, over the deals."""
    return deviations[..., row].mT @ deviations / np.float32(deviations.shape[-2])


def bits_in(variance: Reals) -> Reals:
    """Roughly, the entropy of a count with this variance."""
    bits: Reals = np.log2(1 + 2 * np.pi * np.e * variance, dtype=np.float32) / 2
    return bits


def deal_out(choices: Sequence[Masks], taken: int, size: int, draws: np.random.Generator) -> Masks | None:
    """`size` deals of one hand from each list, in which no letter is `taken` or held twice. None if none is found.

    Several times quicker than a `Deduction`, and as even while the lists are short.
    """
    free = [hands[hands & taken == 0][:HANDS_TRIED] for hands in choices]
    order = np.argsort([len(hands) for hands in free])
    deals = free[order[0]][None]
    for at in order[1:]:
        fits = np.flatnonzero(np.bitwise_or.reduce(deals)[:, None] & free[at] == 0)
        if not len(fits):
            return None
        deal, hand = np.divmod(_spread(fits, min(len(fits), 2 * HANDS_TRIED), draws), len(free[at]))
        deals = np.vstack([deals[:, deal], free[at][hand]])
    if not deals.size:
        return None
    dealt: Masks = deals[np.argsort(order)][:, _spread(np.arange(deals.shape[1]), size, draws)]
    return dealt


def _spread(items: NDArray[np.intp], size: int, draws: np.random.Generator) -> NDArray[np.intp]:
    return items[(np.arange(size) * len(items) + draws.integers(len(items))) // size]


def _imagine(view: WordDeView, asker: Seat, known: Deduction, rng: Random) -> dict[Seat, _Rival]:
    pack, draws = known.evidence.pack, np.random.default_rng(rng.getrandbits(64))
    own = mask_of(view.hand or "", pack)
    public = public_evidence(view, view.round, pack)
    to_all = fitting_hands(public, rng, draws)
    to_asker = fitting_hands(known.evidence, rng, draws) | {asker: np.array([own], np.uint32)}
    rivals = {}
    for other, imagined in known.sample(IMAGINED_HANDS // len(known.evidence.tallies), rng).items():
        rows = [seat for seat in view.seats if seat != other]
        times, supposed, possible = [], [], []
        for hand, count in zip(*np.unique(imagined, return_counts=True), strict=True):
            theirs = deal_out([to_all[seat] for seat in rows], hand, SUPPOSED_DEALS, draws)
            ours = deal_out([to_asker[seat] for seat in rows], hand, POSSIBLE_DEALS, draws)
            if theirs is not None and ours is not None:
                times.append(count)
                supposed.append(cells_of(theirs, public.unseen & ~hand, len(pack)))
                possible.append(cells_of(ours, public.unseen & ~hand, len(pack)))
        if times:
            odds = np.mean(supposed, axis=1, keepdims=True)
            shares = np.divide(times, sum(times), dtype=np.float32)
            rivals[other] = _Rival(rows, shares, np.array(supposed) - odds, np.array(possible) - odds)
    return rivals


def public_evidence(view: WordDeView, this_round: int, pack: str) -> Evidence:
    """What a watcher, to whom every hand is hidden, has learnt up to and in this round."""
    clues = [clue for clue in view.clues if clue.round <= this_round]
    watcher = Evidence.from_table(view.seats, "", "", view.reveals[: this_round - 1], clues, pack)
    return watcher._replace(hand_size=view.hand_size)


def fitting_hands(evidence: Evidence, rng: Random, draws: np.random.Generator) -> dict[Seat, Masks]:
    """For each seat, hands that fit the clues about it, shuffled."""
    alone = {seat: Deduction(evidence._replace(tallies={seat: some})) for seat, some in evidence.tallies.items()}
    return {seat: draws.permutation(known.sample(HANDS_DRAWN, rng)[seat]) for seat, known in alone.items()}
