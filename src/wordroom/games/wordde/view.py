"""What one seat, or a watcher, may know of a game of WordDe Challenge.

An agency goes by the seat of its first member. The fields about teams are sent only in a game that has them.
"""

from collections.abc import Hashable

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.games.wordde.events import ScoreParts, WordDeTeam
from wordroom.games.wordde.hint_requests import HintRequest
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.proofs.steps import Hint
from wordroom.games.wordde.scoring import AGENT_POINTS, LAST_ROUND, ROGUE_POINTS
from wordroom.games.wordde.state import Clue, ClueProposal, Marks, SealedAnswer, WordDePhase, WordDeState
from wordroom.languages.spelling import alphabetical

_NO_AGENCY = ""

Odds = dict[str, dict[str, float]]
"""For the rogues' row and each opponent's, the chance of each letter."""


class Fact(Struct, frozen=True):
    """A cell of the clue board that the seat's knowledge settles."""

    holds: bool
    clue: int | None  # the index of a clue that settles it unaided, if one does


class WordDeAssist(Struct, frozen=True, omit_defaults=True, tag_field="game", tag="wordde"):
    facts: dict[str, dict[str, Fact]]  # row, then letter; without the seat's own letters and revealed spares
    odds: Odds | None
    hint: Hint | None = None  # at the level "hints", which has no facts


class Stakes(Struct, frozen=True):
    """What the answer now called for is worth, for each right letter."""

    rogue: int
    agent: int | None  # None unless opponents' agents are named too


class WordDeResult(Struct, frozen=True):
    rogues: str
    hands: dict[Seat, str]
    spares: str
    answers: tuple[SealedAnswer, ...]
    parts: dict[Seat, ScoreParts]
    scores: dict[Seat, int]
    winners: tuple[Seat, ...]


class WordDeView(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="game", tag="wordde"):
    options: WordDeOptions
    phase: WordDePhase
    round: int
    seats: tuple[Seat, ...]
    first: Seat
    waiting: tuple[Seat, ...]
    hand_size: int
    hand: str | None
    revealed: str
    reveals: str  # the same letters, in the order in which they were revealed
    clues: tuple[Clue, ...]
    stakes: Stakes | None
    answers: tuple[SealedAnswer, ...]  # those of the viewer's agency
    marks: Marks
    odds: Odds | None
    result: WordDeResult | None
    teams: dict[Seat, WordDeTeam] = {}
    agency: Seat | None = None  # the viewer's
    proposals: dict[Seat, ClueProposal] = {}  # by member, since the viewer's team last gave a clue
    hint: HintRequest | None = None

    def agency_of(self, viewer: Seat) -> Seat:
        return self.agency or viewer


def view(state: WordDeState, seat: Seat | None) -> WordDeView:
    deal = state.deal
    team = state.agencies.get(seat or _NO_AGENCY)
    agency = team or seat or _NO_AGENCY
    stakes = _stakes(state.round) if state.phase == "answering" else None
    answers = tuple([answer for answer in state.answers if answer.by == agency]) if state.answers else ()
    odds = None  # until an assist brings them
    result = _result(state) if state.scored else None
    hint = state.hints.get(agency) if agency and not state.scored else None
    # Built for every viewer after every move, and naming the arguments would double the time.
    return WordDeView(
        deal.options,
        state.phase,
        state.round,
        state.seats,
        deal.first,
        state.waiting,
        len(deal.hands[deal.first]),
        deal.hands.get(agency),
        state.revealed,
        deal.spares[: len(state.revealed)],
        state.clues,
        stakes,
        answers,
        state.marks.get(agency, {}),
        odds,
        result,
        deal.teams,
        team,
        state.proposals.get(agency, {}),
        hint,
    )


def open_view(state: WordDeState) -> WordDeView:
    """The watcher's view with the result so far: the deal and the answers, and no scores until the end."""
    return replace(view(state, None), result=_result(state))


def assist_key(state: WordDeState, seat: Seat) -> Hashable | None:
    if state.deal.options.assist == "off" or state.scored:
        return None
    agency = state.agency_of(seat)
    if state.deal.options.assist == "hints":
        return (agency, state.hints[agency].number) if agency in state.hints else None
    return agency, len(state.clues), state.revealed


def with_assist(seen: WordDeView, assist: WordDeAssist) -> WordDeView:
    return replace(seen, odds=assist.odds)


def _stakes(closing_round: int) -> Stakes:
    return Stakes(ROGUE_POINTS[closing_round], AGENT_POINTS if closing_round == LAST_ROUND else None)


def _result(state: WordDeState) -> WordDeResult:
    parts = state.scored.parts if state.scored else {}
    return WordDeResult(
        rogues=state.deal.rogues,
        hands=state.deal.hands,
        spares=alphabetical(state.deal.spares),
        answers=state.answers,
        parts=parts,
        scores={seat: part.total for seat, part in parts.items()},
        winners=tuple(dict.fromkeys(map(state.agency_of, state.scored.winners))) if state.scored else (),
    )
