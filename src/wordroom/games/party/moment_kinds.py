"""The kinds of moment in Word Party. Sides are indexes into those that were drawn, and rows count from 1."""

from wordroom.games.finished import Mover
from wordroom.games.moment import Moment


class PartyWon(Moment, frozen=True, tag="won"):
    """The round in which the winner gained most on the runner-up."""

    side: int
    by: Mover
    alone: bool  # the finder is the whole side: no team and no stand-in
    word: str
    round: int
    row: int | None  # None in fast mode, where only being first counts
    margin: int


class PartyTied(Moment, frozen=True, tag="tied"):
    sides: tuple[int, ...]
    total: int


class PartySolo(Moment, frozen=True, tag="solo"):
    """How a side did that raced alone."""

    side: int
    found: int
    rounds: int
    total: int


class PartyLeaderLeft(Moment, frozen=True, tag="leader_left"):
    """Sides that scored at least as well as the winners could not win, as their people had gone."""

    gone: tuple[int, ...]
    winners: tuple[int, ...]


class PartyToughestWord(Moment, frozen=True, tag="toughest_word"):
    by: Mover | None  # None for the computer
    word: str
    finders: tuple[Mover, ...]
    boards: int  # how many sides guessed
    missed: bool  # whether any side scored a miss
    last_row: int | None  # the lowest row on which it was found
    neighbours: tuple[str, ...]  # three, or none


class PartyFirstRow(Moment, frozen=True, tag="first_row"):
    by: Mover
    word: str


class PartyLastRow(Moment, frozen=True, tag="last_row"):
    by: Mover
    word: str


class PartyLongShot(Moment, frozen=True, tag="long_shot"):
    by: Mover
    word: str
    words_before: int


class PartyNearMiss(Moment, frozen=True, tag="near_miss"):
    by: Mover
    word: str
    secret: str


class PartySharpGuess(Moment, frozen=True, tag="sharp_guess"):
    by: Mover
    word: str
    words_before: int
    words_after: int


class PartyLuckyGuess(Moment, frozen=True, tag="lucky_guess"):
    by: Mover
    word: str
    words_before: int
    words_after: int


class PartySecondChance(Moment, frozen=True, tag="second_chance"):
    by: Mover
    word: str
    corrected: str  # the guess whose tiles were put right


PartyMoment = (
    PartyWon
    | PartyTied
    | PartySolo
    | PartyLeaderLeft
    | PartyToughestWord
    | PartyFirstRow
    | PartyLastRow
    | PartyLongShot
    | PartyNearMiss
    | PartySharpGuess
    | PartyLuckyGuess
    | PartySecondChance
)
