"""What worker processes ask of a game."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, runtime_checkable

from wordroom.games.finished import FinishedGame
from wordroom.games.game import Event, GameMove, Level, LineUp, Seat, Suggestion
from wordroom.languages import Language


class Engine(Protocol):
    """A game's heavy thinking, which runs in worker processes. In play it gets one seat's view, never the state."""

    def choose_move(self, view: Any, seat: Seat, level: Level, language: Language, rng: Random) -> GameMove:
        """A legal move, with its guards, for a seat that the game is waiting for."""

    def assist(self, view: Any, seat: Seat, language: Language) -> Any: ...

    def suggest(self, view: Any, seat: Seat, language: Language, rng: Random) -> Suggestion: ...

    def count_parts(self, events: Sequence[Any]) -> int:
        """How many independent parts the analysis of a finished game has, so that it can show progress."""

    def analyse_part(self, events: Sequence[Any], part: int, language: Language) -> Any: ...

    def report(self, game: FinishedGame[Any], parts: Sequence[Any]) -> Any:
        """The analysis as it is stored: facts alone, with no name or sentence."""


@runtime_checkable
class Previews(Protocol):
    """What an engine adds if its analysis can be long, so that each reader sees their own play first."""

    def preview_parts(self, events: Sequence[Any], seat: Seat) -> list[int]:
        """The parts that this seat's preview needs. With none, it gets no preview."""

    def preview(self, game: FinishedGame[Any], parts: Sequence[Any]) -> Any:
        """A report from those parts alone."""


class Dealer(Protocol):
    """What an engine adds if dealing takes thought."""

    def deal(self, players: LineUp, options: Any, language: Language, rng: Random) -> Event: ...


class Prover(Protocol):
    """What an engine adds if it can show why a fact holds."""

    def prove(self, view: Any, seat: Seat, row: str, letter: str, language: Language) -> Any: ...
