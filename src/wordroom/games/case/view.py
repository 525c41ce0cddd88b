"""What the player, or a watcher, may know of a case."""

from collections.abc import Hashable

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.case.events import CaseClue, CaseLesson
from wordroom.games.case.options import CaseOptions
from wordroom.games.case.state import CaseAccusation, CasePhase, CaseState
from wordroom.games.game import Seat
from wordroom.games.wordde.hint_requests import HintRequest
from wordroom.games.wordde.proofs.steps import Hint
from wordroom.games.wordde.state import Marks


class CaseAssist(Struct, frozen=True, tag_field="game", tag="case"):
    hint: Hint


class CaseResult(Struct, frozen=True):
    solved: bool
    gave_up: bool
    rogues: str
    hands: dict[str, str]  # the rivals'
    par: int | None  # None in a training case or a lesson
    expert: tuple[CaseClue, ...]


class CaseView(Struct, frozen=True, tag_field="game", tag="case"):
    options: CaseOptions
    phase: CasePhase
    round: int
    seat: Seat
    hand: str | None
    hand_size: int
    revealed: str
    rivals: tuple[str, ...]
    clues: tuple[CaseClue, ...]
    given: int  # how many of the clues, from the first, came with the deal
    used: int
    limit: int  # 0 in a training case or a lesson
    accusations: tuple[CaseAccusation, ...]
    marks: Marks
    hint: HintRequest | None
    hints: int
    lesson: CaseLesson | None
    result: CaseResult | None


def view(state: CaseState, seat: Seat | None) -> CaseView:
    deal = state.deal
    playing = seat == deal.seat
    return CaseView(
        options=deal.options,
        phase=state.phase,
        round=state.round,
        seat=deal.seat,
        hand=deal.hand if playing or state.closed else None,
        hand_size=len(deal.hand),
        revealed=deal.spares,
        rivals=tuple(deal.rivals),
        clues=state.clues,
        given=len(deal.clues),
        used=state.used,
        limit=deal.limit,
        accusations=state.accusations,
        marks=state.marks if playing else {},
        hint=state.hint if playing else None,
        hints=state.hints if playing or state.closed else 0,
        lesson=deal.lesson,
        result=_result(state) if state.closed else None,
    )


def open_view(state: CaseState) -> CaseView:
    return replace(view(state, None), hand=state.deal.hand, result=_result(state))


def assist_key(state: CaseState, seat: Seat) -> Hashable | None:
    return state.hint.number if state.hint and seat == state.deal.seat else None


def _result(state: CaseState) -> CaseResult:
    deal = state.deal
    solved = state.closed is not None and state.closed.solved
    return CaseResult(solved, state.gave_up, deal.rogues, deal.rivals, deal.par, deal.expert)
