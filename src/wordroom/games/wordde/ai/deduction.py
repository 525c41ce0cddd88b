"""Exact deduction: counting the deals that fit the evidence, without listing them.

A *deal* here is a placing of the hidden hands. The letters left over are the rogues and the unrevealed spares, which
no clue can tell apart. All the hands walk their trellises together, and at most one of them takes each letter. A table
with an axis for each hand holds the number of ways to every combination of their states.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.evidence import Evidence
from wordroom.games.wordde.ai.trellis import Step, build_trellis, letter_order
from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW

Counts = NDArray[np.int64]
Chances = NDArray[np.float64]
Masks = NDArray[np.uint32]


class Deduction:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._order = letter_order(evidence.unseen, [tally for some in evidence.tallies.values() for tally in some])
        self._trellises = [build_trellis(self._order, evidence.hand_size, some) for some in evidence.tallies.values()]
        self._ways_to_finish = [self._end_table(-1)]
        for at in reversed(range(len(self._order))):
            steps = [trellis.onward[at] for trellis in self._trellises]
            self._ways_to_finish.insert(0, _cross_letter(self._ways_to_finish[0], steps))
        self.deals = int(self._ways_to_finish[0].sum())
        """How many deals fit."""
        self.left_over = len(self._order) - evidence.hand_size * len(self._trellises)

    @cached_property
    def holdings(self) -> dict[str, Counts]:
        """For each hand, in how many deals it holds each letter; under ROGUE_ROW, in how many no hand does."""
        ways_here = self._end_table(0)
        lacking = [self._lacking(0, ways_here)]
        for at in range(len(self._order)):
            ways_here = _cross_letter(ways_here, [trellis.backward[at] for trellis in self._trellises])
            lacking.append(self._lacking(at + 1, ways_here))
        # What a hand lacks falls by one across a letter in just those deals that give it the letter.
        held = -np.diff(lacking, axis=0).T
        rows = np.zeros((len(held) + 1, len(self.evidence.pack)), np.int64)
        rows[:, self._order] = [self.deals - held.sum(axis=0), *held]
        return dict(zip([ROGUE_ROW, *self.evidence.tallies], rows, strict=True))

    @cached_property
    def chances(self) -> dict[str, Chances]:
        """For the rogues and each hidden hand, the chance of each letter."""
        chances = {row: counts / self.deals for row, counts in self.holdings.items()}
        chances[ROGUE_ROW] *= ROGUES / self.left_over
        return chances

    def sample(self, size: int, rng: Random) -> dict[Seat, Masks]:
        """Each hand's letters in `size` deals spread evenly over those that fit, or in all if there are fewer."""
        size = min(size, self.deals)
        bounds = np.arange(size + 1) * self.deals // size
        ranks = np.random.default_rng(rng.getrandbits(64)).integers(bounds[:-1], bounds[1:])
        hands = np.zeros((len(self._trellises), len(ranks)), np.uint32)
        states = np.ones(hands.shape, np.intp)
        for at, place in enumerate(self._order):
            steps = [trellis.onward[at] for trellis in self._trellises]
            skipped = np.array([step.skip[state] for step, state in zip(steps, states, strict=True)])
            ways = self._ways_to_finish[at + 1]
            undecided = np.ones(len(ranks), bool)
            before, states = states, skipped.copy()
            # The deals are ranked by who takes this letter: the first hand, then the second, and last nobody.
            for hand, step in enumerate(steps):
                if step.take is not None:
                    taken = step.take[before[hand]]
                    block = ways[(*skipped[:hand], taken, *skipped[hand + 1 :])] * undecided
                    takes = ranks < block
                    np.copyto(states[hand], taken, where=takes)
                    hands[hand] |= takes * np.uint32(1 << place)
                    undecided &= ~takes
                    ranks -= block * undecided
        return dict(zip(self.evidence.tallies, hands, strict=True))

    def _end_table(self, layer: int) -> Counts:
        """One way to stand at the only state of the first or last layer, or none if some hand cannot fit."""
        table = np.zeros([len(trellis.lacking[layer]) for trellis in self._trellises], np.int64)
        table[(slice(1, None),) * table.ndim] = 1
        return table

    def _lacking(self, layer: int, ways_here: Counts) -> list[int]:
        """For each hand, the letters that it has yet to take at this layer, summed over all deals."""
        deals = ways_here * self._ways_to_finish[layer]
        lacking = []
        for trellis in self._trellises:
            deals = deals.reshape(len(trellis.lacking[layer]), -1)
            lacking.append(int(deals.sum(axis=1) @ trellis.lacking[layer]))
            deals = deals.sum(axis=0)
        return lacking


def _cross_letter(ways: Counts, steps: Sequence[Step]) -> Counts:
    """Carry a table over one letter, which at most one hand takes."""
    first, *others = steps
    untaken = ways.take(first.skip, 0)
    either = untaken if first.take is None else untaken + ways.take(first.take, 0)
    for axis, step in enumerate(others, 1):
        either = either.take(step.skip, axis)
        if step.take is not None:
            either += untaken.take(step.take, axis)
        if axis < len(others):
            untaken = untaken.take(step.skip, axis)
    return either
