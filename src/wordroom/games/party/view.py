"""What one seat, or a watcher, may know of a game of Word Party."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from wordroom.games.game import Seat
from wordroom.games.party.options import PartyOptions, Timer
from wordroom.games.party.state import ChallengeResult, PartyPhase, PartyState, PastRound, Row
from wordroom.games.party.tiles import LetterState, alphabet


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
    alphabet: dict[str, LetterState] | None  # for the board's own side
    verdict: ChallengeResult | None  # the challenge just settled, until the board next changes


class LastRound(Struct, frozen=True):
    """The round before, as it was revealed, for whoever was still looking when the next began."""

    round: int
    host: int
    secret: str | None
    rare: bool
    secret_by_bot: bool
    sides: tuple[tuple[RowView, ...], ...]


class PartyView(Struct, frozen=True, tag_field="game", tag="party"):
    options: PartyOptions
    phase: PartyPhase
    round: int
    host: int
    side: int | None  # the viewer's own
    timer: Timer
    clocks_held: bool
    secret: str | None
    rare: bool | None  # shown with the secret
    secret_by_bot: bool
    past_secrets: tuple[str, ...]  # one for each finished round
    last_round: LastRound | None  # until this round's secret is set
    proposals: dict[Seat, str]  # of the viewer's own team
    sides: tuple[SideView, ...]
    winners: tuple[int, ...] | None


class PartyAssist(Struct, frozen=True, tag_field="game", tag="party"):
    """For the Host: how many secrets still fit each side's tiles. None for the Host's own side."""

    words_left: tuple[int | None, ...]


def view(state: PartyState, seat: Seat | None) -> PartyView:
    own = state.side_of(seat)
    knows_secret = own == state.host or state.phase in ("round_over", "finished")
    sees_all_boards = knows_secret or (own is not None and state.sides[own].solved)
    secret = state.secret if knows_secret else None
    return PartyView(
        options=state.options,
        phase=state.phase,
        round=state.round,
        host=state.host,
        side=own,
        timer=state.timer,
        clocks_held=state.clocks_held,
        secret=secret,
        rare=state.rare if secret else None,
        secret_by_bot=state.secret_by_bot,
        past_secrets=state.past_secrets,
        last_round=_last_round(state.last_round) if state.last_round else None,
        proposals={} if own is None else state.sides[own].proposals,
        sides=tuple(
            _side_view(state, index, own=index == own, sees_all_boards=sees_all_boards, sees_slips=knows_secret)
            for index in range(len(state.sides))
        ),
        winners=state.winners,
    )


def open_view(state: PartyState) -> PartyView:
    return view(state, state.sides[state.host].seats[0])


def assist_key(state: PartyState, seat: Seat) -> Hashable | None:
    if state.phase != "guessing" or state.side_of(seat) != state.host:
        return None
    return state.host, tuple(tuple(row for row in side.rows if row.tiles) for side in state.sides)


def _last_round(past: PastRound) -> LastRound:
    sides = tuple(_row_views(rows, sees_board=True, sees_slips=True) for rows in past.boards)
    return LastRound(past.round, past.host, past.secret, past.rare, past.secret_by_bot, sides)


def _side_view(state: PartyState, index: int, *, own: bool, sees_all_boards: bool, sees_slips: bool) -> SideView:
    side = state.sides[index]
    sees_board = own or sees_all_boards
    return SideView(
        seats=side.seats,
        total=side.total,
        scores=side.scores,
        solved=side.solved,
        may_guess=state.may_guess(index),
        deadline=state.deadline_of(index),
        rows=_row_views(side.rows, sees_board=sees_board, sees_slips=sees_slips),
        alphabet=alphabet((row.word, row.tiles) for row in side.rows if row.word and row.tiles) if own else None,
        verdict=side.verdict if sees_board else None,
    )


# A move is shown to everyone at once, and they see the same few boards.
@lru_cache(maxsize=16)
def _row_views(rows: tuple[Row, ...], *, sees_board: bool, sees_slips: bool) -> tuple[RowView, ...]:
    return tuple([_row_view(row, sees_board=sees_board, sees_slips=sees_slips) for row in rows])


def _row_view(row: Row, *, sees_board: bool, sees_slips: bool) -> RowView:
    return RowView(
        state="scored" if row.tiles else "pending" if row.word else "forfeited",
        green=row.tiles.count("G") if row.tiles else None,
        yellow=row.tiles.count("Y") if row.tiles else None,
        word=row.word if sees_board else None,
        tiles=row.tiles if sees_board else None,
        wrong=row.wrong and sees_slips,
        corrected=row.corrected and sees_board,
        by_bot=row.by_bot,
    )
