"""A case as it stands, secrets and all, and how each event changes it."""

from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.case import events as e
from wordroom.games.game import Outcome
from wordroom.games.wordde.events import HintAsked, Marked
from wordroom.games.wordde.hint_requests import HintRequest, after_asking
from wordroom.games.wordde.state import Marks, marked

CasePhase = Literal["asking", "finished"]


class CaseAccusation(Struct, frozen=True, gc=False):
    rogues: str
    right: bool
    cost: int  # in questions
    clues: int  # how many there were at the time


class CaseState(Struct, frozen=True, tag="case"):
    deal: e.CaseDealt
    clues: tuple[e.CaseClue, ...]
    marks: Marks
    used: int = 0
    accusations: tuple[CaseAccusation, ...] = ()
    hint: HintRequest | None = None
    gave_up: bool = False
    closed: e.CaseClosed | None = None

    @property
    def phase(self) -> CasePhase:
        return "finished" if self.closed else "asking"

    @property
    def round(self) -> int:
        """Each question or accusation is a round, so that the guard on a move stops it from being made twice."""
        return len(self.clues) - len(self.deal.clues) + len(self.accusations)

    @property
    def hints(self) -> int:
        # A record holds no requests for hints, but only their number at the end.
        if self.closed:
            return self.closed.hints
        return self.hint.number if self.hint else 0


def begin(deal: e.CaseDealt) -> CaseState:
    return CaseState(deal, deal.clues, deal.lesson.known if deal.lesson else {})


def apply(state: CaseState, event: e.CaseEvent, _at: int = 0) -> CaseState:
    match event:
        case e.CaseAsked():
            clue = e.CaseClue(event.target, event.word, event.count)
            return replace(state, clues=(*state.clues, clue), used=state.used + 1)
        case e.CaseAccused():
            accusation = CaseAccusation(event.rogues, event.right, event.cost, len(state.clues))
            return replace(state, accusations=(*state.accusations, accusation), used=state.used + event.cost)
        case Marked():
            return replace(state, marks=marked(state.marks, event.row, event.letter, event.mark))
        case HintAsked():
            return replace(
                state, hint=after_asking(state.hint, event, state.marks, len(state.clues), state.deal.spares)
            )
        case e.CaseGivenUp():
            return replace(state, gave_up=True)
        case e.CaseClosed():
            return replace(state, closed=event, hint=None)
        case e.CaseDealt():
            return begin(event)
        case _:
            assert_never(event)


def outcome(state: CaseState) -> Outcome | None:
    if state.closed is None:
        return None
    seat = state.deal.seat
    return Outcome({seat: state.closed.used}, (seat,) if state.closed.solved else ())
