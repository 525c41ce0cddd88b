"""The kinds of moment in WordDe Challenge. Chances and shares run from 0 to 1.

With teams, a `Mover` is the member who moved, and any other seat stands for its agency.
"""

from msgspec import Struct

from wordroom.games.finished import Mover
from wordroom.games.game import Seat
from wordroom.games.moment import Moment


class WordDeQuestion(Struct, frozen=True):
    by: Mover
    target: Seat
    word: str
    count: int


class WordDeWon(Moment, frozen=True, tag="won"):
    """The answer with which the winner gained most on the runner-up."""

    round: int
    by: Mover
    points: int
    rival: Mover
    rival_points: int
    margin: int


class WordDeTied(Moment, frozen=True, tag="tied"):
    seats: tuple[Seat, ...]
    total: int


class WordDeLeaderLeft(Moment, frozen=True, tag="leader_left"):
    """Players who scored at least as well as the winners could not win, as they had gone."""

    gone: tuple[Seat, ...]
    winners: tuple[Seat, ...]


class WordDeWithinReach(Moment, frozen=True, tag="within_reach"):
    """The costliest answer of a player whom the likeliest letters would have put ahead."""

    round: int
    by: Mover
    rogues: str | None  # the likeliest letters, if they would have scored more than those named
    best_score: int


class WordDeFirstSure(Moment, frozen=True, tag="first_sure"):
    round: int
    question: WordDeQuestion | None  # None if the last spare did it
    seats: tuple[Seat, ...]
    everyone: bool


class WordDeBreakthrough(Moment, frozen=True, tag="breakthrough"):
    """The question that did most for the leader's mean odds on the true rogues."""

    round: int
    question: WordDeQuestion
    seat: Seat
    before: float
    after: float


class WordDeSharpestQuestion(Moment, frozen=True, tag="sharpest_question"):
    round: int
    question: WordDeQuestion
    ruled_out: float  # of the deals that fitted what the asker knew


WordDeMoment = (
    WordDeWon
    | WordDeTied
    | WordDeLeaderLeft
    | WordDeWithinReach
    | WordDeFirstSure
    | WordDeBreakthrough
    | WordDeSharpestQuestion
)
