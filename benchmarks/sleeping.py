"""What sleeping games cost a server: python -m benchmarks.sleeping [--postgres]"""

import asyncio
import gc
import time
import tracemalloc
from statistics import median
from typing import Any

from benchmarks.either_database import run_on_either_database
from tests.slow.steps import SlowRoom
from wordroom.agenda import FIND_DUE, MOST_AT_ONCE
from wordroom.store import ROOM_WORK, Statement

GAMES = 100_000
AT_A_TIME = 10_000
LOOKS_TIMED = 201


def _copies(first: int, postgres: bool) -> list[Statement]:
    """More rooms like the first, which holds a slow game that waits for a person."""
    ids = f"WITH RECURSIVE n (i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {first + AT_A_TIME - 1})"
    with_ids = "OVERRIDING SYSTEM VALUE" if postgres else ""
    work = f"kind = '{ROOM_WORK}' AND subject = '1'"
    inserts = (
        f"rooms (id, name, visited) {with_ids} SELECT i, 'copy' || i, visited FROM n, wordroom.rooms WHERE id = 1",
        "entries SELECT i, seq, move, at, events FROM n, wordroom.entries WHERE room = 1",
        f"due_work SELECT kind, CAST(i AS TEXT), due + i, taken FROM n, wordroom.due_work WHERE {work}",
    )
    return [(f"{ids} INSERT INTO wordroom.{insert}", ()) for insert in inserts]


def _report(server: Any) -> None:
    server.stop()
    gc.collect()
    tracemalloc.start()
    server.start()
    for _ in range(60):
        server.advance(1)
        server.call(asyncio.sleep, 0.005)
    gc.collect()
    heap, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    async def look() -> float:
        began = time.perf_counter()
        await server.node.store.select(FIND_DUE, ROOM_WORK, server.clock.now(), MOST_AT_ONCE)
        return time.perf_counter() - began

    [(games,)] = server.call(
        server.node.store.select, "SELECT count(*) FROM wordroom.due_work WHERE kind = $1", ROOM_WORK
    )
    seconds = median(server.call(look) for _ in range(LOOKS_TIMED))
    print(f"{games:>7,} sleeping: {heap / 1000:.0f} kB of heap, and a look for due work takes {seconds * 1000:.2f} ms")


def measure(server: Any, postgres: bool) -> None:
    SlowRoom(server, "wordde", 3).move(0)
    _report(server)
    for first in range(2, GAMES, AT_A_TIME):
        server.call(server.node.store.transact, _copies(first, postgres))
    _report(server)


if __name__ == "__main__":
    run_on_either_database("sleeping", __doc__, measure)
