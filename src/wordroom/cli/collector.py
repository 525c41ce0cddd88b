"""Keeping Python's search for garbage cycles short, since it stops every room.

The newest objects are searched often, and those that survive are frozen, so that no later search has to visit
them. A frozen object is still freed with its last reference. Only a cycle that dies old is left behind, and it goes in
a search of the whole heap, which waits until the server is quiet.
"""

import gc
import sys
from collections.abc import Callable

from wordroom.clock import Clock

SEARCH_EVERY_MS = 50
QUIET_SEARCH_EVERY_MS = 1000
WHOLE_SEARCH_EVERY_MS = 600_000
LONGEST_WAIT_FOR_QUIET_MS = 24 * 3_600_000
_NEW_OBJECTS_TO_SEARCH_SOONER = 20_000


class Collector:
    def __init__(self, clock: Clock, is_quiet: Callable[[], bool]) -> None:
        self._clock = clock
        self._is_quiet = is_quiet
        self._usual_thresholds = gc.get_threshold()
        gc.set_threshold(_NEW_OBJECTS_TO_SEARCH_SOONER)
        gc.freeze()
        self._note_the_heap()
        self._alarm = clock.call_later(SEARCH_EVERY_MS, self._search)

    def close(self) -> None:
        self._alarm.cancel()
        gc.set_threshold(*self._usual_thresholds)

    def _search(self) -> None:
        quiet = self._is_quiet()
        self._alarm = self._clock.call_later(QUIET_SEARCH_EVERY_MS if quiet else SEARCH_EVERY_MS, self._search)
        if self._whole_search_is_due(quiet):
            gc.unfreeze()
            gc.collect()
            self._note_the_heap()
        else:
            gc.collect(1)
        gc.freeze()

    def _whole_search_is_due(self, quiet: bool) -> bool:
        waited = self._clock.monotonic() - self._searched_at
        if waited < WHOLE_SEARCH_EVERY_MS:
            return False
        # A server that is never quiet has to pause at last, but only if there may be much to gain.
        return quiet or (waited >= LONGEST_WAIT_FOR_QUIET_MS and sys.getallocatedblocks() > 2 * self._blocks)

    def _note_the_heap(self) -> None:
        self._searched_at = self._clock.monotonic()
        self._blocks = sys.getallocatedblocks()
