"""The jobs that run in worker processes. Each takes the server's house words first."""

import pickle
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, cast

from msgspec.json import decode, encode

from wordroom.games.registry import GAMES, Assist, GameName, PlayView
from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.game import GameMove, Level, Seat, Suggestion
from wordroom.games.engine import Engine
from wordroom.languages import HouseWords, load_lexicon
from wordroom.protocol.record import GameRecord, RecordedPlayer
from wordroom.protocol.room_bodies import Replay


def choose_move(house: HouseWords, game: GameName, view: PlayView, seat: Seat, level: Level, seed: int) -> GameMove:
    return _engine(game).choose_move(view, seat, level, load_lexicon(house), Random(seed))


def assist(house: HouseWords, game: GameName, view: PlayView, seat: Seat) -> Assist:
    return cast(Assist, _engine(game).assist(view, seat, load_lexicon(house)))


def suggest(house: HouseWords, game: GameName, view: PlayView, seat: Seat, seed: int) -> Suggestion:
    return _engine(game).suggest(view, seat, load_lexicon(house), Random(seed))


def replay(house: HouseWords, stored: bytes, seat: Seat | None) -> bytes:
    """What one seat knew after each event or, for no seat, all that there was to know."""
    record = decode(stored, type=GameRecord)
    rules = GAMES[record.game]
    state = rules.begin(record.events[0].event)
    views = []
    assists: dict[int, Assist | None] = {}
    last_key = None
    for index, step in enumerate(record.events):
        state = rules.apply(state, step.event, step.at)
        views.append(rules.open_view(state) if seat is None else rules.view(state, seat))
        if seat is not None and (key := rules.assist_key(state, seat)) != last_key:
            assists[index] = None if key is None else assist(house, record.game, views[-1], seat)
            last_key = key
    return encode(Replay(views, assists))


def count_parts(_house: HouseWords, record: GameRecord) -> int:
    return _engine(record.game).count_parts(_events(record))


def analyse_part(house: HouseWords, record: GameRecord, part: int) -> bytes:
    """Pickled, so that the server passes it on to `report` without importing the mind's types."""
    return pickle.dumps(_engine(record.game).analyse_part(_events(record), part, load_lexicon(house)))


def report(_house: HouseWords, record: GameRecord, parts: Sequence[bytes]) -> bytes:
    return encode(_engine(record.game).report(_finished_game(record), [pickle.loads(part) for part in parts]))


def _finished_game(record: GameRecord) -> FinishedGame[Any]:
    players = {player.seat: player for player in record.players}
    return FinishedGame(
        events=_events(record),
        winners=record.winners,
        left={player.seat for player in record.players if player.left},
        teams={player.seat: player.team for player in record.players},
        movers={
            index: _mover(players[seat], step.by_bot)
            for index, step in enumerate(record.events)
            if (seat := getattr(step.event, "by", None))
        },
    )


def _mover(player: RecordedPlayer, by_bot: bool | None) -> Mover:
    """An old record says only whether a bot may have helped a person, and not with which moves."""
    return Mover(player.seat, by_bot if player.helped_by_bot and not player.bot else False)


def _engine(game: GameName) -> Engine:
    return cast(Engine, import_module(GAMES[game].mind))


def _events(record: GameRecord) -> list[Any]:
    return [step.event for step in record.events]
