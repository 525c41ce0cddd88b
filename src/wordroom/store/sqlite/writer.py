"""The one thread that writes.

Whatever was asked for during one commit goes into the next, so rooms share the wait for the disk.
A write that is refused is undone alone; a failing disk fails the whole group.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar

from wordroom.store.interface import Behind, Repeated, Unavailable
from wordroom.store.outage import Outage

T = TypeVar("T")
Row = tuple[int, int, bytes | None, int, bytes]  # a room, then an entry's fields
Change = Callable[[sqlite3.Connection], Any]
Job = tuple[Row | Change, asyncio.Future[Any]]

_LARGEST_GROUP = 64  # each size is a prepared statement, and sqlite3 keeps 128


class Writer:
    def __init__(self, connection: sqlite3.Connection, outage: Outage) -> None:
        self._connection = connection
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
        while job := self._jobs.get():
            group.append(job)
            if self._jobs.empty() or len(group) == _LARGEST_GROUP:
                self._commit(group)
                group = []
        if group:
            self._commit(group)

    def _commit(self, group: list[Job]) -> None:
        writes = [write for write, _ in group]
        try:
            outcomes = self._insert_together(writes) or self._write_each(writes)
        except Exception as error:
            self._outage.failed(str(error))
            outcomes = [Unavailable(f"The database cannot be written: {error}.") for _ in group]
        self._loop.call_soon_threadsafe(_settle, group, outcomes)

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
