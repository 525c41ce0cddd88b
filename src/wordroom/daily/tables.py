"""What the database keeps of the daily puzzles, and of who has tried which."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wordroom.daily import dates
from wordroom.people.tables import SeatRow
from wordroom.protocol.people_bodies import Day
from wordroom.rooms.model.fold import UNFOUNDED
from wordroom.store import Tables

SEAT = UNFOUNDED.next_seat


class PuzzleKey(NamedTuple):
    language: str
    game: str
    date: str


class StoredPuzzle(NamedTuple):
    word: str | None
    opening: bytes  # the game's first event


class DailyTables:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def puzzle(self, key: PuzzleKey) -> StoredPuzzle | None:
        query = "SELECT word, opening FROM wordroom.puzzles WHERE language = $1 AND game = $2 AND date = $3"
        rows = await self._tables.select(query, *key)
        return StoredPuzzle(*rows[0]) if rows else None

    async def words_used(self, key: PuzzleKey) -> tuple[int, set[str]]:
        """How many times all the words have been used up, and those used since."""
        rows = await self._tables.select(
            """SELECT lap, word FROM wordroom.puzzles WHERE language = $1 AND game = $2
            AND lap = (SELECT max(lap) FROM wordroom.puzzles WHERE language = $1 AND game = $2)""",
            key.language,
            key.game,
        )
        return rows[0][0] if rows else 0, {word for _, word in rows}

    async def offer(self, key: PuzzleKey, lap: int, puzzle: StoredPuzzle) -> None:
        """It is dropped if the date has its puzzle already, or another date has taken its word."""
        statement = "INSERT INTO wordroom.puzzles VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING"
        await self._tables.transact([(statement, (*key, lap, *puzzle))])

    async def room_of(self, person: str, key: PuzzleKey) -> SeatRow | None:
        """Two people who became one may have two. The first to finish counts."""
        rows = await self._tables.select(
            """SELECT room, name FROM wordroom.daily_plays LEFT JOIN wordroom.rooms ON id = room
            LEFT JOIN wordroom.results USING (room)
            WHERE person = $1 AND language = $2 AND daily_plays.game = $3 AND date = $4
            ORDER BY finished IS NULL, finished, room""",
            person,
            *key,
        )
        return SeatRow(rows[0][0], SEAT, rows[0][1]) if rows else None

    async def add_play(self, person: str, key: PuzzleKey, room: int) -> None:
        statement = """INSERT INTO wordroom.daily_plays (person, language, game, date, room)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING"""
        await self._tables.transact([(statement, (person, *key, room))])

    async def seats_since(self, person: str, visited: int) -> list[SeatRow]:
        rows = await self._tables.select(
            """SELECT room, name FROM wordroom.daily_plays JOIN wordroom.rooms ON id = room WHERE person = $1
            AND (visited >= $2 OR NOT EXISTS (SELECT 1 FROM wordroom.results WHERE results.room = id))""",
            person,
            visited,
        )
        return [SeatRow(room, SEAT, name) for room, name in rows]

    async def days(self, people: Sequence[str], first: str = "0", last: str = "9") -> dict[str, list[Day]]:
        """Each person's tries, by date and then the first to finish first."""
        places = ", ".join(f"${number}" for number in range(3, len(people) + 3))
        query = f"""SELECT person, plays.game, date, language, won, score, finished, grid, game_id
            FROM wordroom.daily_plays AS plays LEFT JOIN wordroom.results USING (room)
            WHERE date BETWEEN $1 AND $2 AND person IN ({places}) ORDER BY date, finished IS NULL, finished, room"""
        days: dict[str, list[Day]] = {person: [] for person in people}
        for person, *fields in await self._tables.select(query, first, last, *people) if people else ():
            days[person].append(_day(*fields))
        return days


def _day(game: str, day: str, language: str, won: int | None, *result: Any) -> Day:
    if won is None:
        return Day(game, day, language, finished=False)
    score, finished, grid, game_id = result
    return Day(game, day, language, True, bool(won), score, finished < dates.ends_at(day), grid, game_id)
