"""A game of Word Party as it stands, secrets and all, and how each event changes it."""

from collections.abc import Callable
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.game import Outcome, Seat
from wordroom.games.party import events as e
from wordroom.games.party.clock import RowClock
from wordroom.games.party.options import PartyOptions, Timer
from wordroom.games.party.tiles import Clue
from wordroom.languages import WordFault

ROWS = 6

PartyPhase = Literal["secret", "guessing", "round_over", "finished"]


class Row(Struct, frozen=True, gc=False, cache_hash=True):
    word: str | None  # None if forfeited
    tiles: str | None = None
    wrong: bool = False
    corrected: bool = False
    by_bot: bool = False

    @property
    def pending(self) -> bool:
        return self.word is not None and self.tiles is None


class ChallengeResult(Struct, frozen=True):
    """How the dictionary settled a challenge."""

    word: str
    stands: bool
    reason: str | None  # why it is erased, in English
    reason_kind: WordFault | None = None  # the same as a fact, which a challenge stored by an older release lacks


class Side(Struct, frozen=True):
    seats: tuple[Seat, ...]
    scores: tuple[int | None, ...] = ()
    rows: tuple[Row, ...] = ()
    verdict: ChallengeResult | None = None
    clock: RowClock = RowClock()  # kept in untimed rounds too, where it gives no deadline
    proposals: dict[Seat, str] = {}
    gave_up: bool = False

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))

    @property
    def solved(self) -> bool:
        tiles = self.rows[-1].tiles if self.rows else None
        return tiles is not None and not tiles.strip("G")

    @property
    def pending(self) -> bool:
        return bool(self.rows) and self.rows[-1].pending

    @property
    def done(self) -> bool:
        return self.gave_up or self.solved or (len(self.rows) == ROWS and not self.pending)

    @property
    def clues(self) -> list[Clue]:
        return [(row.word, row.tiles) for row in self.rows if row.word and row.tiles]


class PastRound(Struct, frozen=True):
    round: int
    host: int | None
    secret: str | None
    rare: bool
    secret_by_bot: bool
    boards: tuple[tuple[Row, ...], ...]


class PartyState(Struct, frozen=True, tag="party"):
    options: PartyOptions
    sides: tuple[Side, ...]
    timer: Timer
    host: int | None  # None for the computer. A watcher's side is None too, so compare with `is_host`
    phase: PartyPhase = "secret"
    round: int = 1
    secret: str | None = None
    rare: bool = False
    secret_by_bot: bool = False
    past_secrets: tuple[str, ...] = ()
    last_round: PastRound | None = None  # until a Host sets this round's secret or, under the computer, a row is played
    clocks_held: bool = False
    winners: tuple[int, ...] | None = None
    stopped: bool = False  # the owner ended this round

    @property
    def rounds(self) -> int:
        return self.options.round_count(len(self.sides))

    @property
    def guessers(self) -> list[int]:
        return [index for index in range(len(self.sides)) if index != self.host]

    @property
    def ranked(self) -> range:
        return self.options.ranked(len(self.sides))

    def is_host(self, index: int | None) -> bool:
        return index is not None and index == self.host

    def side_of(self, seat: Seat | None) -> int | None:
        for index, side in enumerate(self.sides):
            if seat in side.seats:
                return index
        return None

    def may_guess(self, index: int) -> bool:
        side = self.sides[index]
        return self.phase == "guessing" and index != self.host and not side.done and not side.pending

    def deadline_of(self, index: int) -> int | None:
        if self.timer is None or self.clocks_held or not self.may_guess(index):
            return None
        return self.sides[index].clock.deadline(self.timer * 1000)


def begin(drawn: e.SidesDrawn) -> PartyState:
    options, sides = drawn.options, tuple(Side(seats) for seats in drawn.sides)
    return PartyState(options, sides, options.timer, options.host_in(1, len(sides)))


def apply(state: PartyState, event: e.PartyEvent, at: int) -> PartyState:
    match event:
        case e.Guessed() | e.Reviewed() | e.Challenged() | e.Corrected() | e.Forfeited() | e.GaveUp():
            if state.last_round:
                state = replace(state, last_round=None)
            return _with_side(state, event.side, _side_after(state.sides[event.side], event, at))
        case e.Proposed():
            side = state.sides[event.side]
            return _with_side(state, event.side, replace(side, proposals={**side.proposals, event.by: event.word}))
        case e.SidesDrawn():
            return begin(event)
        case e.SecretSet():
            state = replace(state, phase="guessing", secret=event.word, rare=event.rare, secret_by_bot=event.by_bot)
            if (host := state.host) is not None:
                state = replace(_with_side(state, host, replace(state.sides[host], proposals={})), last_round=None)
            return _with_fresh_clocks(state, at)
        case e.RoundStopped():
            return replace(state, stopped=True)
        case e.TimerSet():
            return replace(_with_fresh_clocks(state, at), timer=event.seconds)
        case e.ClocksHeld():
            return replace(_with_clocks_stopped(state, event.stopped_at), clocks_held=True)
        case e.ClocksRestarted():
            return _with_clocks_resumed(state, at)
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
            return _next_round(state)
        case _:
            assert_never(event)


def _with_side(state: PartyState, index: int, side: Side) -> PartyState:
    return replace(state, sides=(*state.sides[:index], side, *state.sides[index + 1 :]))


def _side_after(side: Side, event: e.BoardEvent, at: int) -> Side:
    rows, verdict, clock, proposals = side.rows, None, RowClock(at), side.proposals
    match event:
        case e.Guessed():
            rows, proposals = (*rows, Row(event.word, event.tiles, by_bot=event.by_bot)), {}
            if event.tiles is None:
                clock = side.clock.stopped(at)
        case e.Forfeited():
            rows = (*rows, Row(None))
        case e.GaveUp():
            rows, proposals = rows[:-1] if side.pending else rows, {}
        case e.Reviewed():
            rows = (*rows[:-1], replace(rows[-1], tiles=event.tiles, wrong=event.wrong))
        case e.Corrected():
            rows = (*rows[: event.row], replace(rows[event.row], tiles=event.tiles, wrong=False, corrected=True))
        case e.Challenged():
            verdict = ChallengeResult(event.word, event.fault is None, event.fault, event.fault_kind)
            rows, clock = rows if verdict.stands else rows[:-1], side.clock.started(at)
    return Side(side.seats, side.scores, rows, verdict, clock, proposals, isinstance(event, e.GaveUp))


def _next_round(state: PartyState) -> PartyState:
    boards = tuple(side.rows for side in state.sides)
    return PartyState(
        state.options,
        tuple(Side(side.seats, side.scores) for side in state.sides),
        state.options.timer,
        state.options.host_in(state.round + 1, len(state.sides)),
        round=state.round + 1,
        past_secrets=state.past_secrets,
        last_round=PastRound(state.round, state.host, state.secret, state.rare, state.secret_by_bot, boards),
    )


def _with_fresh_clocks(state: PartyState, at: int) -> PartyState:
    return replace(state, clocks_held=False, sides=tuple(replace(side, clock=RowClock(at)) for side in state.sides))


def _with_clocks_stopped(state: PartyState, at: int | None) -> PartyState:
    return _with_running_clocks(state, lambda clock: RowClock() if at is None else clock.stopped(at))


def _with_clocks_resumed(state: PartyState, at: int) -> PartyState:
    stopped = state if state.clocks_held else _with_clocks_stopped(state, None)
    limit = (state.timer or 0) * 1000
    return replace(_with_running_clocks(stopped, lambda clock: clock.resumed(at, limit)), clocks_held=False)


def _with_running_clocks(state: PartyState, change: Callable[[RowClock], RowClock]) -> PartyState:
    sides = (
        replace(side, clock=change(side.clock)) if state.may_guess(index) else side
        for index, side in enumerate(state.sides)
    )
    return replace(state, sides=tuple(sides))


def waiting(state: PartyState) -> tuple[tuple[Seat, ...], ...]:
    """Between rounds nobody in particular is awaited: any player can begin the next."""
    if state.phase not in ("secret", "guessing"):
        return ()
    awaited = [index for index in state.guessers if state.may_guess(index)]
    if state.host is not None and (state.phase == "secret" or any(side.pending for side in state.sides)):
        awaited.insert(0, state.host)
    return tuple(state.sides[index].seats for index in awaited)


def outcome(state: PartyState) -> Outcome | None:
    if state.winners is None:
        return None
    return Outcome(
        scores={seat: state.sides[index].total for index in state.ranked for seat in state.sides[index].seats},
        winners=tuple(seat for index in state.winners for seat in state.sides[index].seats),
    )
