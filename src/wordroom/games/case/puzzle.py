"""The daily case."""

from collections.abc import Sequence

from wordroom.games.case import events as e
from wordroom.games.case.options import CaseOptions
from wordroom.games.game import Puzzle, PuzzleResult


def _result(events: Sequence[e.CaseEvent]) -> PuzzleResult:
    closed = next(event for event in events if isinstance(event, e.CaseClosed))
    return PuzzleResult(closed.solved, closed.used, "".join(map(_symbol, events)))


def _symbol(event: e.CaseEvent) -> str:
    if isinstance(event, e.CaseAccused):
        return "!" if event.right else "x"
    return str(event.count) if isinstance(event, e.CaseAsked) else ""


DAILY_CASE: Puzzle[CaseOptions, e.CaseEvent] = Puzzle(CaseOptions(), _result)
