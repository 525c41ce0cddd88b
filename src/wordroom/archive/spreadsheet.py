"""Finished games' results as CSV, with a row for each player of each game."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.json import decode

from wordroom.games.game import Seat
from wordroom.games.registry import GAMES, GameName
from wordroom.protocol.record import RecordedPlayer

SEPARATORS = {"comma": ",", "semicolon": ";"}

_HEADS = ("game_number", "game", "finished_utc", "seat", "name", "team", "score", "won", "bot", "helped_by_bot", "left")
_TRUTH_VALUES = {"true", "false", "verdadero", "falso", "vrai", "faux", "verdadeiro", "wahr", "falsch"}
_FORMULA_AFTER_SEPARATOR = re.compile(r'(?<=[,;])(?=[\s"]*[=+@-])')


class _Outcome(Struct):
    """A record without its moves, which are nearly all of it."""

    game: GameName
    finished_at: int
    players: list[RecordedPlayer]
    scores: dict[Seat, int]
    winners: list[Seat]


def as_csv(records: Mapping[int, bytes | None], separator: str) -> bytes:
    """Takes each game's number, and its record unless that has been pruned."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(_HEADS)
    for number, record in records.items():
        if record:
            writer.writerows(_rows(number, decode(record, type=_Outcome)))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet might see a formula, a number, a date or a truth value."""
    name = _FORMULA_AFTER_SEPARATOR.sub("'", name)  # it may be opened with the other separator
    plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.casefold() not in _TRUTH_VALUES
    return name if plain else f"'{name}"


def _rows(number: int, game: _Outcome) -> Iterator[tuple[object, ...]]:
    finished = datetime.fromtimestamp(game.finished_at // 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")
    for player in game.players:
        team = None if player.team is None else player.team + 1
        flags = player.seat in game.winners, player.bot, player.helped_by_bot, player.left
        who = player.seat, as_text(player.name), team
        yield (
            number,
            GAMES[game.game].title,
            finished,
            *who,
            game.scores.get(player.seat),
            *(int(bool(f)) for f in flags),
        )
