"""Proofs and hints as they are sent: kinds with facts, for a client to put into words.

Letters are strings in the alphabet's order, and a clue is its index among the game's clues. A step names only the
facts that it needs. `spares` counts the spares still hidden: while there are any, the rogues' row stands for all the
letters in nobody's hand, and only a step within a supposition says that it holds one.
"""

from typing import Literal

from msgspec import Struct

StepRule = Literal["clue", "place", "size", "overlap", "suppose"]


class ClueReading(Struct, frozen=True, omit_defaults=True):
    """What is known of a clue's letters."""

    clue: int
    count: int
    own: str  # in the reader's own hand
    spare: str  # revealed
    held: str  # by the clue's target
    lacked: str
    nobody: str = ""  # no agent, as W is in Spanish


class BrokenClue(Struct, frozen=True, tag_field="kind", tag="clue"):
    row: str
    reading: ClueReading
    too_many: bool  # or else too few letters are left to make up the count


class BrokenSize(Struct, frozen=True, tag_field="kind", tag="size"):
    row: str
    size: int
    held: str
    lacked: str
    too_many: bool


class BrokenPlace(Struct, frozen=True, tag_field="kind", tag="place"):
    letter: str
    holders: tuple[str, ...]  # several rows, or none


Broken = BrokenClue | BrokenSize | BrokenPlace


class _Step(Struct, frozen=True, tag_field="rule"):
    """This row holds, or lacks, all of these letters."""

    clues: tuple[int, ...]
    row: str
    letters: str
    holds: bool


class SeenStep(_Step, frozen=True, tag="seen"):
    """The whole proof of a cell that came ready marked."""

    where: Literal["own", "spare", "given"]


class ClueStep(_Step, frozen=True, tag="clue"):
    """The count is made up by the letters held, or needs every letter that is left."""

    reading: ClueReading


class PlaceStep(_Step, frozen=True, tag="place"):
    """A letter is in just one place."""

    holder: str | None  # the row that holds these letters; None if every other row lacks them
    spares: int


class SizeStep(_Step, frozen=True, tag="size"):
    """The row is full, or needs every letter that is left. With clues, this is said of the letters outside them."""

    size: int
    inside: int  # the clues' counts, added up
    held: str
    lacked: str  # with two clues, also the letters that they share
    spares: int


class OverlapStep(_Step, frozen=True, tag="overlap"):
    """The first clue limits how many of the shared letters the row holds, which settles the rest of the second."""

    shared: str
    bound: int  # at most so many, if the step says `holds`; otherwise at least so many
    first: ClueReading  # both readings leave out the shared letters
    second: ClueReading


class SupposeStep(_Step, frozen=True, tag="suppose"):
    """Suppose the opposite of this one cell: the steps `within` follow, and then something is broken."""

    within: tuple[ClueStep | PlaceStep | SizeStep | OverlapStep, ...]
    broken: Broken
    spares: int


ProofStep = SeenStep | ClueStep | PlaceStep | SizeStep | OverlapStep | SupposeStep


class Proof(Struct, frozen=True):
    steps: tuple[ProofStep, ...] | None  # None if the cell is open, or no proof was found


class StepHint(Struct, frozen=True, tag_field="kind", tag="step"):
    """Where to look for the next step."""

    rule: StepRule
    row: str
    clues: tuple[int, ...]
    letters: str  # those to look at, for a step about a letter's place or a supposition
    step: ProofStep | None  # None until it is asked for


class WrongMarkHint(Struct, frozen=True, tag_field="kind", tag="wrong"):
    row: str
    letter: str
    clues: tuple[int, ...]  # the last that its proof cites
    steps: tuple[ProofStep, ...] | None  # None until they are asked for


class ClashHint(Struct, frozen=True, tag_field="kind", tag="clash"):
    """No one mark is provably wrong, but they cannot all be right."""

    broken: Broken


class NoHint(Struct, frozen=True, tag_field="kind", tag="none"):
    solved: bool  # whether the rogues are proved and marked


Hint = StepHint | WrongMarkHint | ClashHint | NoHint
