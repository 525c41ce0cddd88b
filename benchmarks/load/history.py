"""Whether a long past slows a room: 100 games behind it, or 100,000 in its database."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.load.machine import serving
from benchmarks.load.table import Table
from tests.nodes.cluster import Node

ROOMS_OF_A_KIND = 9
MOVES_INTO_THE_GAME = 10
MOVES_TIMED = 10


async def measure(folder: Path, games_in_a_room: int, games_in_all: int) -> dict[str, dict[str, float]]:
    database = folder / "history.db"
    async with serving(str(database), folder, 1) as nodes:
        new, later = await _rooms_with(nodes, 0), await _rooms_with(nodes, 0)
        old, template = await _rooms_with(nodes, games_in_a_room), (await _rooms_with(nodes, 1))[-1]
    figures = {
        "new room": await _reopen(database, new),
        f"room with {games_in_a_room} games": await _reopen(database, old),
    }
    _copy_room(database, template.room, games_in_all)
    figures[f"new room among {games_in_all:,} games"] = await _reopen(database, later)
    return figures


async def _rooms_with(nodes: list[Node], games: int) -> list[Table]:
    tables = [await Table.seat(nodes, "wordde", 4, seed) for seed in range(ROOMS_OF_A_KIND)]
    for table in tables:
        await table.move()
        while table.games_finished < games:
            await table.move()
        for _ in range(MOVES_INTO_THE_GAME):
            await table.move()
        table.close()
    return tables


async def _reopen(database: Path, tables: list[Table]) -> dict[str, float]:
    """On a server that has just started, so that each room is read from the database."""
    openings, moves = [], []
    launched = time.perf_counter()
    async with serving(str(database), database.parent, 1) as nodes:
        launch = time.perf_counter() - launched
        for table in tables:
            began = time.perf_counter()
            await table.connect(nodes)
            openings.append(time.perf_counter() - began)
            moves += [await table.move() for _ in range(MOVES_TIMED)]
            table.close()
    return {
        "launch ms": launch * 1000,
        "open ms": median(openings) * 1000,
        "move ms": median(moves) * 1000,
    }


def _copy_room(database: Path, name: str, copies: int) -> None:
    """Playing this many games would take an hour, so one room's log, checkpoint and record are copied."""
    with closing(sqlite3.connect(database)) as connection, connection:
        (room,) = connection.execute("SELECT id FROM rooms WHERE name = ?", [name]).fetchone()
        (last,) = connection.execute("SELECT max(id) FROM rooms").fetchone()
        connection.executemany("INSERT INTO rooms (name, visited) VALUES (?, 0)", ([f"c{n}"] for n in range(copies)))
        for statement in (
            "INSERT INTO entries SELECT id, seq, move, at, events FROM rooms CROSS JOIN entries",
            "INSERT INTO checkpoints SELECT id, seq, state FROM rooms CROSS JOIN checkpoints",
        ):
            connection.execute(f"{statement} WHERE id > ? AND room = ?", [last, room])
        connection.execute(
            "INSERT INTO records SELECT lower(hex(randomblob(16))), 0, (SELECT record FROM records LIMIT 1)"
            " FROM rooms WHERE id > ?",
            [last],
        )
