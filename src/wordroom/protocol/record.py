"""The permanent record of a finished game. Its shape is public: add fields, and never change one."""

from typing import Any, Literal

from msgspec import Struct, convert
from msgspec.json import decode
from msgspec.structs import replace

from wordroom.games.game import Level, Seat
from wordroom.games.registry import GAMES, GameName, PlayEvent
from wordroom.languages import DEFAULT_LANGUAGE

RECORD_FORMAT = 1

Departure = Literal["left", "removed"]


class RecordedPlayer(Struct, frozen=True):
    seat: Seat
    name: str
    bot: Level | None
    team: int | None
    helped_by_bot: bool = False  # a bot made some of this person's moves
    left: Departure | None = None  # before the end, and so did not win


class RecordedEvent(Struct, frozen=True, gc=False):
    at: int
    event: PlayEvent
    by_bot: bool | None = None  # None in records from before this was kept


class GameRecord(Struct, frozen=True):
    format: int
    game_id: str
    game: GameName
    options: dict[str, Any]
    started_at: int
    finished_at: int
    players: tuple[RecordedPlayer, ...]
    events: tuple[RecordedEvent, ...]  # the first is the deal
    scores: dict[Seat, int]
    winners: tuple[Seat, ...]
    language: str = DEFAULT_LANGUAGE
    daily: str | None = None  # the date, if it was a daily puzzle


def read_record(stored: bytes) -> GameRecord:
    record = decode(stored, type=GameRecord)
    return replace(record, events=typed_events(record.game, record.events))


def typed_events(game: GameName, steps: tuple[RecordedEvent, ...]) -> tuple[RecordedEvent, ...]:
    """Decoding leaves events as plain data, since their types depend on the game."""
    events = convert([step.event for step in steps], list[GAMES[game].types.event])  # type: ignore[misc]
    return tuple(replace(step, event=event) for step, event in zip(steps, events, strict=True))
