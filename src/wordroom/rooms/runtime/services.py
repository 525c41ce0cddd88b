"""What every live room of one server shares."""

import logging
from dataclasses import dataclass, field
from random import Random, SystemRandom

from wordroom.clock import Clock
from wordroom.languages import Lexicon
from wordroom.store import Store
from wordroom.workers.batches import Batches
from wordroom.workers.pool import Workers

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
