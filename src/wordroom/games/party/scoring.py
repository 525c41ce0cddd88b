"""What a round scores, who wins, and how the sides stand."""

from collections.abc import Collection, Mapping

from wordroom.games.game import Seat
from wordroom.games.party.events import RoundEnded
from wordroom.games.party.state import PartyState, Side

MISS_SCORE = 7


def end_round(state: PartyState, gone: frozenset[Seat]) -> RoundEnded:
    def score(side: Side) -> int:
        if state.options.fast:
            return int(side.solved)
        return len(side.rows) if side.solved else MISS_SCORE

    scores = tuple(None if index == state.host else score(side) for index, side in enumerate(state.sides))
    if state.round < state.rounds:
        return RoundEnded(scores, None)
    totals = {
        index: state.sides[index].total + (scores[index] or 0)
        for index in state.ranked
        if not gone.issuperset(state.sides[index].seats)
    }
    return RoundEnded(
        scores, tuple(index for index, place in places(totals, fast=state.options.fast).items() if place == 1)
    )


def places(totals: Mapping[int, int], *, fast: bool, winners: Collection[int] | None = None) -> dict[int, int]:
    """Each side's place, from 1. Equal totals share one, and the next is skipped.

    Once there are winners, a side that scored as well as they did and is not among them has left, and has no place.
    """
    costs = {side: -total if fast else total for side, total in totals.items()}
    if winners is not None:
        winning = [costs[side] for side in winners]
        costs = {side: cost for side, cost in costs.items() if side in winners or (winning and cost > winning[0])}
    order = sorted(costs.values())
    return {side: order.index(cost) + 1 for side, cost in costs.items()}


def places_after(state: PartyState, rounds: int) -> dict[int, int]:
    """The places as they stood after so many rounds. There are none before the first has been scored."""
    if rounds < 1:
        return {}
    totals = {index: sum(filter(None, state.sides[index].scores[:rounds])) for index in state.ranked}
    return places(totals, fast=state.options.fast, winners=state.winners if rounds == state.rounds else None)
