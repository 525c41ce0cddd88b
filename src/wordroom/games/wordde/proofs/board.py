"""What a seat knows, and the same as bits.

A set of letters is a mask, with the alphabet's first letter as its lowest bit. A set of *facts* is one integer with two
such masks for each row: the letters that it lacks, and those that it holds. Seen letters are in no mask.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from typing import NamedTuple, Protocol

from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW

Facts = int
Pencilled = Mapping[str, Mapping[str, str]]
"""Row, then letter, then "yes", "no" or anything else for neither."""


class Counted(Protocol):
    @property
    def target(self) -> str: ...
    @property
    def word(self) -> str: ...
    @property
    def count(self) -> int: ...


@dataclass(frozen=True)
class Position:
    alphabet: str
    sizes: Mapping[str, int]
    """The hidden hands. The letters that they leave over make up the rogues' row."""
    own: str
    revealed: str
    clues: Sequence[Counted]
    """Any about another row keep their index, and say nothing."""
    known: Pencilled = field(default_factory=dict)


class Tally(NamedTuple):
    clue: int
    letters: int
    held: int


class Row(NamedTuple):
    name: str
    size: int
    lacks: int  # how far a mask is shifted to say that this row lacks it
    holds: int
    tallies: tuple[Tally, ...]


class Board:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._bits = {letter: 1 << place for place, letter in enumerate(position.alphabet)}
        self.unseen = self.mask(position.alphabet) & ~self.mask(position.own + position.revealed)
        left_over = self.unseen.bit_count() - sum(position.sizes.values())
        self.spares = left_over - ROGUES
        sizes = {**position.sizes, ROGUE_ROW: left_over}
        self.rows = {name: self._row(number, name, size) for number, (name, size) in enumerate(sizes.items())}
        self.given = self.marked(position.known)
        self.unsayable = self.unseen << self.rows[ROGUE_ROW].holds if self.spares else 0
        """While a spare is hidden, a letter in nobody's hand need not be rogue."""
        self._all_lacked = sum(self.unseen << row.lacks for row in self.rows.values())

    def _row(self, number: int, name: str, size: int) -> Row:
        tallies = tuple(
            Tally(index, self.mask(clue.word) & self.unseen, clue.count)
            for index, clue in enumerate(self.position.clues)
            if clue.target == name
        )
        width = len(self._bits)
        return Row(name, size, 2 * number * width, (2 * number + 1) * width, tallies)

    @cached_property
    def overlapping(self) -> dict[str, list[tuple[Tally, Tally]]]:
        """For each row, the pairs of its clues that share a letter, both ways round."""
        return {
            name: [(one, other) for one, other in permutations(row.tallies, 2) if one.letters & other.letters]
            for name, row in self.rows.items()
        }

    def mask(self, letters: Iterable[str]) -> int:
        mask = 0
        for letter in letters:
            mask |= self._bits.get(letter, 0)
        return mask

    def letters(self, mask: int) -> str:
        return "".join(letter for letter, bit in self._bits.items() if mask & bit)

    def fact(self, row: str, letters: str, holds: bool) -> Facts:
        return (self.mask(letters) & self.unseen) << (self.rows[row].holds if holds else self.rows[row].lacks)

    def cells(self, row: str, letters: str) -> Facts:
        """Both sides of each of these cells."""
        return self.fact(row, letters, True) | self.fact(row, letters, False)

    def marked(self, marks: Pencilled) -> Facts:
        return sum(
            self.fact(row, letter, mark == "yes")
            for row, letters in marks.items()
            for letter, mark in letters.items()
            if mark in ("yes", "no")
        )

    def opposite(self, facts: Facts) -> Facts:
        width = len(self._bits)
        return (facts & self._all_lacked) << width | facts >> width & self._all_lacked

    def unsettled(self, facts: Facts) -> Facts:
        """Both sides of each cell of which these facts say nothing."""
        return (self._all_lacked | self.opposite(self._all_lacked)) & ~facts & ~self.opposite(facts)

    def cell(self, fact: Facts) -> tuple[Row, int, bool]:
        """One fact's row, its letter as a mask, and whether the row holds it."""
        half, place = divmod(fact.bit_length() - 1, len(self._bits))
        return list(self.rows.values())[half // 2], 1 << place, half % 2 == 1


def each_bit(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest
