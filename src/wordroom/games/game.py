"""What a game is: the few pure functions by which a room runs one without knowing which.

- `decide` turns a move into an event or raises a `Refusal`. Only it needs the dictionary.
- `follow_up` is what the rules then do by themselves, such as ending a round. It is asked until it gives None.
- `apply` folds an event into a new state. Events are facts, so an old log opens under new rules.
- `view` builds what one seat may know from named fields. Seat `None` is a watcher.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from wordroom.games.refusals import GameReason
from wordroom.languages import Language

Seat = str
Level = Literal["easy", "normal", "expert"]
LineUp = dict[Seat, int | None]
"""The seats that play, in seat order, each with its team."""


class Move(Struct, frozen=True, kw_only=True, tag_field="type"):
    id: str = ""


class GameMove(Move, frozen=True, kw_only=True):
    """A move within a game. Its guards keep a late arrival from landing on another turn."""

    game_number: int | None = None
    round: int | None = None

    open_to_owner: ClassVar[bool] = False
    """Whether whoever runs the room may make it without being in the game, as a teacher at the TV does."""


class Event(Struct, frozen=True, gc=False, tag_field="type"):
    """A stored fact. Add fields with defaults; never rename or remove one.

    Like all else that piles up during a game, it holds no cycle, and so is kept from the garbage collector.
    """

    private: ClassVar[bool] = False
    """Whether it is one side's own business, and so no part of the record."""

    @property
    def drawn_word(self) -> str | None:
        """The word that it takes from the room's list, if it takes one."""
        return None


def check_game_number(guard: int | None, current: int) -> None:
    if guard not in (None, current):
        raise GameReason.OTHER_GAME()


class Context(NamedTuple):
    """All that `decide` and `follow_up` may know besides the state."""

    language: Language  # the room's own list counts in it
    game_number: int
    rng: Random
    gone: frozenset[Seat] = frozenset()  # those who have left the game, and so cannot win it
    by_bot: bool = False
    by_owner: bool = False
    undrawn: Sequence[str] = ()  # the words of the room's list that the computer has yet to use

    def check_guards(self, move: GameMove, current_round: int) -> None:
        check_game_number(move.game_number, self.game_number)
        if move.round not in (None, current_round):
            raise GameReason.OTHER_ROUND()


class Outcome(Struct, frozen=True):
    scores: dict[Seat, int]
    winners: tuple[Seat, ...]


class Suggestion(Struct, frozen=True):
    word: str
    target: Seat | None = None


OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Clocks(Generic[StateT, EventT]):
    """How a game with time limits is driven. Times are Unix milliseconds."""

    deadline: Callable[[StateT], int | None]
    expire: Callable[[StateT, int], list[EventT]]
    held: Callable[[StateT], bool]
    hold: Callable[[int | None], EventT]
    """Stop the clocks as they stood at this time or, if nobody knows when they stopped, with their whole time."""
    restart: EventT


@dataclass(frozen=True)
class News(Generic[StateT]):
    """What someone who has been away should be shown before they go on."""

    count: Callable[[StateT], int]
    """How much there has been. It never falls, and every player may know it."""
    is_reveal: Callable[[StateT], bool] = lambda _state: False
    """Whether views now show something that later ones will not."""


class Types(NamedTuple):
    """What a game's data is decoded into. `move` and `event` are unions, whose tags need differ only within it."""

    options: Any
    move: Any
    event: Any
    state: Any
    view: Any
    assist: Any
    report: Any
    others: tuple[Any, ...] = ()  # whatever else its engine answers with


@dataclass(frozen=True)
class Seating(Generic[OptionsT]):
    """Who can play, under which options."""

    most_players: Callable[[OptionsT], int]
    line_up: Callable[[LineUp, OptionsT], LineUp]
    """Settle the teams, or refuse to start with these players."""
    has_teams: Callable[[OptionsT], bool] = lambda _options: False
    settle: Callable[[OptionsT, LineUp, Seat | None], OptionsT] = lambda options, _players, _owner: options
    """Fill in whatever options depend on who plays and who runs the room."""
    begin_with: Callable[[OptionsT, Sequence[Seat], Random], OptionsT] = lambda options, _present, _rng: options
    """When some players are offline: have one of the others begin, if chance decides that."""
    fewest_teams: int = 2
    most_teams: int = 0
    needs_list: Callable[[OptionsT], bool] = lambda _options: False
    seats_named: Callable[[OptionsT], set[Seat]] = lambda _options: set()


def _no_proofs(*_arguments: object) -> None:
    raise GameReason.NO_PROOFS()


@dataclass(frozen=True)
class Assists(Generic[StateT, ViewT]):
    """When the game's `Engine` helps a person."""

    key: Callable[[StateT, Seat], Hashable | None]
    """What this seat's assist depends on: equal keys have equal assists. None if it gets none."""
    check_may_suggest: Callable[[StateT, Seat], None]
    merge: Callable[[ViewT, Any], ViewT] = lambda view, _assist: view
    check_may_prove: Callable[[StateT, Seat, str, str, Language], None] = _no_proofs
    """Refuse unless this seat may ask why this row holds or lacks this letter."""


class PuzzleResult(NamedTuple):
    solved: bool
    score: int
    grid: str  # how it went, with no letter: a line for each step, in the game's own symbols


@dataclass(frozen=True)
class Puzzle(Generic[OptionsT, EventT]):
    """How a game is played as a daily puzzle, by one person."""

    options: OptionsT
    result: Callable[[Sequence[EventT]], PuzzleResult]
    words: Callable[[Language], frozenset[str]] = lambda _language: frozenset()
    """If each day has a word, those to choose from."""
    set_word: Callable[[str], EventT] | None = None


@dataclass(frozen=True)
class Game(Generic[OptionsT, StateT, MoveT, EventT, ViewT]):
    title: str
    types: Types
    seating: Seating[OptionsT]

    deal: Callable[[LineUp, OptionsT, Language, Random], EventT] | None
    """The first event. None if that takes thought, and the game's engine is a `Dealer`."""
    begin: Callable[[Any], StateT]
    """The state that the event from `deal` gives."""
    decide: Callable[[StateT, Seat, MoveT, Context], EventT]
    follow_up: Callable[[StateT, Context], EventT | None]
    apply: Callable[[StateT, EventT, int], StateT]
    waiting: Callable[[StateT], tuple[tuple[Seat, ...], ...]]
    """The sides that must move now. Any one seat may act for its side."""
    outcome: Callable[[StateT], Outcome | None]
    view: Callable[[StateT, Seat | None], ViewT]
    open_view: Callable[[StateT], ViewT]
    """A view that hides nothing, for the replay of a finished game."""

    assists: Assists[StateT, ViewT]
    clocks: Clocks[StateT, EventT] | None = None
    puzzle: Puzzle[OptionsT, EventT] | None = None
    news: News[StateT] | None = None
    go_on: EventT | None = None
    """For a game that pauses with nobody awaited: how a slow room goes on if no player does."""
    is_racing: Callable[[StateT, Seat], bool] = lambda _state, _seat: False
    """Whether this seat's speed matters to others, so that a bot should take a person's time."""


AnyGame = Game[Any, Any, Any, Any, Any]
