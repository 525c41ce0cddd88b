"""Rooms that arrive one after another and then play at a human pace, and what the server makes of them."""

import asyncio
import gc
import json
import threading
import time
from collections.abc import Awaitable, Callable
from statistics import mean, quantiles
from typing import NamedTuple, NoReturn

from websockets.sync.client import connect

from benchmarks.load.machine import Usage, resident_bytes
from benchmarks.load.table import Table
from tests.nodes.cluster import Node

Figures = dict[str, dict[str, float]]

SECONDS_BETWEEN_PROBES = 0.02
_HEARTBEAT_SLICES = 250


class Plan(NamedTuple):
    rooms: int
    open_room: Callable[[int], Awaitable[Table]]
    seconds_between_moves: float  # in one room, on average
    seconds_to_arrive: float
    seconds: float  # once all have arrived


class Crowd:
    def __init__(self, nodes: list[Node], plan: Plan) -> None:
        self._nodes = nodes
        self._plan = plan
        self._tables: list[Table] = []
        self._all_here = asyncio.Event()
        self._delays: list[float] = []
        self._pauses: list[float] = []
        self._guess_bytes: list[float] = []
        self._pings = 0

    async def measure(self, flat_out: list[Table]) -> Figures:
        """Figures for the arrival and for the time after it. The `flat_out` tables play too, and are not timed."""
        plan = self._plan
        quiet = await Table.seat(self._nodes, "party", 1, 0)
        empty = resident_bytes(self._nodes)
        gc.disable()  # this process's own collections would count as the server's delay
        async with asyncio.TaskGroup() as group:
            work = [
                self._keep_heartbeats(),
                *(self._probe(node, quiet.room) for node in self._nodes),
                *map(_play_flat_out, flat_out),
            ]
            tasks = [*map(group.create_task, work)]
            usage, began = Usage(self._nodes), time.monotonic()
            for number in range(plan.rooms):
                if (early := began + plan.seconds_to_arrive * number / plan.rooms - time.monotonic()) > 0:
                    await asyncio.sleep(early)
                tasks.append(group.create_task(self._play(number)))
            await self._all_here.wait()
            arrival = self._take_figures(usage)
            usage = Usage(self._nodes)
            await asyncio.sleep(plan.seconds)
            steady = self._take_figures(usage)
            for task in tasks:
                task.cancel()
        sockets = sum(len(table.clients) for table in self._tables)
        steady |= {"sockets": sockets, "kB/socket": (resident_bytes(self._nodes) - empty) / sockets / 1000}
        for table in [quiet, *self._tables, *flat_out]:
            table.close()
        return {"arriving": arrival, "all here": steady}

    def _take_figures(self, usage: Usage) -> dict[str, float]:
        delays, pauses, guess_bytes, pings = self._delays, self._pauses, self._guess_bytes, self._pings
        self._delays, self._pauses, self._guess_bytes, self._pings = [], [], [], 0
        seconds, shares = usage.since()
        cuts = quantiles(delays, n=100, method="inclusive")
        return {
            "seconds": seconds,
            "moves/s": len(delays) / seconds,
            "pings/s": pings / seconds,
            "p50 ms": cuts[49] * 1000,
            "p99 ms": cuts[98] * 1000,
            "worst ms": max(delays) * 1000,
            "longest pause ms": max(pauses) * 1000,
            **({"bytes/viewer/guess": mean(guess_bytes)} if guess_bytes else {}),
            "CPU µs/move": (shares["server"] + shares["workers"]) * seconds / len(delays) * 1e6,
            **{f"{name} CPU %": share * 100 for name, share in shares.items()},
        }

    async def _play(self, number: int) -> NoReturn:
        table = await self._plan.open_room(number)
        self._tables.append(table)
        if len(self._tables) == self._plan.rooms:
            self._all_here.set()
        due = time.monotonic()
        while True:
            before = sum(client.view_bytes for client in table.clients)
            delay = await table.move()
            self._delays.append(delay)
            if table.last_move == "guess":
                self._guess_bytes.append((sum(each.view_bytes for each in table.clients) - before) / len(table.clients))
            due += self._plan.seconds_between_moves * table.chance.uniform(0.2, 1.8)
            await asyncio.sleep(due - time.monotonic())

    async def _probe(self, node: Node, room: str) -> None:
        """A ping touches no disk, so its wait is the event loop's. It has a thread, to leave out this loop's own."""
        stop = threading.Event()

        def ping_until_stopped() -> None:
            with connect(f"ws://127.0.0.1:{node.port}/api/rooms/{room}/socket", proxy=None) as watcher:
                watcher.send('{"type": "hello"}')
                while not stop.wait(SECONDS_BETWEEN_PROBES):
                    sent = time.perf_counter()
                    watcher.send('{"type": "ping"}')
                    while json.loads(watcher.recv())["type"] != "pong":
                        pass
                    self._pauses.append(time.perf_counter() - sent)

        try:
            await asyncio.to_thread(ping_until_stopped)
        finally:
            stop.set()

    async def _keep_heartbeats(self) -> NoReturn:
        """Look at every table about once a second, a few at a time."""
        while True:
            for start in range(_HEARTBEAT_SLICES):
                self._pings += sum(table.ping_if_quiet() for table in self._tables[start::_HEARTBEAT_SLICES])
                await asyncio.sleep(1 / _HEARTBEAT_SLICES)


async def _play_flat_out(table: Table) -> NoReturn:
    while True:
        await table.move()
