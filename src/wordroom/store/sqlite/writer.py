"""The one thread that writes.

Whatever was asked for during one commit goes into the next, so rooms share the wait for the disk.
A write that is refused is undone alone; a failing disk fails the whole group.
"""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from wordroom.store.interface import Behind, Repeated, Unavailable
from wordroom.store.outage import Outage
from wordroom.store.sqlite.keeper import Keeper

T = TypeVar("T")
Row = tuple[int, int, bytes | None, int, bytes]  # a room, then an entry's fields
Change = Callable[[sqlite3.Connection], Any]
Job = tuple[Row | Change, asyncio.Future[Any]]

SECONDS_BETWEEN_LOOKS = 1.0
_LARGEST_GROUP = 64  # each size is a prepared statement, and sqlite3 keeps 128


class Writer:
    def __init__(self, keeper: Keeper, outage: Outage) -> None:
        self._keeper = keeper
        self._in_place = True
        self._look_at = 0.0
        self._outage = outage
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="wordroom-writer", daemon=True)
        self._thread.start()

    def insert(self, row: Row) -> asyncio.Future[None]:
        """Store one entry and nothing else, as nearly every move does."""
        return self._submit(row)

    def change(self, change: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Run `change` inside a transaction, and give its result once that is durable."""
        return self._submit(change)

    def look(self) -> asyncio.Future[None]:
        """See that the files are in their place, without waiting for the next write or the next regular look."""
        return self._submit(_nothing)

    async def close(self) -> None:
        """Finish what has been asked for, then stop."""
        self._closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, write: Row | Change) -> asyncio.Future[Any]:
        if self._closed:
            raise Unavailable("The database has been closed.")
        future = self._loop.create_future()
        self._jobs.put((write, future))
        return future

    def _work(self) -> None:
        group: list[Job] = []
        while job := self._next_job():
            group.append(job)
            if self._jobs.empty() or len(group) == _LARGEST_GROUP:
                self._commit(group)
                group = []
        self._commit(group)  # even if it is empty, for a last look at the files

    def _next_job(self) -> Job | None:
        while True:
            if time.monotonic() >= self._look_at:
                self._look_at = time.monotonic() + SECONDS_BETWEEN_LOOKS
                self._write([])
            with suppress(Empty):
                return self._jobs.get(timeout=SECONDS_BETWEEN_LOOKS)

    def _commit(self, group: list[Job]) -> None:
        outcomes = self._write([write for write, _ in group])
        if group:
            self._loop.call_soon_threadsafe(_settle, group, outcomes)

    def _write(self, writes: list[Row | Change]) -> list[object]:
        only_looking = all(write is _nothing for write in writes)
        try:
            if only_looking or not (self._in_place and self._keeper.log_is_untouched()):
                self._look(wrote=False)
            if only_looking:
                return [None] * len(writes)
            try:
                return self._insert_together(writes) or self._write_each(writes)
            finally:
                self._look(wrote=True)
        except Exception as error:
            self._outage.failed(str(error))
            return [Unavailable(f"The database cannot be written: {error}.") for _ in writes]

    def _look(self, *, wrote: bool) -> None:
        self._in_place = False
        self._keeper.look(wrote=wrote)
        self._in_place = True

    @property
    def _connection(self) -> sqlite3.Connection:
        return self._keeper.writing

    def _insert_together(self, writes: list[Row | Change]) -> list[object] | None:
        # One self-committing statement: every further call would hand the GIL back and forth again.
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
            return None  # one of them is at fault, and none was stored
        return [None] * len(writes)

    def _write_each(self, writes: list[Row | Change]) -> list[object]:
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            return [self._attempt(write) for write in writes]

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


def _nothing(connection: sqlite3.Connection) -> None:
    pass


@cache
def _insert_statement(rows: int) -> str:
    return "INSERT INTO entries (room, seq, move, at, events) VALUES " + ", ".join(["(?, ?, ?, ?, ?)"] * rows)


def _settle(group: list[Job], outcomes: list[object]) -> None:
    for (_, future), outcome in zip(group, outcomes, strict=True):
        if future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
