"""What one seat knows, in the form that deduction works on. A set of letters is a mask with A as its lowest bit."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple, Self

from wordroom.games.game import Seat
from wordroom.games.wordde.state import Clue
from wordroom.games.wordde.view import WordDeView

LETTERS = len(ascii_uppercase)
ALPHABET = (1 << LETTERS) - 1


def mask_of(letters: Iterable[str]) -> int:
    return sum(1 << ascii_uppercase.index(letter) for letter in set(letters))


def places_in(mask: int) -> list[int]:
    """The places in the alphabet of these letters, counting A as 0."""
    return [place for place in range(LETTERS) if mask >> place & 1]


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

    @classmethod
    def of(cls, view: WordDeView, seat: Seat) -> Self:
        if view.hand is None:
            raise ValueError("Deduction needs a player's view, and this is a watcher's")
        return cls.from_table(view.seats, seat, view.hand, view.revealed, view.clues)

    @classmethod
    def from_table(cls, seats: Iterable[Seat], seat: Seat, hand: str, revealed: str, clues: Iterable[Clue]) -> Self:
        tallies: dict[Seat, tuple[Tally, ...]] = {other: () for other in seats if other != seat}
        for clue in clues:
            if clue.target != seat:
                tallies[clue.target] += (Tally(mask_of(clue.word), clue.count),)
        return cls(ALPHABET & ~mask_of(hand + revealed), len(hand), tallies)

    def with_tally(self, target: Seat, tally: Tally) -> Self:
        return self._replace(tallies={**self.tallies, target: (*self.tallies[target], tally)})
