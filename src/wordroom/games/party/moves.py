"""What a player can ask for in Word Party."""

from typing import Annotated

from msgspec import Meta

from wordroom.games.game import GameMove
from wordroom.games.party.options import Timer

RowIndex = Annotated[int, Meta(ge=0, le=5)]
SideIndex = Annotated[int, Meta(ge=0, le=3)]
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


class NextRound(GameMove, frozen=True, tag="next_round"):
    pass


PartyMove = SetSecret | Guess | Propose | Review | Challenge | Correct | SetTimer | NextRound
