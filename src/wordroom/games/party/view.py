"""What one seat, or a watcher, may know of a game of Word Party."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.games.party.options import PartyOptions, Timer
from wordroom.games.party.rules import why_no_early_end
from wordroom.games.party.scoring import standings
from wordroom.games.party.state import ROWS, ChallengeResult, PartyPhase, PartyState, PastRound, Row
from wordroom.games.party.tiles import LetterState, alphabet

# waiting: for the secret. missed: used every row. cut_short: the round ended first, in fast mode or by the owner.
SideStatus = Literal["host", "waiting", "guessing", "solved", "missed", "gave_up", "cut_short"]


class RowView(Struct, frozen=True):
    state: Literal["scored", "pending", "forfeited"]
    green: int | None
    yellow: int | None
    word: str | None
    tiles: str | None
    wrong: bool  # for the Host alone until the round is over
    corrected: bool
    by_bot: bool


class SideView(Struct, frozen=True):
    seats: tuple[Seat, ...]
    total: int
    scores: tuple[int | None, ...]
    solved: bool
    may_guess: bool
    deadline: int | None
    rows: tuple[RowView, ...]
    alphabet: dict[str, LetterState] | None  # for the board's own side, or for all if the board is public
    verdict: ChallengeResult | None  # the challenge just settled, until the board next changes
    status: SideStatus
    ranked: bool  # false for a fixed Host
    place: int | None  # from 1, shared by equal totals; null until a round is scored, and for a leader who left
    previous_place: int | None  # before the round that was last scored


class LastRound(Struct, frozen=True):
    """The round before, as it was revealed, for whoever was still looking when the next began."""

    round: int
    host: int | None
    secret: str | None
    rare: bool
    secret_by_bot: bool
    sides: tuple[tuple[RowView, ...], ...]


class PartyView(Struct, frozen=True, tag_field="game", tag="party"):
    options: PartyOptions
    phase: PartyPhase
    round: int
    host: int | None  # null if the computer is Host
    side: int | None  # the viewer's own
    timer: Timer
    clocks_held: bool
    secret: str | None
    rare: bool | None  # shown with the secret
    secret_by_bot: bool
    past_secrets: tuple[str, ...]  # one for each finished round
    last_round: LastRound | None  # until a Host sets this round's secret or, under the computer, a row is played
    proposals: dict[Seat, str]  # of the viewer's own team
    sides: tuple[SideView, ...]
    winners: tuple[int, ...] | None
    rounds: int  # in the whole game
    public_board: int | None  # the side whose board everyone sees, if it races alone
    found_in_row: tuple[int, ...]  # for each row, how many sides found this round's secret there
    stopped: bool  # the owner ended this round
    may_end_round: bool  # if the viewer is the owner


class PartyAssist(Struct, frozen=True, tag_field="game", tag="party"):
    """For the Host: how many secrets still fit each side's tiles. None for the Host's own side."""

    words_left: tuple[int | None, ...]


Sight = Literal["totals", "letters", "secret"]
"""How much of the boards a viewer sees. Whoever sees the secret also sees which of the Host's tiles are wrong."""


def view(state: PartyState, seat: Seat | None) -> PartyView:
    views = _shared_views(state)
    own = views.side_of.get(seat)
    if state.is_host(own) or state.phase in ("round_over", "finished"):
        return _view(views, own, "secret")
    return _view(views, own, "letters" if own is not None and views.boards[own].status == "solved" else "totals")


def open_view(state: PartyState) -> PartyView:
    return _view(_shared_views(state), state.host, "secret")


def assist_key(state: PartyState, seat: Seat) -> Hashable | None:
    if state.phase != "guessing" or state.host is None or seat not in state.sides[state.host].seats:
        return None
    return state.round, tuple([tuple([row for row in side.rows if row.tiles]) for side in state.sides])


def _view(views: "_SharedViews", own: int | None, sight: Sight) -> PartyView:
    shared = views[sight]
    if own is None:
        return shared
    sides = [*shared.sides]
    board = sides[own] = _side_view(views.boards[own], sight, True)
    return replace(
        shared,
        side=own,
        proposals=views.state.sides[own].proposals,
        sides=tuple(sides),
        may_end_round=shared.may_end_round and board.status != "guessing",
    )


class _Board(Struct, frozen=True, cache_hash=True, gc=False):
    """All that any view of a side is made from."""

    seats: tuple[Seat, ...]
    scores: tuple[int | None, ...]
    rows: tuple[Row, ...]
    verdict: ChallengeResult | None
    status: SideStatus
    deadline: int | None
    ranked: bool
    places: tuple[int | None, int | None]


class _SharedViews(dict[Sight, PartyView]):
    """For each sight, the view of someone with no side, built when first asked for."""

    def __init__(self, state: PartyState) -> None:
        self.state = state
        self.boards = _boards(state)
        self.side_of: dict[Seat | None, int] = {
            seat: index for index, side in enumerate(state.sides) for seat in side.seats
        }

    def __missing__(self, sight: Sight) -> PartyView:
        view = self[sight] = _view_from_outside(self.state, self.boards, sight)
        return view


_latest: _SharedViews | None = None


def _shared_views(state: PartyState) -> _SharedViews:
    """A move is shown to all its viewers one after another, so remembering the last state is enough."""
    global _latest
    views = _latest
    if views is None or views.state is not state:
        views = _latest = _SharedViews(state)
    return views


def _boards(state: PartyState) -> list[_Board]:
    ranked = state.ranked
    places = standings(tuple([side.scores for side in state.sides]), state.options, state.winners)
    return [
        _Board(
            side.seats,
            side.scores,
            side.rows,
            side.verdict,
            _status(state, index),
            state.deadline_of(index),
            index in ranked,
            places[index],
        )
        for index, side in enumerate(state.sides)
    ]


def _view_from_outside(state: PartyState, boards: list[_Board], sight: Sight) -> PartyView:
    public = state.ranked[0] if len(state.ranked) == 1 else None
    finds = [len(board.rows) for board in boards if board.status == "solved"]
    secret = state.secret if sight == "secret" else None
    return PartyView(
        options=state.options,
        phase=state.phase,
        round=state.round,
        host=state.host,
        side=None,
        timer=state.timer,
        clocks_held=state.clocks_held,
        secret=secret,
        rare=state.rare if secret else None,
        secret_by_bot=state.secret_by_bot,
        past_secrets=state.past_secrets,
        last_round=_last_round(state.last_round) if state.last_round else None,
        proposals={},
        sides=tuple([_side_view(board, sight, index == public) for index, board in enumerate(boards)]),
        winners=state.winners,
        rounds=state.rounds,
        public_board=public,
        found_in_row=tuple(map(finds.count, range(1, ROWS + 1))),
        stopped=state.stopped,
        may_end_round=why_no_early_end(state, None) is None,
    )


def _last_round(past: PastRound) -> LastRound:
    sides = tuple(_row_views(rows, "secret") for rows in past.boards)
    return LastRound(past.round, past.host, past.secret, past.rare, past.secret_by_bot, sides)


@lru_cache(maxsize=8192)  # a move changes one board, and leaves the rest as they were
def _side_view(board: _Board, sight: Sight, as_own: bool) -> SideView:
    """`as_own` shows it as its own side sees it: with its letters and its alphabet."""
    rows = board.rows
    if as_own and sight == "totals":
        sight = "letters"
    return SideView(
        seats=board.seats,
        total=sum(filter(None, board.scores)),
        scores=board.scores,
        solved=board.status == "solved",
        may_guess=board.status == "guessing" and not (rows and rows[-1].pending),
        deadline=board.deadline,
        rows=_row_views(rows, sight),
        alphabet=alphabet((row.word, row.tiles) for row in rows if row.word and row.tiles) if as_own else None,
        verdict=None if sight == "totals" else board.verdict,
        status=board.status,
        ranked=board.ranked,
        place=board.places[0],
        previous_place=board.places[1],
    )


def _status(state: PartyState, index: int) -> SideStatus:
    side = state.sides[index]
    if index == state.host:
        return "host"
    if side.done:
        return "solved" if side.solved else "gave_up" if side.gave_up else "missed"
    return "waiting" if state.phase == "secret" else "guessing" if state.phase == "guessing" else "cut_short"


def _row_views(rows: tuple[Row, ...], sight: Sight) -> tuple[RowView, ...]:
    return tuple([_row_view(row, sight) for row in rows])


@lru_cache(maxsize=4096)
def _row_view(row: Row, sight: Sight) -> RowView:
    sees_letters = sight != "totals"
    return RowView(
        state="scored" if row.tiles else "pending" if row.word else "forfeited",
        green=row.tiles.count("G") if row.tiles else None,
        yellow=row.tiles.count("Y") if row.tiles else None,
        word=row.word if sees_letters else None,
        tiles=row.tiles if sees_letters else None,
        wrong=row.wrong and sight == "secret",
        corrected=row.corrected and sees_letters,
        by_bot=row.by_bot,
    )
