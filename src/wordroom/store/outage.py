"""Telling the host that the database is failing, without a line for every refused move."""

import logging
import math
import time

log = logging.getLogger("wordroom.store")

PROBE_BYTES = 64 * 1024  # a trial write larger than any move, even one that ends a game
_SECONDS_BETWEEN_WARNINGS = 60


class Outage:
    def __init__(self) -> None:
        self.ongoing = False
        self._warned_at = -math.inf

    def failed(self, cause: str) -> None:
        now = time.monotonic()
        if not self.ongoing or now - self._warned_at >= _SECONDS_BETWEEN_WARNINGS:
            log.warning("The database is unavailable: %s", cause)
            self._warned_at = now
        self.ongoing = True

    def ended(self) -> None:
        if self.ongoing:
            log.info("The database is available again.")
        self.ongoing = False
