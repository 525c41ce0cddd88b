"""What a player can ask for in Word Party."""

from typing import Annotated, ClassVar

from msgspec import Meta

from wordroom.games.game import GameMove
from wordroom.games.party.options import Timer
from wordroom.games.party.state import ROWS

RowIndex = Annotated[int, Meta(ge=0, le=ROWS - 1)]
SideIndex = Annotated[int, Meta(ge=0)]
Tiles = Annotated[str, Meta(pattern=r"^[GY-]+\Z")]


class SetSecret(GameMove, frozen=True, tag="secret"):
    word: str


class Guess(GameMove, frozen=True, tag="guess"):
    word: str
    row: RowIndex | None = None


class Propose(GameMove, frozen=True, tag="propose"):
    word: str
    row: RowIndex | None = None


class Review(GameMove, frozen=True, tag="review"):
    side: SideIndex
    tiles: Tiles
    row: RowIndex | None = None
    word: str | None = None  # a guard too: after a challenge the same row holds another guess


class Challenge(GameMove, frozen=True, tag="challenge"):
    side: SideIndex
    row: RowIndex | None = None
    word: str | None = None


class Correct(GameMove, frozen=True, tag="correct"):
    side: SideIndex
    row: RowIndex


class SetTimer(GameMove, frozen=True, tag="set_timer"):
    seconds: Timer


class GiveUp(GameMove, frozen=True, tag="give_up"):
    pass


class EndRound(GameMove, frozen=True, tag="end_round"):
    """The owner's: whoever is still guessing scores a miss."""

    open_to_owner: ClassVar[bool] = True


class NextRound(GameMove, frozen=True, tag="next_round"):
    open_to_owner: ClassVar[bool] = True


PartyMove = SetSecret | Guess | Propose | Review | Challenge | Correct | SetTimer | GiveUp | EndRound | NextRound
