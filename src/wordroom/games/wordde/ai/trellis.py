"""Every hand that fits one player's clues, as paths through a small layered graph.

The letters are met one at a time, and a hand takes or skips each. All that matters about its choices so far is
what it still *needs*: how many more letters in all, and how many more from each clue. Hands with the same needs
share a state, so tens of thousands of them fit in a few dozen states to a layer.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordroom.games.wordde.ai.evidence import Tally, places_in

Links = NDArray[np.intp]

# Needs are packed into one integer, four bits to a tally, so that one subtraction compares them all:
# the top bit of a field survives it unless that field went below zero.
_FIELD = 4
_TOP_BIT = 8
_MOST = 7


class Step(NamedTuple):
    """For each state of one layer, the state in the neighbouring layer that it is joined to, by each choice.

    State 0 of every layer stands for "no such state".
    """

    skip: Links
    take: Links | None  # None if no hand takes this letter


class Trellis(NamedTuple):
    onward: list[Step]  # for each letter, from the layer before it to the layer after it
    backward: list[Step]
    lacking: list[NDArray[np.int64]]  # for each layer, how many letters each state's hands have yet to take


def letter_order(unseen: int, tallies: Iterable[Tally]) -> list[int]:
    """An order of the letters that keeps few clues half-met at once, and so keeps the layers narrow."""
    waiting = [tally.letters & unseen for tally in tallies if tally.held]
    order: list[int] = []
    met = 0
    while waiting := [letters for letters in waiting if letters & ~met]:
        nearest = min(waiting, key=lambda letters: ((letters & ~met).bit_count(), -letters.bit_count()))
        order += places_in(nearest & ~met)
        met |= nearest
    return order + places_in(unseen & ~met)


def build_trellis(order: Sequence[int], hand_size: int, tallies: Sequence[Tally]) -> Trellis:
    everything = sum(1 << place for place in order)
    tallies = [Tally(everything, hand_size), *tallies]
    costs = [_pack(tally.letters >> place & 1 for tally in tallies) for place in order]
    layers = _live_needs(order, tallies, costs)
    numbers = [{needs: number for number, needs in enumerate(layer, 1)} for layer in layers]
    return Trellis(
        onward=[_join(numbers[at], numbers[at + 1], -cost) for at, cost in enumerate(costs)],
        backward=[_join(numbers[at + 1], numbers[at], cost) for at, cost in enumerate(costs)],
        lacking=[np.array([0] + [needs & _MOST for needs in layer]) for layer in layers],
    )


def _pack(fields: Iterable[int]) -> int:
    return sum([field << _FIELD * at for at, field in enumerate(fields)])


def _live_needs(order: Sequence[int], tallies: Sequence[Tally], costs: Sequence[int]) -> list[list[int]]:
    """For each layer, the needs that some fitting hand has there."""
    tops = _pack([_TOP_BIT] * len(tallies))
    from_clues = sum(cost - 1 for cost in costs)
    layers = [{_pack(tally.held for tally in tallies)}]
    for met, cost in enumerate(costs, 1):
        from_clues -= cost - 1
        supply = tops | from_clues | min(len(order) - met, _MOST)
        taken = {needs - cost for needs in layers[-1] if ((needs | tops) - cost) & tops == tops}
        layers.append({needs for needs in layers[-1] | taken if (supply - needs) & tops == tops})
    live = [layers.pop() & {0}]
    for cost in reversed(costs):
        live.append(layers.pop() & (live[-1] | {needs + cost for needs in live[-1]}))
    return [sorted(layer) for layer in reversed(live)]


def _join(here: dict[int, int], there: dict[int, int], change: int) -> Step:
    skip = [0] + [there.get(needs, 0) for needs in here]
    take = [0] + [there.get(needs + change, 0) for needs in here]
    return Step(np.array(skip), np.array(take) if any(take) else None)
