"""What can happen in a case. These are stored and, but for marks and hints, are part of the public game record."""

from msgspec import Struct

from wordroom.games.case.options import CaseOptions
from wordroom.games.game import Event, Seat
from wordroom.games.wordde.events import HintAsked, Marked
from wordroom.games.wordde.proofs.steps import StepRule
from wordroom.games.wordde.state import Marks


class CaseClue(Struct, frozen=True, gc=False):
    target: str
    word: str
    count: int


class CaseLesson(Struct, frozen=True):
    rule: StepRule
    goal: dict[str, str]  # for each row, the letters to mark
    known: Marks  # the cells that come marked


class CaseDealt(Event, frozen=True, tag="dealt"):
    seat: Seat
    options: CaseOptions
    hand: str
    rivals: dict[str, str]
    rogues: str
    spares: str
    clues: tuple[CaseClue, ...]
    limit: int = 0  # of questions
    par: int | None = None
    expert: tuple[CaseClue, ...] = ()  # the questions that made the expert sure
    lesson: CaseLesson | None = None


class CaseAsked(Event, frozen=True, tag="asked"):
    by: Seat
    target: str
    word: str
    count: int


class CaseAccused(Event, frozen=True, tag="accused"):
    by: Seat
    rogues: str
    right: bool
    cost: int  # in questions


class CaseGivenUp(Event, frozen=True, tag="gave_up"):
    by: Seat


class CaseClosed(Event, frozen=True, tag="closed"):
    solved: bool
    used: int
    hints: int


CaseEvent = CaseDealt | CaseAsked | CaseAccused | CaseGivenUp | CaseClosed | Marked | HintAsked
