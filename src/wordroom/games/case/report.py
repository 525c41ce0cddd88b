"""The analysis of a finished case, as it is stored and sent."""

from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.case.moment_kinds import CaseMoment, worded
from wordroom.games.english import Names
from wordroom.games.wordde.proofs.steps import ProofStep


class CaseQuestionReview(Struct, frozen=True):
    target: str
    word: str
    count: int
    bits: float  # what its count told: one bit halves the number of deals that fit
    suspects: int  # how many letters the clues still allowed to be rogue after it


class CaseRogueReview(Struct, frozen=True):
    letter: str
    steps: tuple[ProofStep, ...] | None  # its proof from the player's last clues, if there is one


class CaseReport(Struct, frozen=True, tag_field="game", tag="case"):
    VERSION: ClassVar[int] = 1
    """Raise this when any figure or moment changes, and stored analyses are worked out again."""

    moments: tuple[CaseMoment, ...]  # one to three, in order of play
    solved: bool
    used: int
    par: int | None
    hints: int
    questions: tuple[CaseQuestionReview, ...]
    expert: tuple[CaseQuestionReview, ...]
    sure_after: int | None  # how many of the player's questions it took for the clues to settle the rogues
    rogues: tuple[CaseRogueReview, ...]
    version: int

    def in_english(self, names: Names) -> Self:
        (name,) = names.values()
        return replace(self, moments=tuple(worded(moment, name) for moment in self.moments))
