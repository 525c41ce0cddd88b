"""What every live room of one server shares."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any

from wordroom.languages import Lexicon
from wordroom.workers.batches import Batches
from wordroom.clock import Clock
from wordroom.workers.pool import Workers
from wordroom.store import Store

log = logging.getLogger("wordroom.rooms")


@dataclass(frozen=True)
class Services:
    store: Store
    lexicon: Lexicon
    workers: Workers
    batches: Batches
    bot_delay: float | None = None  # seconds; None for a human pace
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=SystemRandom)


class Tasks:
    """Background work that ends with its owner. A fault in it is logged and goes no further."""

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
