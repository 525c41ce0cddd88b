"""What only some games' engines do."""

from random import Random
from typing import Any, Protocol

from wordroom.games.game import Event, LineUp, Seat
from wordroom.languages import Language


class Dealer(Protocol):
    def deal(self, players: LineUp, options: Any, language: Language, rng: Random) -> Event: ...


class Prover(Protocol):
    def prove(self, view: Any, seat: Seat, row: str, letter: str, language: Language) -> Any: ...
