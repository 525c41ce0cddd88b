"""A game of WordDe Challenge as it stands, secrets and all, and how each event changes it."""

from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.game import Outcome, Seat
from wordroom.games.wordde import events as e
from wordroom.games.wordde.moves import Pencil

WordDePhase = Literal["opening", "asking", "answering", "finished"]
Marks = dict[str, dict[str, Pencil]]
"""One player's clue board: row, then letter."""


class Clue(Struct, frozen=True, gc=False):
    round: int
    by: Seat
    target: Seat
    word: str
    count: int


class SealedAnswer(Struct, frozen=True, gc=False):
    round: int
    by: Seat
    rogues: str
    agents: dict[Seat, str]


class WordDeState(Struct, frozen=True, tag="wordde"):
    deal: e.Dealt
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    phase: WordDePhase = "opening"
    round: int = 0
    revealed: str = ""
    clues: tuple[Clue, ...] = ()
    answers: tuple[SealedAnswer, ...] = ()
    marks: dict[Seat, Marks] = {}
    scored: e.Scored | None = None


def begin(deal: e.Dealt) -> WordDeState:
    return WordDeState(deal, seats=tuple(deal.hands), waiting=tuple(deal.hands))


def apply(state: WordDeState, event: e.WordDeEvent, _at: int = 0) -> WordDeState:
    match event:
        case e.ClueGiven():
            clue = Clue(state.round, event.by, event.target, event.word, event.count)
            return replace(state, clues=(*state.clues, clue), waiting=_waiting_after(state, event.by))
        case e.Answered():
            answer = SealedAnswer(state.round, event.by, event.rogues, event.agents)
            return replace(state, answers=(*state.answers, answer), waiting=_waiting_after(state, event.by))
        case e.RoundBegan():
            revealed = "".join(sorted(state.revealed + (event.revealed or "")))
            return replace(state, phase="asking", round=event.round, revealed=revealed, waiting=(state.deal.first,))
        case e.AnswersCalled():
            return replace(state, phase="answering", waiting=state.seats)
        case e.Marked():
            board = marked(state.marks.get(event.by, {}), event.row, event.letter, event.mark)
            return replace(state, marks={**state.marks, event.by: board})
        case e.Scored():
            return replace(state, phase="finished", scored=event)
        case e.Dealt():
            return begin(event)
        case _:
            assert_never(event)


def _waiting_after(state: WordDeState, mover: Seat) -> tuple[Seat, ...]:
    if state.phase != "asking":
        return tuple(seat for seat in state.waiting if seat != mover)
    following = state.seats[(state.seats.index(mover) + 1) % len(state.seats)]
    return () if following == state.deal.first else (following,)


def marked(marks: Marks, row: str, letter: str, mark: Pencil | None) -> Marks:
    cells = {other: kept for other, kept in marks.get(row, {}).items() if other != letter}
    if mark is not None:
        cells[letter] = mark
    return {name: letters for name, letters in {**marks, row: cells}.items() if letters}


def outcome(state: WordDeState) -> Outcome | None:
    if state.scored is None:
        return None
    return Outcome({seat: parts.total for seat, parts in state.scored.parts.items()}, state.scored.winners)
