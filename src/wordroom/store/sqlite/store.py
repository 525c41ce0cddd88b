"""The store on SQLite. There are no other nodes, so there is nothing to follow or announce."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordroom.store.interface import (
    ADD_RESULT,
    PUT_DUE_WORK,
    ROOM_WORK,
    Checkpoint,
    Entry,
    Follower,
    RoomNameTaken,
    Statement,
    StoredRecord,
    Unavailable,
)
from wordroom.store.outage import PROBE_BYTES, Outage
from wordroom.store.sqlite.file import explained
from wordroom.store.sqlite.served_file import Reader, ServedFile
from wordroom.store.sqlite.writer import Writer, insert_entry

_DELETE_ROOM = (
    "DELETE FROM entries WHERE room = $1",
    "DELETE FROM checkpoints WHERE room = $1",
    "DELETE FROM rooms WHERE id = $1",
)


class SqliteStore:
    shared = False

    def __init__(self, path: Path) -> None:
        with explained(f"Cannot open the database {path}"):
            self._file = ServedFile(path)
        self._reader = ThreadPoolExecutor(1, "wordroom-reader")
        self._outage = Outage()
        self._writer = Writer(self._file, self._outage)
        self._closed = False
        self._deleted: set[int] = set()  # no foreign key stops an open room from writing after its deletion
        self._removal_listeners: list[Callable[[], object]] = []

    async def create_room(self, name: str, first: Entry, request: bytes | None, reclaim_before: int) -> int:
        def create(connection: sqlite3.Connection) -> int:
            connection.execute("UPDATE rooms SET name = NULL WHERE name = ? AND visited < ?", (name, reclaim_before))
            created = connection.execute(
                "INSERT INTO rooms (name, request, visited) VALUES (?, ?, ?) ON CONFLICT (name) DO NOTHING",
                (name, request, first.at),
            )
            if created.rowcount == 0 or created.lastrowid is None:
                raise RoomNameTaken
            insert_entry(connection, (created.lastrowid, *first))
            return created.lastrowid

        room = await self._writer.change(create)
        self._file.stored(room, first)
        return room

    async def find_room(self, name: str) -> int | None:
        return self._look_up("SELECT id FROM rooms WHERE name = ?", name)

    async def name_of(self, room: int) -> str | None:
        rows = await self._fetch("SELECT name FROM rooms WHERE id = ?", room)
        return rows[0][0] if rows else None

    async def find_requested_room(self, request: bytes) -> int | None:
        return self._look_up("SELECT id FROM rooms WHERE request = ? ORDER BY id DESC LIMIT 1", request)

    async def visit(self, rooms: list[int], at: int) -> None:
        visits = [(at, room, at) for room in rooms]

        def mark(connection: sqlite3.Connection) -> None:
            connection.executemany("UPDATE rooms SET visited = ? WHERE id = ? AND visited < ?", visits)

        await self._writer.change(mark)

    async def checkpoint(self, room: int) -> Checkpoint | None:
        rows = await self._fetch("SELECT seq, state FROM checkpoints WHERE room = ?", room)
        return Checkpoint(*rows[0]) if rows else None

    async def read(self, room: int, after: int) -> list[Entry]:
        query = "SELECT seq, move, at, events FROM entries WHERE room = ? AND seq > ? ORDER BY seq"
        return [Entry(*row) for row in await self._fetch(query, room, after)]

    async def find_move(self, room: int, move: bytes) -> int | None:
        return self._look_up("SELECT seq FROM entries WHERE room = ? AND move = ?", room, move)

    async def append(
        self,
        room: int,
        entry: Entry,
        checkpoint: bytes | None = None,
        record: StoredRecord | None = None,
        due: int | None = None,
    ) -> None:
        def store_all(connection: sqlite3.Connection) -> None:
            insert_entry(connection, (room, *entry))
            if checkpoint is not None:
                connection.execute("REPLACE INTO checkpoints VALUES (?, ?, ?)", (room, entry.seq, checkpoint))
            if record is not None:
                statement = "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
                connection.execute(statement, (record.game_id, entry.at, record.record))
                connection.executemany(_for_sqlite(ADD_RESULT), [(room, *result) for result in record.results])
            if due is not None:
                connection.execute(_for_sqlite(PUT_DUE_WORK), (ROOM_WORK, str(room), due))

        if room in self._deleted:
            raise Unavailable("The room is no longer in the database.")
        if checkpoint is None and record is None and due is None:
            await self._writer.insert((room, *entry))
        else:
            await self._writer.change(store_all)
        self._file.stored(room, entry)

    async def record(self, game_id: str) -> bytes | None:
        rows = await self._fetch("SELECT record FROM records WHERE game_id = ?", game_id)
        return rows[0][0] if rows else None

    async def analysis(self, game_id: str) -> bytes | None:
        rows = await self._fetch("SELECT analysis FROM analyses WHERE game_id = ?", game_id)
        return rows[0][0] if rows else None

    async def save_analysis(self, game_id: str, analysis: bytes) -> None:
        def save(connection: sqlite3.Connection) -> None:
            statement = "REPLACE INTO analyses SELECT game_id, ? FROM records WHERE game_id = ?"
            connection.execute(statement, (analysis, game_id))

        await self._writer.change(save)

    async def select(self, query: str, *arguments: object) -> list[Any]:
        return await self._fetch(_for_sqlite(query), *arguments)

    async def transact(self, statements: Sequence[Statement]) -> None:
        def run(connection: sqlite3.Connection) -> None:
            for statement, arguments in statements:
                connection.execute(_for_sqlite(statement), arguments)

        await self._writer.change(run)

    async def forget_deleted(self) -> None:
        await self._writer.empty_log()

    def on_removal(self, listener: Callable[[], object]) -> None:
        self._removal_listeners.append(listener)

    async def remove(self, rooms: Sequence[int], statements: Sequence[Statement]) -> None:
        def count_entries(connection: sqlite3.Connection) -> float:
            query = "SELECT coalesce(max(seq), 0) FROM entries WHERE room = ?"
            return float(sum(connection.execute(query, (room,)).fetchone()[0] for room in doomed))

        doomed = set(rooms) - self._deleted
        self._deleted |= doomed
        try:
            # The count waits its turn behind the rooms' last moves.
            self._file.deleting(doomed, await self._writer.change(count_entries))
            await self.transact([*statements, *((each, (room,)) for room in rooms for each in _DELETE_ROOM)])
        except BaseException:
            self._deleted -= doomed
            raise
        finally:
            for listener in self._removal_listeners:
                listener()

    async def follow(self, room: int, follower: Follower) -> frozenset[str]:
        return frozenset()

    def unfollow(self, room: int) -> None:
        pass

    def announce(self, room: int, online: frozenset[str]) -> None:
        pass

    def signal(self, room: int, signal: bytes) -> None:
        pass

    async def healthy(self) -> bool:
        with suppress(Unavailable):
            await self._writer.look()
            if self._outage.ongoing:
                # Only a write that needs fresh space shows that a full disk has been cleared.
                await self._writer.change(_take_space)
                await self._writer.change(_give_space_back)
                self._outage.ended()
        return not (self._outage.ongoing or self._closed)

    async def close(self) -> None:
        self._closed = True
        await self._writer.close()
        await asyncio.to_thread(self._reader.shutdown)
        await asyncio.to_thread(self._file.close)

    def _look_up(self, query: str, *keys: object) -> int | None:
        # Finding one key in an index costs less than a hop to a thread would, so that is done on the event loop.
        self._require_open()
        rows = self._select(self._file.index, query, keys)
        return rows[0][0] if rows else None

    async def _fetch(self, query: str, *keys: object) -> list[Any]:
        self._require_open()
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._reader, self._select, self._file.bulk, query, keys)

    def _require_open(self) -> None:
        if self._closed:
            raise Unavailable("The database has been closed.")
        if self._file.overwritten:
            raise Unavailable("The database has been overwritten.")

    def _select(self, reader: Reader, query: str, keys: tuple[object, ...]) -> list[Any]:
        try:
            return reader.select(query, keys)
        except UnicodeEncodeError:
            return []  # a key that cannot be stored names nothing
        except sqlite3.DatabaseError as error:
            self._outage.failed(str(error))
            raise Unavailable(f"The database cannot be read: {error}.") from error


def _for_sqlite(statement: str) -> str:
    return statement.replace("wordroom.", "").replace("$", "?")


def _take_space(connection: sqlite3.Connection) -> None:
    connection.execute("INSERT INTO probe VALUES (zeroblob(?))", (PROBE_BYTES,))


def _give_space_back(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM probe")
