"""Appending to logs: whatever was asked for during one commit goes into the next, as one statement with one NOTIFY."""

import asyncio
from typing import NamedTuple

from wordroom.store.interface import Unavailable
from wordroom.store.postgres.link import Pool
from wordroom.store.postgres.notice import CHANNEL

_LARGEST_GROUP = 200  # its notice must stay within PostgreSQL's limit

_APPEND = f"""
    WITH asked AS (
        SELECT * FROM unnest(
            $2::bigint[], $3::bigint[], $4::bytea[], $5::bigint[], $6::bytea[], $7::bytea[], $8::text[], $9::bytea[]
        ) AS asked (room, seq, move, at, events, state, game_id, record)
    ), stored AS (
        INSERT INTO wordroom.entries (room, seq, move, at, events)
        SELECT room, seq, move, at, events FROM asked
        WHERE (SELECT true FROM wordroom.rooms WHERE id = asked.room)
        ORDER BY room  -- every node takes its locks in one order, so that no two deadlock
        ON CONFLICT DO NOTHING
        RETURNING room, seq
    ), checkpointed AS (
        INSERT INTO wordroom.checkpoints (room, seq, state)
        SELECT room, seq, state FROM asked JOIN stored USING (room, seq) WHERE state IS NOT NULL
        ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, state = excluded.state
    ), recorded AS (
        INSERT INTO wordroom.records (game_id, finished, record)
        SELECT game_id, at, record FROM asked JOIN stored USING (room, seq) WHERE game_id IS NOT NULL
        ON CONFLICT DO NOTHING
    )
    SELECT array_agg(room), pg_notify(
        '{CHANNEL}', json_build_object('node', $1::bigint, 'grown', json_agg(json_build_array(room, seq)))::text
    )
    FROM stored HAVING count(*) > 0
"""


class Row(NamedTuple):
    room: int
    seq: int
    move: bytes | None
    at: int
    events: bytes
    checkpoint: bytes | None
    game_id: str | None
    record: bytes | None


Job = tuple[Row, asyncio.Future[bool]]


class Writer:
    def __init__(self, pool: Pool, node: int) -> None:
        self._pool = pool
        self._node = node
        self._waiting: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    def insert(self, row: Row) -> asyncio.Future[bool]:
        """True once the row is durable; False if the log had no place for it."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, future))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        return future

    async def close(self) -> None:
        """Finish what has been asked for, then stop."""
        if self._task is not None:
            await self._task
        self._pool.close()

    async def _work(self) -> None:
        while self._waiting:
            group = self._next_group()
            try:
                async with self._pool.connection() as connection:
                    columns = zip(*(row for row, _ in group), strict=True)
                    stored = set(await connection.fetchval(_APPEND, self._node, *columns) or ())
            except Exception as error:
                # Those who queued meanwhile have waited long enough as well.
                failed, self._waiting = group + self._waiting, []
                for _, future in failed:
                    if not future.cancelled():
                        future.set_exception(Unavailable(str(error)))
            else:
                for row, future in group:
                    if not future.cancelled():
                        future.set_result(row.room in stored)

    def _next_group(self) -> list[Job]:
        """One job at most for each room, so that the room alone says which were stored."""
        group: dict[int, Job] = {}
        later: list[Job] = []
        for job in self._waiting:
            room = job[0].room
            if room in group or len(group) == _LARGEST_GROUP:
                later.append(job)
            else:
                group[room] = job
        self._waiting = later
        return list(group.values())
