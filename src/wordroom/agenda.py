"""Work that is due at some time, kept in the database, so that it outlives a restart and waits in no memory.

- A kind and a subject name one piece of work. Putting it again only moves it.
- A node takes work for `TAKEN_FOR_MS`, and no other does it meanwhile. If that node dies the work comes due again,
  so a handler has to be safe to repeat.
- Work that is put while its handler runs is done again afterwards.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from wordroom.clock import Clock
from wordroom.store import PUT_DUE_WORK, Statement, Tables, Unavailable
from wordroom.tasks import Tasks

log = logging.getLogger("wordroom.agenda")

LOOK_EVERY_MS = 1000
TAKEN_FOR_MS = 30_000
HANDLER_SECONDS = 25
MOST_AT_ONCE = 64  # of each kind, on each node

Handler = Callable[[str], Awaitable[int | None]]
"""Does a subject's work, and says when it is next due, if ever. One that fails or overruns is tried again."""

FIND_DUE = "SELECT subject FROM wordroom.due_work WHERE kind = $1 AND due <= $2 ORDER BY due LIMIT $3"
_TAKE = "UPDATE wordroom.due_work SET due = $4, taken = $5 WHERE kind = $1 AND subject = $2 AND due <= $3"
_FIND_TAKEN = "SELECT subject FROM wordroom.due_work WHERE kind = $1 AND due = $2 AND taken = $3"
_MOVE_TAKEN = "UPDATE wordroom.due_work SET due = $4, taken = NULL WHERE kind = $1 AND subject = $2 AND taken = $3"
_DROP = "DELETE FROM wordroom.due_work WHERE kind = $1 AND subject = $2"
_FIND_ABANDONED = "SELECT subject FROM wordroom.due_work WHERE kind = $1 AND due <= $2 AND taken IS NOT NULL"


def putting(kind: str, subject: str, due: int) -> Statement:
    """`Agenda.put`, for a transaction that stores the work's cause as well."""
    return PUT_DUE_WORK, (kind, subject, due)


def dropping(kind: str, subject: str) -> Statement:
    return _DROP, (kind, subject)


class Agenda:
    """`shared` says whether other nodes may be taking work too."""

    def __init__(self, tables: Tables, clock: Clock, *, shared: bool) -> None:
        self._tables = tables
        self._clock = clock
        self._shared = shared
        self._tasks = Tasks()
        self._queues: dict[str, _Queue] = {}

    def on(self, kind: str, handler: Handler) -> None:
        queue = self._queues[kind] = _Queue(kind, handler, self._tables, self._clock, self._tasks)
        self._tasks.start(queue.serve(alone=not self._shared))

    async def put(self, kind: str, subject: str, due: int) -> None:
        await self._tables.transact([putting(kind, subject, due)])
        if due <= self._clock.now() and kind in self._queues:
            self._queues[kind].look_now.set()

    async def drop(self, kind: str, subject: str) -> None:
        await self._tables.transact([dropping(kind, subject)])

    def close(self) -> None:
        self._tasks.cancel()


class _Queue:
    """The work of one kind, so that a slow handler holds up no other."""

    def __init__(self, kind: str, handler: Handler, tables: Tables, clock: Clock, tasks: Tasks) -> None:
        self.look_now = asyncio.Event()
        self._kind = kind
        self._handler = handler
        self._tables = tables
        self._clock = clock
        self._tasks = tasks
        self._running: set[str] = set()

    async def serve(self, *, alone: bool) -> None:
        while True:
            self.look_now.clear()
            alarm = self._clock.call_later(LOOK_EVERY_MS, self.look_now.set)
            try:
                with suppress(Unavailable):
                    if alone:
                        await self._take_back()
                        alone = False
                    await self._start_what_is_due()
                await self.look_now.wait()
            finally:
                alarm.cancel()

    async def _take_back(self) -> None:
        """With no other node, whatever is taken was taken by a process that has ended."""
        now = self._clock.now()
        if rows := await self._tables.select(_FIND_ABANDONED, self._kind, now + TAKEN_FOR_MS):
            await self._tables.transact([putting(self._kind, subject, now) for (subject,) in rows])

    async def _start_what_is_due(self) -> None:
        kind, now = self._kind, self._clock.now()
        if not (free := MOST_AT_ONCE - len(self._running)):
            return
        due = await self._tables.select(FIND_DUE, kind, now, MOST_AT_ONCE)
        # Every node takes its locks in one order, so that no two deadlock.
        if subjects := sorted([subject for (subject,) in due if subject not in self._running][:free]):
            until, ticket = now + TAKEN_FOR_MS, secrets.randbits(63)
            await self._tables.transact([(_TAKE, (kind, subject, now, until, ticket)) for subject in subjects])
            for (subject,) in await self._tables.select(_FIND_TAKEN, kind, until, ticket):
                self._running.add(subject)
                self._tasks.start(self._do(subject, ticket))

    async def _do(self, subject: str, ticket: int) -> None:
        try:
            async with asyncio.timeout(HANDLER_SECONDS):
                again = await self._handler(subject)
            if again is None:
                await self._tables.transact([(f"{_DROP} AND taken = $3", (self._kind, subject, ticket))])
            else:
                await self._tables.transact([(_MOVE_TAKEN, (self._kind, subject, ticket, again))])
        except Unavailable:
            pass  # the store reports its own outage
        except Exception:
            log.exception("Due work of the kind %r failed, and will be tried again", self._kind)
        finally:
            self._running.discard(subject)
            self.look_now.set()
