"""What the database keeps of people. Of a key it keeps only the digest."""

from collections.abc import Iterable
from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.protocol.people_bodies import MyGame
from wordroom.store import ADD_RESULT, ROOM_WORK, Result, Statement, Tables

_TARGET_EXISTS = "EXISTS (SELECT 1 FROM wordroom.people WHERE id = $2)"


class PersonRow(NamedTuple):
    id: str
    name: str
    created: int


class SeatRow(NamedTuple):
    room: int
    seat: Seat
    room_key: str | None  # None once the room has given up its name, or been pruned


class PeopleTables:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def add(self, person: PersonRow, digest: str) -> None:
        await self._tables.transact(
            [("INSERT INTO wordroom.people VALUES ($1, $2, $3)", person), _add_key(person.id, digest)]
        )

    async def with_key(self, digest: str) -> PersonRow | None:
        rows = await self._tables.select(
            "SELECT id, name, created FROM wordroom.person_keys JOIN wordroom.people ON id = person WHERE digest = $1",
            digest,
        )
        return PersonRow(*rows[0]) if rows else None

    async def rename(self, person: str, name: str) -> None:
        await self._tables.transact([("UPDATE wordroom.people SET name = $2 WHERE id = $1", (person, name))])

    async def count_keys(self, person: str) -> int:
        return len(await self._tables.select("SELECT 1 FROM wordroom.person_keys WHERE person = $1", person))

    async def add_key(self, person: str, digest: str) -> None:
        await self._tables.transact([_add_key(person, digest)])

    async def keep_only_key(self, person: str, digest: str) -> None:
        await self._tables.transact([(each, (person, digest)) for each in ending_keys("person = $1 AND digest <> $2")])

    async def seats(self, person: str) -> list[SeatRow]:
        """Those in the latest visited rooms first."""
        rows = await self._tables.select(
            """SELECT room, seat, name FROM wordroom.person_seats LEFT JOIN wordroom.rooms ON id = room
            WHERE person = $1 ORDER BY coalesce(visited, 0) DESC, room DESC""",
            person,
        )
        return [SeatRow(*row) for row in rows]

    async def seats_in_slow_games(self, person: str) -> list[SeatRow]:
        """Those in rooms that are on the agenda: every slow game under way, and some that have ended."""
        rows = await self._tables.select(
            """SELECT room, seat, name FROM wordroom.person_seats JOIN wordroom.rooms ON id = room
            WHERE person = $1 AND (SELECT true FROM wordroom.due_work WHERE kind = $2 AND subject = CAST(room AS TEXT))
            ORDER BY visited DESC, room DESC""",
            person,
            ROOM_WORK,
        )
        return [SeatRow(*row) for row in rows]

    async def has_seat(self, person: str, room: int, seat: Seat) -> bool:
        query = "SELECT 1 FROM wordroom.person_seats WHERE room = $1 AND seat = $2 AND person = $3"
        return bool(await self._tables.select(query, room, seat, person))

    async def tie(self, person: str, room: int, seat: Seat, earlier: Iterable[Result]) -> None:
        statement = """INSERT INTO wordroom.person_seats VALUES ($1, $2, $3)
            ON CONFLICT (room, seat) DO UPDATE SET person = excluded.person"""
        results = [(ADD_RESULT, (room, *result)) for result in earlier]
        await self._tables.transact([(statement, (room, seat, person)), *results])

    async def games(self, person: str) -> list[tuple[int, MyGame]]:
        """Those played in rooms, each with its room, the latest first."""
        rows = await self._tables.select(
            """SELECT room, game_id, game, seat, finished, won FROM wordroom.person_seats
            JOIN wordroom.results USING (room, seat) WHERE person = $1 ORDER BY finished DESC""",
            person,
        )
        return [
            (room, MyGame(game_id, game, seat, finished, bool(won)))
            for room, game_id, game, seat, finished, won in rows
        ]

    async def merge(self, source: str, target: str) -> None:
        moves = [
            (f"UPDATE wordroom.{table} SET person = $2 WHERE person = $1 AND {_TARGET_EXISTS}", (source, target))
            for table in ("person_keys", "person_seats", "daily_plays")
        ]
        # The first statement locks both, so that two opposite merges take turns and the second does nothing.
        lock = "UPDATE wordroom.people SET name = name WHERE id IN ($1, $2)"
        delete = f"DELETE FROM wordroom.people WHERE id = $1 AND {_TARGET_EXISTS}"
        await self._tables.transact([(lock, (source, target)), *moves, (delete, (source, target))])


def ending_keys(condition: str) -> list[str]:
    """The statements that delete these keys, and the subscriptions to notifications that were made with them."""
    keys = f"wordroom.person_keys WHERE {condition}"
    devices = f"wordroom.push_devices WHERE digest IN (SELECT digest FROM {keys})"
    news = f"wordroom.push_news WHERE device IN (SELECT id FROM {devices})"
    return [f"DELETE FROM {rows}" for rows in (news, devices, keys)]


def _add_key(person: str, digest: str) -> Statement:
    return "INSERT INTO wordroom.person_keys VALUES ($1, $2)", (digest, person)
