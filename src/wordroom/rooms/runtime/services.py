"""What every live room of one server shares."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom

from msgspec import Struct

from wordroom.clock import Clock
from wordroom.games.game import Seat
from wordroom.languages import HouseWords, Language, load_language
from wordroom.rooms.model.events import RoomEvent
from wordroom.rooms.model.state import Room
from wordroom.store import NodeBus, RoomDirectory, RoomLogs
from wordroom.workers.batches import Batches
from wordroom.workers.pool import Workers

log = logging.getLogger("wordroom.rooms")


class Step(Struct, frozen=True):
    """One entry that this node has just stored."""

    room_id: int
    before: Room
    after: Room
    events: list[RoomEvent]
    looking: frozenset[Seat]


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
    family: bool = False  # every room is a family room
    rng: Random = field(default_factory=SystemRandom)
    after_step: list[Callable[[Step], None]] = field(default_factory=list)  # none of them may block or raise

    def language(self, code: str) -> Language:
        return load_language(code, self.house_words)
