"""The jobs that run in worker processes. Each takes the server's house words first."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, cast

from msgspec import Raw
from msgspec.json import encode

from wordroom.games.engine import Dealer, Previews, Prover
from wordroom.games.finished import FinishedGame, Mover
from wordroom.games.game import Event, GameMove, Level, LineUp, Seat, Suggestion
from wordroom.games.registry import GAMES, Assist, GameName, PlayView, engine_of
from wordroom.languages import HouseWords, load_language
from wordroom.protocol.patches import Patcher, as_patch
from wordroom.protocol.record import GameRecord, RecordedPlayer, read_record
from wordroom.protocol.refusals import ServerReason
from wordroom.protocol.room_bodies import Replay
from wordroom.protocol.views import LanguageView
from wordroom.workers.turns import Rank, ranked

MOST_REPLAY_BYTES = 16_000_000

# An analysis comes as many small jobs about one record.
_record = lru_cache(maxsize=4)(read_record)


@ranked(Rank.BOT)
def choose_move(
    house: HouseWords, game: GameName, language: str, view: PlayView, seat: Seat, level: Level, seed: int
) -> GameMove:
    return engine_of(game).choose_move(view, seat, level, load_language(language, house), Random(seed))


def assist(house: HouseWords, game: GameName, language: str, view: PlayView, seat: Seat) -> Assist:
    return engine_of(game).assist(view, seat, load_language(language, house))


def suggest(house: HouseWords, game: GameName, language: str, view: PlayView, seat: Seat, seed: int) -> Suggestion:
    return engine_of(game).suggest(view, seat, load_language(language, house), Random(seed))


def deal(house: HouseWords, game: GameName, language: str, players: LineUp, options: Any, seed: int) -> Event:
    return cast(Dealer, engine_of(game)).deal(players, options, load_language(language, house), Random(seed))


def prove(house: HouseWords, game: GameName, language: str, view: PlayView, seat: Seat, row: str, letter: str) -> bytes:
    return encode(cast(Prover, engine_of(game)).prove(view, seat, row, letter, load_language(language, house)))


def replay(house: HouseWords, stored: bytes, seat: Seat | None, *, as_patches: bool = False) -> bytes:
    """What one seat knew after each event or, for no seat, all that there was to know."""
    record = read_record(stored)
    rules = GAMES[record.game]
    state = rules.begin(record.events[0].event)
    views: list[Raw] = []
    patches: list[Any] = []  # already encoded
    assists: dict[int, Assist | None] = {}
    last_key = None
    last_view: PlayView | None = None
    size = 0
    for index, step in enumerate(record.events):
        state = rules.apply(state, step.event, step.at)
        view = rules.open_view(state) if seat is None else rules.view(state, seat)
        if seat is not None and (key := rules.assists.key(state, seat)) != last_key:
            assists[index] = None if key is None else assist(house, record.game, record.language, view, seat)
            last_key = key
        if as_patches:
            before, last_view = last_view, view
            if before is not None:
                patches.append(Raw(as_patch(Patcher().between(before, view))))
                continue
        views.append(Raw(encode(view)))
        if (size := size + len(views[-1])) > MOST_REPLAY_BYTES:
            raise ServerReason.LARGE_REPLAY()
    return encode(Replay(views, assists, LanguageView.of(load_language(record.language, house)), patches))


@ranked(Rank.ANALYSIS)
def count_parts(_house: HouseWords, stored: bytes) -> int:
    record = _record(stored)
    return engine_of(record.game).count_parts(_events(record))


@ranked(Rank.ANALYSIS)
def analyse_part(house: HouseWords, stored: bytes, part: int) -> bytes:
    """Pickled, so that the server passes it on to `report` without importing the engine's types."""
    record = _record(stored)
    language = load_language(record.language, house)
    return pickle.dumps(engine_of(record.game).analyse_part(_events(record), part, language))


@ranked(Rank.ANALYSIS)
def report(_house: HouseWords, stored: bytes, parts: Sequence[bytes]) -> bytes:
    record = _record(stored)
    return encode(engine_of(record.game).report(_finished_game(record), list(map(pickle.loads, parts))))


@ranked(Rank.ANALYSIS)
def preview_parts(_house: HouseWords, stored: bytes, seat: Seat) -> list[int]:
    record = _record(stored)
    engine = engine_of(record.game)
    return engine.preview_parts(_events(record), seat) if isinstance(engine, Previews) else []


@ranked(Rank.ANALYSIS)
def preview(_house: HouseWords, stored: bytes, parts: Sequence[bytes]) -> bytes:
    """As it is served, since it is never stored."""
    record = _record(stored)
    engine = engine_of(record.game)
    assert isinstance(engine, Previews)
    facts = engine.preview(_finished_game(record), list(map(pickle.loads, parts)))
    return encode(facts.in_english({player.seat: player.name for player in record.players}))


def _finished_game(record: GameRecord) -> FinishedGame[Any]:
    players = {player.seat: player for player in record.players}
    return FinishedGame(
        events=_events(record),
        winners=record.winners,
        left=_gone(record.players),
        teams={player.seat: player.team for player in record.players},
        movers={
            index: _mover(players[seat], step.by_bot)
            for index, step in enumerate(record.events)
            if (seat := getattr(step.event, "by", None)) in players  # an owner who sits out can move a race along
        },
    )


def _gone(players: Sequence[RecordedPlayer]) -> set[Seat]:
    """Those who left, and the bots of a team whose people all did."""
    staying = {player.team for player in players if not (player.left or player.bot)}
    deserted = {player.team for player in players if player.left} - staying - {None}
    return {player.seat for player in players if player.left or player.team in deserted}


def _mover(player: RecordedPlayer, by_bot: bool | None) -> Mover:
    """An old record says only whether a bot may have helped a person, and not with which moves."""
    return Mover(player.seat, by_bot if player.helped_by_bot and not player.bot else False)


def _events(record: GameRecord) -> list[Any]:
    return [step.event for step in record.events]
