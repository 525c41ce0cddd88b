"""Phrases that every game's moments are worded with."""

from collections.abc import Iterable, Mapping, Sequence

from wordroom.games.finished import Mover
from wordroom.games.game import Seat

Names = Mapping[Seat, str]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}s" if number != 1 else f"one {noun}"


def listed(items: Iterable[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def mover_name(mover: Mover, names: Names) -> str:
    name = names[mover.seat]
    if mover.stand_in is None:
        return f"{name} (or a stand-in)"
    return f"{name}’s stand-in" if mover.stand_in else name


def leader_left(gone: Sequence[str], winners: Sequence[str]) -> tuple[str, str]:
    """The title and text for a game whose best score could not win it."""
    outcome = f"the win went to {listed(winners)}" if winners else "nobody won"
    return (
        "You have to stay to win",
        f"Nobody scored better than {listed(gone)}, who did not finish the game, so {outcome}.",
    )
