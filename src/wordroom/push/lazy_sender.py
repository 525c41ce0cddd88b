"""The sender, loaded off the event loop and only once somebody wants notifications."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

from wordroom.clock import Clock
from wordroom.push.tables import PushTables

if TYPE_CHECKING:
    from wordroom.push.sender import Sender


class LazySender:
    def __init__(self, tables: PushTables, clock: Clock) -> None:
        self._tables = tables
        self._clock = clock
        self._lock = asyncio.Lock()
        self._sender: Sender | None = None

    async def get(self) -> "Sender":
        async with self._lock:
            if self._sender is None:
                module = await asyncio.to_thread(import_module, "wordroom.push.sender")
                key = await self._tables.server_key(module.new_key)
                self._sender = await asyncio.to_thread(module.Sender, key, self._clock)  # it reads the certificates
            return self._sender

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()
