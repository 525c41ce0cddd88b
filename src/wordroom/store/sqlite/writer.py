"""The one thread that writes.

Writes are committed in batches, so rooms share the wait for the disk.
A write that is refused is undone alone; a failing disk fails the whole group.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import groupby
from queue import SimpleQueue
from typing import Any, TypeVar

from wordroom.batcher import Batcher
from wordroom.store.interface import Behind, Repeated, Unavailable
from wordroom.store.outage import Outage
from wordroom.store.sqlite.served_file import ServedFile

T = TypeVar("T")
Row = tuple[int, int, bytes | None, int, bytes]  # a room, then an entry's fields
Change = Callable[[sqlite3.Connection], Any]

SECONDS_BETWEEN_LOOKS = 1.0
_LARGEST_GROUP = 64  # each size is a prepared statement, and sqlite3 keeps 128


class Writer:
    def __init__(self, file: ServedFile, outage: Outage) -> None:
        self._file = file
        self._in_place = True
        self._outage = outage
        self._loop = asyncio.get_running_loop()
        # A bare thread: an executor's own futures and locks would add to the cost of a move.
        self._batches: SimpleQueue[tuple[list[Row | Change], asyncio.Future[list[object]]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="wordroom-writer", daemon=True)
        self._thread.start()
        self._batcher: Batcher[Row | Change, Any] = Batcher(self._commit, _LARGEST_GROUP)
        self._closed = False
        self._watch = asyncio.create_task(self._keep_looking())

    def insert(self, row: Row) -> asyncio.Future[None]:
        """Store one entry and nothing else, as nearly every move does."""
        return self._submit(row)

    def change(self, change: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Run `change` inside a transaction, and give its result once that is durable."""
        return self._submit(change)

    def look(self) -> asyncio.Future[None]:
        """See that the files are in their place, without waiting for the next write or the next regular look."""
        return self._submit(_nothing)

    def empty_log(self) -> asyncio.Future[None]:
        """Move the write-ahead log into the file and cut it to nothing, since it holds old pages."""
        return self._submit(_empty_log)

    async def close(self) -> None:
        """Finish what has been asked for, then stop."""
        self._watch.cancel()
        last_look = [] if self._closed else [self.look()]
        self._closed = True
        await asyncio.gather(self._batcher.finish(), *last_look, return_exceptions=True)
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, write: Row | Change) -> asyncio.Future[Any]:
        if self._closed:
            raise Unavailable("The database has been closed.")
        return self._batcher.submit(write)

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            with suppress(Unavailable):
                await self.look()

    def _commit(self, writes: list[Row | Change]) -> asyncio.Future[list[object]]:
        done: asyncio.Future[list[object]] = self._loop.create_future()
        self._batches.put((writes, done))
        return done

    def _work(self) -> None:
        while batch := self._batches.get():
            writes, done = batch
            self._loop.call_soon_threadsafe(_resolve, done, self._write(writes))

    def _write(self, writes: list[Row | Change]) -> list[object]:
        real = [write for write in writes if write not in (_nothing, _empty_log)]
        try:
            if len(real) < len(writes) or not (self._in_place and self._file.log_is_untouched()):
                self._look(wrote=False)
            if _empty_log in writes:
                self._file.empty_log()
            if not real:
                return [None] * len(writes)
            try:
                return self._insert_together(writes) or self._write_in_a_transaction(writes)
            finally:
                self._look(wrote=True)
        except Exception as error:
            self._outage.failed(str(error))
            return [Unavailable(f"The database cannot be written: {error}.") for _ in writes]

    def _look(self, *, wrote: bool) -> None:
        self._in_place = False
        self._file.look(wrote=wrote)
        self._in_place = True

    @property
    def _connection(self) -> sqlite3.Connection:
        return self._file.writing

    def _insert_together(self, writes: list[Row | Change]) -> list[object] | None:
        """None, with nothing stored, unless all are sound rows. Each further call would pass the GIL to and fro."""
        fields: list[object] = []
        for write in writes:
            if not isinstance(write, tuple):
                return None
            fields += write
        try:
            self._connection.execute(_insert_statement(len(writes)), fields)
        except sqlite3.OperationalError:
            raise
        except Exception:
            return None
        return [None] * len(writes)

    def _write_in_a_transaction(self, writes: list[Row | Change]) -> list[object]:
        outcomes: list[object] = []
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            for _, group in groupby(writes, type):
                alike = list(group)
                outcomes += self._insert_together(alike) or map(self._attempt, alike)
        return outcomes

    def _attempt(self, write: Row | Change) -> object:
        self._connection.execute("SAVEPOINT write")
        outcome: object = None
        try:
            if isinstance(write, tuple):
                insert_entry(self._connection, write)
            else:
                outcome = write(self._connection)
        except sqlite3.OperationalError:
            raise
        except Exception as refusal:
            self._connection.execute("ROLLBACK TO write")
            outcome = refusal
        self._connection.execute("RELEASE write")
        return outcome


def insert_entry(connection: sqlite3.Connection, row: Row) -> None:
    if connection.execute(_insert_statement(1) + " ON CONFLICT DO NOTHING", row).rowcount == 0:
        taken = connection.execute("SELECT 1 FROM entries WHERE room = ? AND seq = ?", row[:2]).fetchall()
        raise Behind if taken else Repeated


def _resolve(done: asyncio.Future[list[object]], outcomes: list[object]) -> None:
    if not done.cancelled():
        done.set_result(outcomes)


def _empty_log(connection: sqlite3.Connection) -> None:
    """A marker, as `_nothing` is: the work cannot be done within a transaction."""


def _nothing(connection: sqlite3.Connection) -> None:
    pass


@cache
def _insert_statement(rows: int) -> str:
    return "INSERT INTO entries (room, seq, move, at, events) VALUES " + ", ".join(["(?, ?, ?, ?, ?)"] * rows)
