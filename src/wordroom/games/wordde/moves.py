"""What a player can ask for in WordDe Challenge."""

from typing import Annotated, Literal

from msgspec import Meta

from wordroom.games.game import GameMove, Seat

ROGUE_ROW = "rogue"

Pencil = Literal["no", "yes", "maybe"]


class Open(GameMove, frozen=True, tag="open"):
    word: str


class Ask(GameMove, frozen=True, tag="ask"):
    target: Seat
    word: str


class Propose(GameMove, frozen=True, tag="propose"):
    word: str
    target: Seat | None = None


class Answer(GameMove, frozen=True, tag="answer"):
    rogues: str
    agents: dict[Seat, str] | None = None


class Mark(GameMove, frozen=True, tag="mark"):
    row: str  # an opponent's seat, or ROGUE_ROW
    letter: Annotated[str, Meta(min_length=1, max_length=1)]
    mark: Pencil | None


class AskHint(GameMove, frozen=True, tag="hint"):
    explain: bool = False  # whether to give the step that the last hint pointed at


WordDeMove = Open | Ask | Propose | Answer | Mark | AskHint
