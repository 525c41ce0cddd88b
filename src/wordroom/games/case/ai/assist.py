"""Hints and proofs, from the player's view."""

from wordroom.games.case.ai.knowledge import position_of
from wordroom.games.case.view import CaseAssist, CaseView
from wordroom.games.game import Seat
from wordroom.games.wordde.proofs.hints import next_hint
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.games.wordde.proofs.steps import Proof
from wordroom.languages import Language


def assist(view: CaseView, _seat: Seat, language: Language) -> CaseAssist:
    if view.hint is None:
        raise ValueError("A case has an assist only once a hint has been asked for")
    goal = view.lesson.goal if view.lesson else None
    position = position_of(view, language)
    return CaseAssist(next_hint(position, view.hint.marks, explain=view.hint.explain, goal=goal, hands_score=False))


def prove(view: CaseView, _seat: Seat, row: str, letter: str, language: Language) -> Proof:
    return Proof(Prover(position_of(view, language)).prove(row, letter.upper()))
