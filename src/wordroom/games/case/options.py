"""Which kind of case to deal."""

from typing import Literal

from msgspec import Struct


class CaseOptions(Struct, frozen=True):
    level: Literal[1, 2, 3] | None = None  # of a training case
    lesson: Literal[1, 2, 3, 4, 5] | None = None  # comes before the level
