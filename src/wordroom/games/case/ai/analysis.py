"""Looking back on a finished case: what each question told, beside the expert's, and how the rogues are proved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from math import log2

from wordroom.games.case.ai.knowledge import deduce, first_position, is_sure, suspects
from wordroom.games.case.events import CaseAsked, CaseClue, CaseDealt, CaseEvent
from wordroom.games.case.moment_kinds import CaseEnded, CaseMoment, CaseSettled, CaseSharpestQuestion
from wordroom.games.case.report import CaseQuestionReview, CaseReport, CaseRogueReview
from wordroom.games.case.state import apply, begin
from wordroom.games.finished import FinishedGame
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.board import Position
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.languages import Language


def count_parts(_events: Sequence[CaseEvent]) -> int:
    return 1


def analyse_part(events: Sequence[CaseEvent], _part: int, language: Language) -> CaseReport:
    deal = events[0]
    state = reduce(apply, events[1:], begin(deal)) if isinstance(deal, CaseDealt) else None
    if state is None or state.closed is None:
        raise ValueError("Only a whole case can be analysed, from its deal to its close")
    deal, position = state.deal, first_position(state.deal, language)
    asked = state.clues[len(deal.clues) :]
    known = _known_after_each(position, asked)
    prover = Prover(replace(position, clues=state.clues))
    questions = _reviews(asked, known)
    sure_after = next((many for many, each in enumerate(known) if is_sure(each)), None)
    ended = CaseEnded(state.closed.solved, state.closed.used, deal.par, state.closed.hints, event=len(events) - 1)
    return CaseReport(
        moments=(*_telling_questions(events, questions, sure_after), ended),
        solved=ended.solved,
        used=ended.used,
        par=ended.par,
        hints=ended.hints,
        questions=questions,
        expert=_reviews(deal.expert, _known_after_each(position, deal.expert)),
        sure_after=sure_after,
        rogues=tuple(CaseRogueReview(letter, prover.prove(ROGUE_ROW, letter)) for letter in deal.rogues),
        version=CaseReport.VERSION,
    )


def report(_game: FinishedGame[CaseEvent], parts: Sequence[CaseReport]) -> CaseReport:
    return parts[0]


def _telling_questions(
    events: Sequence[CaseEvent], questions: Sequence[CaseQuestionReview], sure_after: int | None
) -> list[CaseMoment]:
    asked_at = [at for at, event in enumerate(events) if isinstance(event, CaseAsked)]
    moments: list[CaseMoment] = []
    if telling := [
        (question.bits, at, question.word) for at, question in zip(asked_at, questions, strict=True) if question.bits
    ]:
        bits, at, word = max(telling)
        moments.append(CaseSharpestQuestion(word, 1 - 2**-bits, event=at))
    if sure_after:
        moments.append(CaseSettled(questions[sure_after - 1].word, sure_after, event=asked_at[sure_after - 1]))
    return sorted(moments, key=lambda moment: moment.event)


def _known_after_each(position: Position, asked: Sequence[CaseClue]) -> list[Deduction]:
    """Beginning with what is known before any is asked."""
    return [deduce(replace(position, clues=(*position.clues, *asked[:many]))) for many in range(len(asked) + 1)]


def _reviews(asked: Sequence[CaseClue], known: Sequence[Deduction]) -> tuple[CaseQuestionReview, ...]:
    return tuple(
        CaseQuestionReview(clue.target, clue.word, clue.count, log2(before.deals / after.deals), suspects(after))
        for clue, before, after in zip(asked, known, known[1:], strict=False)
    )
