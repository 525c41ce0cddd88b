"""The store on PostgreSQL."""

import asyncio
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from wordroom.store.interface import (
    Behind,
    Checkpoint,
    Entry,
    Follower,
    Repeated,
    RoomNameTaken,
    Statement,
    StoredRecord,
    Unavailable,
)
from wordroom.store.outage import PROBE_BYTES, Outage
from wordroom.store.postgres import statements
from wordroom.store.postgres.cluster import Cluster, Pace
from wordroom.store.postgres.groups import Grouped
from wordroom.store.postgres.link import Pool, one_connection
from wordroom.store.postgres.notice import CHANNEL, Notice, encode
from wordroom.store.postgres.schema import migrate

_POOL_SIZE = 6
_USUAL_PACE = Pace()


class PostgresStore:
    shared = True

    def __init__(self, url: str, pace: Pace, outage: Outage, cluster: Cluster) -> None:
        self._outage = outage
        self._cluster = cluster
        self._pool = Pool(url, _POOL_SIZE, pace.patience, outage)
        self._append_pool = Pool(url, 1, pace.patience, outage)  # so that no move queues behind a crowd of readers
        self._append = Grouped(self._append_pool, statements.APPEND, cluster.id)
        self._read = Grouped(self._pool, statements.READ)
        self._find_move = Grouped(self._pool, statements.FIND_MOVE)
        self._find_room = Grouped(self._pool, statements.FIND_ROOM)
        self._checkpoint = Grouped(self._pool, statements.CHECKPOINT)
        self._visit = Grouped(self._pool, statements.VISIT)

    async def create_room(self, name: str, first: Entry, request: bytes | None, reclaim_before: int) -> int:
        async with self._pool.connection() as connection:
            await connection.execute("BEGIN")
            await connection.execute(statements.RELEASE_NAME, name, reclaim_before)
            room: int | None = await connection.fetchval(statements.CREATE_ROOM, name, request, *first)
            await connection.execute("COMMIT")
        if room is None:
            raise RoomNameTaken
        return room

    async def find_room(self, name: str) -> int | None:
        rows = await self._find_room(name) if _storable(name) else []
        return rows[0][0] if rows else None

    async def name_of(self, room: int) -> str | None:
        rows = await self._fetch("SELECT name FROM wordroom.rooms WHERE id = $1", room)
        return rows[0][0] if rows else None

    async def find_requested_room(self, request: bytes) -> int | None:
        rows = await self._fetch("SELECT id FROM wordroom.rooms WHERE request = $1", request)
        return max((room for (room,) in rows), default=None)

    async def visit(self, rooms: list[int], at: int) -> None:
        await asyncio.gather(*(self._visit(room, at) for room in rooms))

    async def checkpoint(self, room: int) -> Checkpoint | None:
        rows = await self._checkpoint(room)
        return Checkpoint(*rows[0]) if rows else None

    async def read(self, room: int, after: int) -> list[Entry]:
        entries: list[Entry] = []
        while page := await self._read(room, after):
            entries += map(Entry._make, page)
            after = entries[-1].seq
            if len(page) < statements.ENTRIES_IN_A_PAGE:
                break
        self._cluster.following.reached(room, after)
        return entries

    async def find_move(self, room: int, move: bytes) -> int | None:
        rows = await self._find_move(room, move)
        return rows[0][0] if rows else None

    async def append(
        self,
        room: int,
        entry: Entry,
        checkpoint: bytes | None = None,
        record: StoredRecord | None = None,
        due: int | None = None,
    ) -> None:
        game_id, stored, results = record or (None, None, ())
        as_json = json.dumps([result._asdict() for result in results]) if results else None
        if await self._append(room, *entry, checkpoint, game_id, stored, as_json, due):
            self._cluster.following.reached(room, entry.seq)
        elif await self._read(room, entry.seq - 1):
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
        await self._fetch(statements.SAVE_ANALYSIS, game_id, analysis)

    async def select(self, query: str, *arguments: object) -> list[Any]:
        return await self._fetch(query, *arguments)

    async def transact(self, statements: Sequence[Statement]) -> None:
        async with self._pool.connection() as connection:
            await connection.execute("BEGIN")
            for statement, arguments in statements:
                await connection.execute(statement, *arguments)
            await connection.execute("COMMIT")

    async def forget_deleted(self) -> None:
        """PostgreSQL's own vacuuming reuses the space, in its own time."""

    def on_removal(self, listener: Callable[[], object]) -> None:
        self._cluster.removal_listeners.append(listener)

    async def remove(self, rooms: Sequence[int], statements: Sequence[Statement]) -> None:
        notice = encode(Notice(self._cluster.id, removal=True)).decode()
        # The rooms go first, so that a move which is being stored in one ends before the statements run.
        delete = "DELETE FROM wordroom.rooms WHERE id = ANY($1::bigint[])", (list(rooms),)
        await self.transact([delete, *statements, ("SELECT pg_notify($1, $2)", (CHANNEL, notice))])

    async def follow(self, room: int, follower: Follower) -> frozenset[str]:
        return await self._cluster.follow(room, follower)

    def unfollow(self, room: int) -> None:
        self._cluster.following.remove(room)

    def announce(self, room: int, online: frozenset[str]) -> None:
        self._cluster.announce(room, online)

    def signal(self, room: int, signal: bytes) -> None:
        self._cluster.signal(room, signal)

    async def healthy(self) -> bool:
        if self._cluster.connected:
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
        for calls in (self._append, self._read, self._find_move, self._find_room, self._checkpoint, self._visit):
            await calls.finish()
        await self._cluster.close()
        self._append_pool.close()
        self._pool.close()

    async def _fetch(self, query: str, *keys: object) -> list[Any]:
        if any(isinstance(key, str) and not _storable(key) for key in keys):
            return []  # a key that cannot be stored names nothing
        async with self._pool.connection() as connection:
            return await connection.fetch(query, *keys)


async def open_postgres(url: str, pace: Pace = _USUAL_PACE) -> PostgresStore:
    outage = Outage()
    cluster = Cluster(url, pace, outage)
    async with one_connection(url, "open") as connection:
        await migrate(connection)
        await cluster.start()
    return PostgresStore(url, pace, outage, cluster)


def _storable(text: str) -> bool:
    return not any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text)
