"""Background work that ends with its owner. A fault in it is logged and goes no further."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger("wordroom.rooms")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            log.error("Background work failed", exc_info=fault)
