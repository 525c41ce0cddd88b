"""Keeping a node's memory true to the database, whichever process has deleted a room or changed the bans."""

import asyncio
from collections.abc import Callable

from wordroom.clock import Clock
from wordroom.rooms.runtime.registry import Registry
from wordroom.store import Store, Unavailable
from wordroom.tasks import Tasks
from wordroom.upkeep.deleting import places

RETRY_MS = 1000
_ROOMS_IN_A_QUERY = 500


class Watch:
    def __init__(self, store: Store, registry: Registry, bar: Callable[[frozenset[str]], None], clock: Clock) -> None:
        self._store = store
        self._registry = registry
        self._bar = bar
        self._clock = clock
        self._one_at_a_time = asyncio.Lock()  # so that an old answer never overwrites a newer one
        self._stale = asyncio.Event()
        self._tasks = Tasks()
        store.on_removal(self._stale.set)
        self._tasks.start(self._keep_looking())

    def close(self) -> None:
        self._tasks.cancel()

    async def look(self) -> None:
        async with self._one_at_a_time:
            self._bar(frozenset(each for (each,) in await self._store.select("SELECT address FROM wordroom.bans")))
            rooms = await self._registry.open_ids()
            for start in range(0, len(rooms), _ROOMS_IN_A_QUERY):
                some = rooms[start : start + _ROOMS_IN_A_QUERY]
                kept = await self._store.select(f"SELECT id FROM wordroom.rooms WHERE id IN ({places(some)})", *some)
                self._registry.drop_deleted(set(some) - {room for (room,) in kept})

    async def _keep_looking(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            try:
                await self.look()
            except Unavailable:
                self._stale.set()
                await self._clock.sleep(RETRY_MS)
