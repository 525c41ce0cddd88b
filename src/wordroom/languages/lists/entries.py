"""What a list of words is taken apart into, and why a part may be left out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

SkipKind = Literal["heading", "total", "note", "phrase", "not_letters", "too_short", "too_long", "repeat"]


class Entry(NamedTuple):
    """Text that stands where a word should."""

    line: int
    text: str


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    kind: SkipKind
    column: int | None = None
    """For a table's heading, the only column that is read, counting from 1."""
