"""What can happen in WordDe Challenge. These are stored and, but for marks, are part of the public game record."""

from typing import ClassVar

from msgspec import Struct

from wordroom.games.game import Event, Seat
from wordroom.games.wordde.moves import Pencil
from wordroom.games.wordde.options import WordDeOptions


class Dealt(Event, frozen=True, tag="dealt"):
    hands: dict[Seat, str]  # in seat order
    rogues: str
    spares: str  # in the order in which they will be revealed
    first: Seat
    options: WordDeOptions


class ClueGiven(Event, frozen=True, tag="clue_given"):
    by: Seat
    target: Seat  # in the opening, the author
    word: str
    count: int


class RoundBegan(Event, frozen=True, tag="round_began"):
    round: int
    revealed: str | None


class AnswersCalled(Event, frozen=True, tag="answers_called"):
    pass


class Answered(Event, frozen=True, tag="answered"):
    by: Seat
    rogues: str
    agents: dict[Seat, str]


class Marked(Event, frozen=True, tag="marked"):
    private: ClassVar[bool] = True

    by: Seat
    row: str
    letter: str
    mark: Pencil | None


class ScoreParts(Struct, frozen=True):
    rogues: tuple[int, ...]  # the points for each of the three answers
    agents: dict[Seat, int]  # the points for each opponent's agents
    total: int


class Scored(Event, frozen=True, tag="scored"):
    parts: dict[Seat, ScoreParts]
    winners: tuple[Seat, ...]


WordDeEvent = Dealt | ClueGiven | RoundBegan | AnswersCalled | Answered | Marked | Scored
