"""A game of WordDe Challenge as it stands, secrets and all, and how each event changes it.

All is kept by agency. Only `player`, and the keys of an agency's proposals, name a member of a team.
"""

from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.game import Outcome, Seat
from wordroom.games.wordde import events as e
from wordroom.games.wordde.hint_requests import HintRequest, after_asking
from wordroom.games.wordde.moves import Pencil
from wordroom.languages.spelling import alphabetical

WordDePhase = Literal["opening", "asking", "answering", "finished"]
Marks = dict[str, dict[str, Pencil]]
"""One agency's clue board: row, then letter."""


class Clue(Struct, frozen=True, omit_defaults=True, gc=False):
    round: int
    by: Seat
    target: Seat
    word: str
    count: int
    player: Seat | None = None


class SealedAnswer(Struct, frozen=True, omit_defaults=True, gc=False):
    round: int
    by: Seat
    rogues: str
    agents: dict[Seat, str]
    player: Seat | None = None


class ClueProposal(Struct, frozen=True, gc=False):
    word: str
    target: Seat | None


class WordDeState(Struct, frozen=True, gc=False, tag="wordde"):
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
    agencies: dict[Seat, Seat] = {}  # of each member; empty without teams
    proposals: dict[Seat, dict[Seat, ClueProposal]] = {}
    hints: dict[Seat, HintRequest] = {}

    def agency_of(self, seat: Seat) -> Seat:
        return self.agencies.get(seat, seat)

    def members_of(self, agency: Seat) -> tuple[Seat, ...]:
        return self.deal.teams[agency].members if self.agencies else (agency,)


def begin(deal: e.Dealt) -> WordDeState:
    agencies = {member: agency for agency, team in deal.teams.items() for member in team.members}
    return WordDeState(deal, seats=tuple(deal.hands), waiting=tuple(deal.hands), agencies=agencies)


def apply(state: WordDeState, event: e.WordDeEvent, _at: int = 0) -> WordDeState:
    match event:
        case e.ClueGiven():
            agency, player = _agency_and_player(state, event.by)
            clue = Clue(state.round, agency, event.target, event.word, event.count, player)
            proposals = {**state.proposals, agency: {}} if agency in state.proposals else state.proposals
            return replace(
                state, clues=(*state.clues, clue), waiting=_waiting_after(state, agency), proposals=proposals
            )
        case e.Answered():
            agency, player = _agency_and_player(state, event.by)
            answer = SealedAnswer(state.round, agency, event.rogues, event.agents, player)
            return replace(state, answers=(*state.answers, answer), waiting=_waiting_after(state, agency))
        case e.RoundBegan():
            revealed = alphabetical(state.revealed + (event.revealed or ""))
            return replace(state, phase="asking", round=event.round, revealed=revealed, waiting=(state.deal.first,))
        case e.AnswersCalled():
            return replace(state, phase="answering", waiting=state.seats)
        case e.Marked():
            agency = state.agency_of(event.by)
            board = marked(state.marks.get(agency, {}), event.row, event.letter, event.mark)
            return replace(state, marks={**state.marks, agency: board})
        case e.HintAsked():
            agency = state.agency_of(event.by)
            position = state.marks.get(agency, {}), len(state.clues), state.revealed
            return replace(
                state, hints={**state.hints, agency: after_asking(state.hints.get(agency), event, *position)}
            )
        case e.ClueProposed():
            agency = state.agency_of(event.by)
            offered = {**state.proposals.get(agency, {}), event.by: ClueProposal(event.word, event.target)}
            return replace(state, proposals={**state.proposals, agency: offered})
        case e.Scored():
            return replace(state, phase="finished", scored=event)
        case e.Dealt():
            return begin(event)
        case _:
            assert_never(event)


def _agency_and_player(state: WordDeState, mover: Seat) -> tuple[Seat, Seat | None]:
    return (state.agencies[mover], mover) if state.agencies else (mover, None)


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
    scores = {seat: parts.total for agency, parts in state.scored.parts.items() for seat in state.members_of(agency)}
    return Outcome(scores, state.scored.winners)
