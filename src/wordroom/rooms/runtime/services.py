"""What every live room of one server shares."""

import logging
from dataclasses import dataclass, field
from random import Random, SystemRandom

from wordroom.clock import Clock
from wordroom.languages import HouseWords, Language, load_language
from wordroom.store import NodeBus, RoomDirectory, RoomLogs
from wordroom.workers.batches import Batches
from wordroom.workers.pool import Workers

log = logging.getLogger("wordroom.rooms")


@dataclass(frozen=True)
class Services:
    directory: RoomDirectory
    logs: RoomLogs
    bus: NodeBus
    house_words: HouseWords
    workers: Workers
    batches: Batches
    bot_delay: float | None = None  # seconds; None for a human pace
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=SystemRandom)

    def language(self, code: str) -> Language:
        return load_language(code, self.house_words)
