"""The jobs that only some games have."""

from random import Random
from typing import Any, cast

from msgspec.json import encode

from wordroom.games.engine_extras import Dealer, Prover
from wordroom.games.game import Event, LineUp, Seat
from wordroom.games.registry import GameName, PlayView, engine_of
from wordroom.languages import HouseWords, load_language


def deal(house: HouseWords, game: GameName, language: str, players: LineUp, options: Any, seed: int) -> Event:
    return cast(Dealer, engine_of(game)).deal(players, options, load_language(language, house), Random(seed))


def prove(house: HouseWords, game: GameName, language: str, view: PlayView, seat: Seat, row: str, letter: str) -> bytes:
    return encode(cast(Prover, engine_of(game)).prove(view, seat, row, letter, load_language(language, house)))
