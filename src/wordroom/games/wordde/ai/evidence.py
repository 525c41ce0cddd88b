"""What one seat knows, in the form that deduction works on.

The *pack* is the string of all the agents. A set of them is a mask, whose lowest bit is the pack's first letter.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from wordroom.games.game import Seat
from wordroom.games.wordde.state import Clue
from wordroom.games.wordde.view import WordDeView


def mask_of(letters: Iterable[str], pack: str) -> int:
    """Leaves out any letter that is no agent."""
    return sum(1 << pack.index(letter) for letter in set(letters) if letter in pack)


def places_in(mask: int) -> list[int]:
    """The places in the pack of these letters, counting from 0."""
    return [place for place in range(mask.bit_length()) if mask >> place & 1]


class Tally(NamedTuple):
    """A hand holds exactly `held` of these letters."""

    letters: int
    held: int


class Evidence(NamedTuple):
    unseen: int
    """The letters that may be rogue, an unrevealed spare or in one of the hidden hands."""
    hand_size: int
    tallies: dict[Seat, tuple[Tally, ...]]
    """For each hidden hand, what the clues say of it."""
    pack: str

    @classmethod
    def of(cls, view: WordDeView, seat: Seat, pack: str) -> Self:
        if view.hand is None:
            raise ValueError("Deduction needs a player's view, and this is a watcher's")
        return cls.from_table(view.seats, view.agency_of(seat), view.hand, view.revealed, view.clues, pack)

    @classmethod
    def from_table(
        cls, seats: Iterable[Seat], seat: Seat, hand: str, revealed: str, clues: Iterable[Clue], pack: str
    ) -> Self:
        tallies: dict[Seat, tuple[Tally, ...]] = {other: () for other in seats if other != seat}
        for clue in clues:
            if clue.target != seat:
                tallies[clue.target] += (Tally(mask_of(clue.word, pack), clue.count),)
        return cls((1 << len(pack)) - 1 & ~mask_of(hand + revealed, pack), len(hand), tallies, pack)

    def with_tally(self, target: Seat, tally: Tally) -> Self:
        return self._replace(tallies={**self.tallies, target: (*self.tallies[target], tally)})
