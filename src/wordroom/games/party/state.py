"""A game of Word Party as it stands, secrets and all, and how each event changes it."""

from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.game import Outcome, Seat
from wordroom.games.party import events as e
from wordroom.games.party.options import PartyOptions, Timer
from wordroom.games.party.tiles import SOLVED

ROWS = 6

PartyPhase = Literal["secret", "guessing", "round_over", "finished"]


class Row(Struct, frozen=True, gc=False):
    word: str | None  # None if forfeited
    tiles: str | None = None
    wrong: bool = False
    corrected: bool = False

    @property
    def pending(self) -> bool:
        return self.word is not None and self.tiles is None


class Verdict(Struct, frozen=True):
    """How the dictionary settled a challenge."""

    word: str
    stands: bool
    reason: str | None


class Side(Struct, frozen=True):
    seats: tuple[Seat, ...]
    scores: tuple[int | None, ...] = ()
    rows: tuple[Row, ...] = ()
    verdict: Verdict | None = None
    free_since: int = 0  # when its clock last started, should there be one

    @property
    def total(self) -> int:
        return sum(score or 0 for score in self.scores)

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].tiles == SOLVED

    @property
    def pending(self) -> bool:
        return bool(self.rows) and self.rows[-1].pending

    @property
    def done(self) -> bool:
        return self.solved or (len(self.rows) == ROWS and not self.pending)


class PartyState(Struct, frozen=True, tag="party"):
    options: PartyOptions
    sides: tuple[Side, ...]
    timer: Timer
    phase: PartyPhase = "secret"
    round: int = 1
    secret: str | None = None
    rare: bool = False
    past_secrets: tuple[str, ...] = ()
    clocks_held: bool = False
    winners: tuple[int, ...] | None = None

    @property
    def host(self) -> int:
        return self.round - 1

    @property
    def guessers(self) -> list[int]:
        return [index for index in range(len(self.sides)) if index != self.host]

    def side_of(self, seat: Seat | None) -> int | None:
        return next((index for index, side in enumerate(self.sides) if seat in side.seats), None)

    def may_guess(self, index: int) -> bool:
        side = self.sides[index]
        return self.phase == "guessing" and index != self.host and not side.done and not side.pending

    def deadline_of(self, index: int) -> int | None:
        if self.timer is None or self.clocks_held or not self.may_guess(index):
            return None
        return self.sides[index].free_since + self.timer * 1000


def begin(drawn: e.SidesDrawn) -> PartyState:
    return PartyState(drawn.options, tuple(Side(seats) for seats in drawn.sides), drawn.options.timer)


def apply(state: PartyState, event: e.PartyEvent, at: int) -> PartyState:
    match event:
        case e.Guessed() | e.Reviewed() | e.Challenged() | e.Corrected() | e.Forfeited():
            sides = list(state.sides)
            sides[event.side] = replace(_board_after(sides[event.side], event), free_since=at)
            return replace(state, sides=tuple(sides))
        case e.SidesDrawn():
            return begin(event)
        case e.SecretSet():
            return replace(_restart_clocks(state, at), phase="guessing", secret=event.word, rare=event.rare)
        case e.TimerSet():
            return replace(_restart_clocks(state, at), timer=event.seconds)
        case e.ClocksHeld():
            return replace(state, clocks_held=True)
        case e.ClocksRestarted():
            return _restart_clocks(state, at)
        case e.RoundEnded():
            scored = zip(state.sides, event.scores, strict=True)
            return replace(
                state,
                sides=tuple(replace(side, scores=(*side.scores, score)) for side, score in scored),
                phase="round_over" if event.winners is None else "finished",
                past_secrets=(*state.past_secrets, state.secret),
                winners=event.winners,
            )
        case e.NextRoundBegan():
            wiped = tuple(Side(side.seats, side.scores) for side in state.sides)
            return PartyState(
                state.options, wiped, state.options.timer, round=state.round + 1, past_secrets=state.past_secrets
            )
        case _:
            assert_never(event)


def _board_after(side: Side, event: e.Guessed | e.Reviewed | e.Challenged | e.Corrected | e.Forfeited) -> Side:
    rows, verdict = side.rows, None
    match event:
        case e.Guessed():
            rows = (*rows, Row(event.word, event.tiles))
        case e.Forfeited():
            rows = (*rows, Row(None))
        case e.Reviewed():
            rows = (*rows[:-1], Row(rows[-1].word, event.tiles, wrong=event.wrong))
        case e.Corrected():
            rows = (*rows[: event.row], Row(rows[event.row].word, event.tiles, corrected=True))
        case e.Challenged():
            verdict = Verdict(event.word, stands=event.fault is None, reason=event.fault)
            rows = rows if verdict.stands else rows[:-1]
    return replace(side, rows=rows, verdict=verdict)


def _restart_clocks(state: PartyState, at: int) -> PartyState:
    return replace(state, clocks_held=False, sides=tuple(replace(side, free_since=at) for side in state.sides))


def waiting(state: PartyState) -> tuple[tuple[Seat, ...], ...]:
    """Between rounds nobody in particular is awaited: any player moves the table on."""
    awaited = [index for index in state.guessers if state.may_guess(index)]
    if state.phase == "secret" or (state.phase == "guessing" and any(side.pending for side in state.sides)):
        awaited.insert(0, state.host)
    return tuple(state.sides[index].seats for index in awaited)


def outcome(state: PartyState) -> Outcome | None:
    if state.winners is None:
        return None
    return Outcome(
        scores={seat: side.total for side in state.sides for seat in side.seats},
        winners=tuple(seat for index in state.winners for seat in state.sides[index].seats),
    )
