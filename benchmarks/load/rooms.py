"""Many rooms of four at a human pace, half in each game, perhaps beside rooms of expert bots playing flat out."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable
from statistics import quantiles
from typing import NoReturn

from benchmarks.load.machine import cpu_seconds, resident_bytes
from benchmarks.load.table import Table
from tests.nodes.cluster import Node

SEATS = 4
SECONDS_BETWEEN_MOVES = 5
WARM_UP_SECONDS = 10
_OPENED_AT_ONCE = 16


async def measure(nodes: list[Node], rooms: int, bot_rooms: int, seconds: int) -> dict[str, float]:
    async def open_room(number: int) -> Table:
        table = await Table.seat(nodes, ("wordde", "party")[number % 2], SEATS, number)
        # Spread over the first part of a game, so that views have their usual size.
        for _ in range(1 + number // 2 % 16):
            await table.move()
        return table

    for number in range(2):
        (await open_room(number)).close()
    empty = resident_bytes(nodes)
    tables = await _several_at_once(open_room, rooms)
    bot_tables = await _several_at_once(lambda number: Table.seat(nodes, "wordde", 1, number, experts=4), bot_rooms)
    # This process's own collections would count as the server's delay.
    gc.disable()

    delays: list[float] = []
    pings: list[int] = []
    first = time.monotonic()
    async with asyncio.TaskGroup() as group:
        tasks = [
            group.create_task(_keep_heartbeats(tables, pings)),
            *(group.create_task(_play_flat_out(table)) for table in bot_tables),
            *(
                group.create_task(_play(table, first + SECONDS_BETWEEN_MOVES * number / rooms, delays))
                for number, table in enumerate(tables)
            ),
        ]
        await asyncio.sleep(WARM_UP_SECONDS)
        delays.clear()
        pings.clear()
        cpu = cpu_seconds(nodes)
        await asyncio.sleep(seconds)
        cpu = cpu_seconds(nodes) - cpu
        for task in tasks:
            task.cancel()
    memory = resident_bytes(nodes) - empty
    for table in [*tables, *bot_tables]:
        table.close()
    cuts = quantiles(delays, n=100, method="inclusive")
    return {
        "sockets": rooms * SEATS + bot_rooms,
        "moves/s": len(delays) / seconds,
        "pings/s": sum(pings) / seconds,
        "p50 ms": cuts[49] * 1000,
        "p99 ms": cuts[98] * 1000,
        "worst ms": max(delays) * 1000,
        "CPU %": cpu / seconds * 100,
        "CPU µs/move": cpu / len(delays) * 1e6,
        "kB/room": memory / (rooms + bot_rooms) / 1000,
    }


async def _several_at_once(open_room: Callable[[int], Awaitable[Table]], count: int) -> list[Table]:
    gate = asyncio.Semaphore(_OPENED_AT_ONCE)

    async def open_in_turn(number: int) -> Table:
        async with gate:
            return await open_room(number)

    return await asyncio.gather(*map(open_in_turn, range(count)))


async def _play(table: Table, due: float, delays: list[float]) -> NoReturn:
    while True:
        await asyncio.sleep(due - time.monotonic())
        delays.append(await table.move())
        due += SECONDS_BETWEEN_MOVES * table.chance.uniform(0.2, 1.8)


async def _play_flat_out(table: Table) -> NoReturn:
    while True:
        await table.move()


async def _keep_heartbeats(tables: list[Table], pings: list[int]) -> NoReturn:
    """Look at every table about once a second, a few at a time."""
    slices = 250
    while True:
        for start in range(slices):
            pings.extend([await table.ping_if_quiet() for table in tables[start::slices]])
            await asyncio.sleep(1 / slices)
