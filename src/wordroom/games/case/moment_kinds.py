"""The turning points of a case, as facts and in English."""

from typing import assert_never

from msgspec.structs import replace

from wordroom.games.english import counted
from wordroom.games.moment import Moment


class CaseSharpestQuestion(Moment, frozen=True, tag="sharpest_question"):
    word: str
    ruled_out: float  # the share of the deals that had fitted


class CaseSettled(Moment, frozen=True, tag="settled"):
    """The question after which the clues allowed only the true rogues."""

    word: str
    questions: int


class CaseEnded(Moment, frozen=True, tag="ended"):
    solved: bool
    used: int
    par: int | None
    hints: int


CaseMoment = CaseSharpestQuestion | CaseSettled | CaseEnded


def worded(moment: CaseMoment, name: str) -> CaseMoment:
    title, text = _title_and_text(moment, name)
    return replace(moment, title=title, text=text)


def _title_and_text(moment: CaseMoment, name: str) -> tuple[str, str]:
    match moment:
        case CaseSharpestQuestion():
            share = min(moment.ruled_out, 0.99)
            return "The sharpest question", f"{moment.word} ruled out {share:.0%} of the deals that still fitted."
        case CaseSettled():
            return "The rogues run out of cover", (
                f"After {moment.word}, question {moment.questions}, {name} had enough to be sure of all three rogues."
            )
        case CaseEnded(solved=False):
            return "The rogues got away", f"{name} did not solve this case."
        case CaseEnded(par=None):
            return (
                "Case closed",
                f"{name} solved it with {counted(moment.hints, 'hint') if moment.hints else 'no hints'}.",
            )
        case CaseEnded():
            return "Case closed", f"{name} solved it with {counted(moment.used, 'question')}. Par was {moment.par}."
        case _:
            assert_never(moment)
