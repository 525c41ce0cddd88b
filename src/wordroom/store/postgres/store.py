"""The store on PostgreSQL."""

import os
from contextlib import suppress
from typing import Any

from wordroom.store.interface import (
    Behind,
    Checkpoint,
    Entry,
    Follower,
    Repeated,
    RoomNameTaken,
    StoredRecord,
    Unavailable,
)
from wordroom.store.outage import PROBE_BYTES, Outage
from wordroom.store.postgres.link import Pool, errand
from wordroom.store.postgres.node import Node, Pace
from wordroom.store.postgres.schema import migrate
from wordroom.store.postgres.writer import Row, Writer

_POOL_SIZE = 4
_USUAL_PACE = Pace()

_RELEASE_NAME = "UPDATE wordroom.rooms SET name = NULL WHERE name = $1 AND visited < $2"
_CREATE_ROOM = """
    WITH room AS (
        INSERT INTO wordroom.rooms (name, request, visited) VALUES ($1, $2, $5) ON CONFLICT DO NOTHING RETURNING id
    )
    INSERT INTO wordroom.entries (room, seq, move, at, events) SELECT id, $3, $4, $5, $6 FROM room RETURNING room
"""
_VISIT = """
    UPDATE wordroom.rooms SET visited = $2 WHERE id IN (
        SELECT id FROM wordroom.rooms WHERE id = ANY($1::bigint[]) AND visited < $2 ORDER BY id FOR NO KEY UPDATE
    )
"""
_SAVE_ANALYSIS = """
    INSERT INTO wordroom.analyses SELECT game_id, $2 FROM wordroom.records WHERE game_id = $1
    ON CONFLICT (game_id) DO UPDATE SET analysis = excluded.analysis
"""


class PostgresStore:
    shared = True

    def __init__(self, url: str, pace: Pace, outage: Outage, node: Node) -> None:
        self._outage = outage
        self._node = node
        self._pool = Pool(url, _POOL_SIZE, pace.patience, outage)
        self._writer = Writer(Pool(url, 1, pace.patience, outage), node.id)

    async def create_room(self, name: str, first: Entry, request: bytes | None, reclaim_before: int) -> int:
        async with self._pool.connection() as connection:
            await connection.execute("BEGIN")
            await connection.execute(_RELEASE_NAME, name, reclaim_before)
            room: int | None = await connection.fetchval(_CREATE_ROOM, name, request, *first)
            await connection.execute("COMMIT")
        if room is None:
            raise RoomNameTaken
        return room

    async def find_room(self, name: str) -> int | None:
        rows = await self._fetch("SELECT id FROM wordroom.rooms WHERE name = $1", name)
        return rows[0][0] if rows else None

    async def find_requested_room(self, request: bytes) -> int | None:
        rows = await self._fetch("SELECT id FROM wordroom.rooms WHERE request = $1", request)
        return max((room for (room,) in rows), default=None)

    async def visit(self, rooms: list[int], at: int) -> None:
        await self._fetch(_VISIT, rooms, at)

    async def checkpoint(self, room: int) -> Checkpoint | None:
        rows = await self._fetch("SELECT seq, state FROM wordroom.checkpoints WHERE room = $1", room)
        return Checkpoint(*rows[0]) if rows else None

    async def read(self, room: int, after: int) -> list[Entry]:
        query = "SELECT seq, move, at, events FROM wordroom.entries WHERE room = $1 AND seq > $2 ORDER BY seq"
        entries = [Entry(*row) for row in await self._fetch(query, room, after)]
        self._node.following.reached(room, entries[-1].seq if entries else after)
        return entries

    async def find_move(self, room: int, move: bytes) -> int | None:
        rows = await self._fetch("SELECT seq FROM wordroom.entries WHERE room = $1 AND move = $2", room, move)
        return rows[0][0] if rows else None

    async def append(
        self, room: int, entry: Entry, checkpoint: bytes | None = None, record: StoredRecord | None = None
    ) -> None:
        if await self._writer.insert(Row(room, *entry, checkpoint, *(record or (None, None)))):
            self._node.following.reached(room, entry.seq)
        elif await self._fetch("SELECT FROM wordroom.entries WHERE room = $1 AND seq = $2", room, entry.seq):
            raise Behind
        elif entry.move is not None and await self.find_move(room, entry.move) is not None:
            raise Repeated
        else:
            raise Unavailable("The room is no longer in the database.")

    async def record(self, game_id: str) -> bytes | None:
        rows = await self._fetch("SELECT record FROM wordroom.records WHERE game_id = $1", game_id)
        return rows[0][0] if rows else None

    async def analysis(self, game_id: str) -> bytes | None:
        rows = await self._fetch("SELECT analysis FROM wordroom.analyses WHERE game_id = $1", game_id)
        return rows[0][0] if rows else None

    async def save_analysis(self, game_id: str, analysis: bytes) -> None:
        await self._fetch(_SAVE_ANALYSIS, game_id, analysis)

    async def follow(self, room: int, follower: Follower) -> frozenset[str]:
        return await self._node.follow(room, follower)

    def unfollow(self, room: int) -> None:
        self._node.following.remove(room)

    def announce(self, room: int, online: frozenset[str]) -> None:
        self._node.announce(room, online)

    def signal(self, room: int, signal: bytes) -> None:
        self._node.signal(room, signal)

    async def healthy(self) -> bool:
        if self._node.connected:
            with suppress(Unavailable):
                if self._outage.ongoing:
                    # A database that answers may still be full, or read-only.
                    await self._fetch("INSERT INTO wordroom.probe VALUES ($1)", os.urandom(PROBE_BYTES))
                    await self._fetch("DELETE FROM wordroom.probe")
                    self._outage.ended()
                else:
                    await self._fetch("SELECT 1")
                return True
        return False

    async def close(self) -> None:
        await self._writer.close()
        await self._node.close()
        self._pool.close()

    async def _fetch(self, query: str, *keys: object) -> list[Any]:
        if any(isinstance(key, str) and not _storable(key) for key in keys):
            return []  # a key that cannot be stored names nothing
        async with self._pool.connection() as connection:
            return await connection.fetch(query, *keys)


async def open_postgres(url: str, pace: Pace = _USUAL_PACE) -> PostgresStore:
    outage = Outage()
    node = Node(url, pace, outage)
    async with errand(url, "open") as connection:
        await migrate(connection)
        await node.start()
    return PostgresStore(url, pace, outage, node)


def _storable(text: str) -> bool:
    return not any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text)
