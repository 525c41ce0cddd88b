"""What can happen in WordDe Challenge. These are stored and, unless they are private, are in the game's record.

An *agency* is a player or a team, and goes by the seat of its first member. `by` is the member who moved.
"""

from typing import ClassVar

from msgspec import Struct, field

from wordroom.games.game import Event, Seat
from wordroom.games.wordde.moves import Pencil
from wordroom.games.wordde.options import WordDeOptions


class WordDeTeam(Struct, frozen=True):
    number: int
    members: tuple[Seat, ...]


class Dealt(Event, frozen=True, omit_defaults=True, tag="dealt"):
    hands: dict[Seat, str]  # by agency, in the order of play
    rogues: str
    spares: str  # in the order in which they will be revealed
    first: Seat
    options: WordDeOptions
    teams: dict[Seat, WordDeTeam] = field(default_factory=dict)  # by agency


class ClueGiven(Event, frozen=True, tag="clue_given"):
    by: Seat
    target: Seat  # in the opening, the author's agency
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


class HintAsked(Event, frozen=True, tag="hint_asked"):
    private: ClassVar[bool] = True

    by: Seat
    explain: bool


class ClueProposed(Event, frozen=True, tag="clue_proposed"):
    """A clue offered to teammates."""

    private: ClassVar[bool] = True

    by: Seat
    word: str
    target: Seat | None


class ScoreParts(Struct, frozen=True):
    rogues: tuple[int, ...]  # the points for each of the three answers
    agents: dict[Seat, int]  # the points for each opponent's agents
    total: int


class Scored(Event, frozen=True, tag="scored"):
    parts: dict[Seat, ScoreParts]  # by agency
    winners: tuple[Seat, ...]  # the members of the best agencies, less any who left


WordDeEvent = Dealt | ClueGiven | RoundBegan | AnswersCalled | Answered | Marked | HintAsked | ClueProposed | Scored
