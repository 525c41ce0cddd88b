"""What a round scores, who wins, and how the sides stand."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from wordroom.games.game import Seat
from wordroom.games.party.events import RoundEnded
from wordroom.games.party.options import PartyOptions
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


@lru_cache(maxsize=1024)  # they change only when a round ends
def standings(
    scores: tuple[tuple[int | None, ...], ...], options: PartyOptions, winners: tuple[int, ...] | None
) -> tuple[tuple[int | None, int | None], ...]:
    """From each side's scores, its place now and its place a round ago. Nobody has one before a round is scored."""

    def after(rounds: int, winners: tuple[int, ...] | None) -> dict[int, int]:
        totals = {side: sum(filter(None, scores[side][:rounds])) for side in options.ranked(len(scores))}
        return places(totals, fast=options.fast, winners=winners) if rounds > 0 else {}

    now, before = after(len(scores[0]), winners), after(len(scores[0]) - 1, None)
    return tuple((now.get(side), before.get(side)) for side in range(len(scores)))
