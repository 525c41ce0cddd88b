"""The ways in which a person reasons. Each finds what follows at once from some facts, and which of them it needs.

`wanted` is the facts worth reporting: an inference that gives none of them is passed over.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from wordroom.games.wordde.proofs.board import Board, Facts, Row, Tally, each_bit
from wordroom.games.wordde.proofs.steps import StepRule

SINGLE_CLUES, TWO_CLUES, SUPPOSITIONS = LEVELS = (1, 2, 3)

# How much effort each kind of step asks of its reader. A proof's length is the sum.
_EFFORT: dict[StepRule, int] = {"place": 2, "clue": 5, "size": 6, "overlap": 14, "suppose": 40}
_EFFORT_OF_A_CLUE_WITH_SIZE = 8


class Contradiction(NamedTuple):
    """Facts that cannot all be true. With no row, they put a letter in two places or in none."""

    needs: Facts
    row: Row | None = None
    clues: tuple[int, ...] = ()
    too_many: bool = False


class Inference(NamedTuple):
    rule: StepRule
    row: str
    holds: bool
    gives: Facts
    needs: Facts
    clues: tuple[int, ...] = ()
    within: tuple["Inference", ...] = ()
    broken: Contradiction | None = None

    @property
    def level(self) -> int:
        if self.rule == "suppose":
            return SUPPOSITIONS
        return TWO_CLUES if self.clues and self.rule != "clue" else SINGLE_CLUES

    @property
    def effort(self) -> int:
        if self.rule == "size":
            return _EFFORT["size"] + _EFFORT_OF_A_CLUE_WITH_SIZE * len(self.clues)
        return _EFFORT[self.rule] + sum([step.effort for step in self.within])


def simple_inferences(board: Board, facts: Facts, wanted: Facts) -> Iterator[Inference]:
    """From one clue, from the size of a row, or from a letter's being in just one place."""
    unseen = board.unseen
    for row in board.rows.values():
        held, lacked = facts >> row.holds & unseen, facts >> row.lacks & unseen
        for clue, letters, count in row.tallies:
            if (letters & held).bit_count() == count and (gives := (letters & ~held) << row.lacks) & wanted:
                yield Inference("clue", row.name, False, gives, (letters & held) << row.holds, (clue,))
            if (letters & ~lacked).bit_count() == count and (gives := (letters & ~lacked) << row.holds) & wanted:
                yield Inference("clue", row.name, True, gives, (letters & lacked) << row.lacks, (clue,))
        yield from _by_size(board, row, facts, wanted, ())
        yield from _by_place(board, row, facts, wanted)


def harder_inferences(board: Board, facts: Facts, wanted: Facts) -> Iterator[Inference]:
    """From two clues that overlap, or from the size of a hand less the counts of one or two clues."""
    unseen = board.unseen
    for row in board.rows.values():
        if not (unseen << row.holds | unseen << row.lacks) & wanted:
            continue
        held, lacked = facts >> row.holds & unseen, facts >> row.lacks & unseen
        for one, other in board.overlapping[row.name]:
            ones, others = one.letters & ~other.letters, other.letters & ~one.letters
            # The fewest shared letters that one clue needs are the most that the other allows.
            if one.held - (ones & ~lacked).bit_count() == other.held - (others & held).bit_count():
                needs = (ones & lacked) << row.lacks | (others & held) << row.holds
                if (gives := (ones & ~lacked) << row.holds) & wanted:
                    yield Inference("overlap", row.name, True, gives, needs, (other.clue, one.clue))
                if (gives := (others & ~held) << row.lacks) & wanted:
                    yield Inference("overlap", row.name, False, gives, needs, (one.clue, other.clue))
        telling = [tally for tally in row.tallies if tally.held]
        for tally in telling:
            yield from _by_size(board, row, facts, wanted, (tally,))
        for one, other in combinations(telling, 2):
            if not one.letters & other.letters & ~lacked:
                yield from _by_size(board, row, facts, wanted, (one, other))


def _by_size(board: Board, row: Row, facts: Facts, wanted: Facts, tallies: tuple[Tally, ...]) -> Iterator[Inference]:
    outside, room, shared = board.unseen, row.size, 0
    for tally in tallies:
        shared |= tally.letters & ~outside
        outside &= ~tally.letters
        room -= tally.held
    held, lacked = facts >> row.holds & outside, facts >> row.lacks & outside
    if held.bit_count() == room and (gives := (outside & ~held) << row.lacks) & wanted:
        needs = held << row.holds | shared << row.lacks
        yield Inference("size", row.name, False, gives, needs, tuple([tally.clue for tally in tallies]))
    if (outside & ~lacked).bit_count() == room and (gives := (outside & ~lacked) << row.holds) & wanted:
        needs = (lacked | shared) << row.lacks
        yield Inference("size", row.name, True, gives, needs, tuple([tally.clue for tally in tallies]))


def _by_place(board: Board, row: Row, facts: Facts, wanted: Facts) -> Iterator[Inference]:
    others = [other for other in board.rows.values() if other is not row]
    nowhere_else = wanted >> row.holds & board.unseen
    to_rule_out = wanted >> row.lacks & board.unseen
    for other in others:
        nowhere_else &= facts >> other.lacks
        if taken := facts >> other.holds & to_rule_out:
            for letter in each_bit(taken):
                yield Inference("place", row.name, False, letter << row.lacks, letter << other.holds)
    for letter in each_bit(nowhere_else):
        yield Inference("place", row.name, True, letter << row.holds, sum([letter << other.lacks for other in others]))


def contradictions(board: Board, facts: Facts) -> Iterator[Contradiction]:
    unseen = nowhere = board.unseen
    once = twice = 0
    for row in board.rows.values():
        held, lacked = facts >> row.holds & unseen, facts >> row.lacks & unseen
        for clue, letters, count in row.tallies:
            if (letters & held).bit_count() > count:
                yield Contradiction((letters & held) << row.holds, row, (clue,), too_many=True)
            if (letters & ~lacked).bit_count() < count:
                yield Contradiction((letters & lacked) << row.lacks, row, (clue,))
        if held.bit_count() > row.size:
            yield Contradiction(held << row.holds, row, too_many=True)
        if (unseen & ~lacked).bit_count() < row.size:
            yield Contradiction(lacked << row.lacks, row)
        nowhere &= lacked
        twice |= once & held
        once |= held
    for letter in each_bit(twice):
        yield Contradiction(facts & sum(letter << row.holds for row in board.rows.values()), too_many=True)
    for letter in each_bit(nowhere):
        yield Contradiction(sum(letter << row.lacks for row in board.rows.values()))
