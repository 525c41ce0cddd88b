"""Short searches for garbage, which must not let any pile up."""

import gc
import sys
import weakref
from collections import Counter
from contextlib import closing

import pytest

from tests.clock import ManualClock
from tests.harness import Server
from wordroom.cli.collector import LONGEST_WAIT_FOR_QUIET_MS, SEARCH_EVERY_MS, WHOLE_SEARCH_EVERY_MS, Collector
from wordroom.rooms.runtime.registry import IDLE_MS


class Cycle:
    def __init__(self):
        self.itself = self


class Heap:
    def __init__(self):
        self.clock, self.quiet = ManualClock(), False

    def wait(self, milliseconds):
        self.clock.advance(milliseconds / 1000)

    def cycle_that_died_old(self):
        cycle = Cycle()
        self.wait(SEARCH_EVERY_MS)
        return weakref.ref(cycle)


@pytest.fixture(autouse=True)
def _thaw():
    yield
    gc.unfreeze()


@pytest.fixture
def heap():
    heap = Heap()
    with closing(Collector(heap.clock, lambda: heap.quiet)):
        yield heap


def test_a_young_cycle_goes_at_once_and_an_old_one_when_the_server_is_quiet(heap):
    old, young = heap.cycle_that_died_old(), weakref.ref(Cycle())
    heap.wait(WHOLE_SEARCH_EVERY_MS)
    assert (young(), bool(old())) == (None, True)
    heap.quiet = True
    heap.wait(SEARCH_EVERY_MS)
    assert old() is None


def test_a_server_that_is_never_quiet_searches_everything_only_once_its_heap_has_doubled(heap, monkeypatch):
    old, blocks = heap.cycle_that_died_old(), sys.getallocatedblocks()
    heap.wait(LONGEST_WAIT_FOR_QUIET_MS)
    assert old()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 3 * blocks)
    heap.wait(SEARCH_EVERY_MS)
    assert old() is None


def test_rooms_and_sockets_that_have_closed_are_freed_without_a_search(tmp_path):
    long_lived = {"LiveRoom", "Scheduler", "Viewer", "Journal", "WebSocket", "ServerProtocol", "HttpConnection"}

    def alive():
        return Counter(name for each in gc.get_objects() if (name := type(each).__name__) in long_lived)

    with Server(tmp_path / "rooms.db") as server:
        gc.freeze()
        gc.disable()
        try:
            table = server.table("party", 2, start=True)
            table.play_until("round_over")
            assert set(alive()) >= long_lived - {"HttpConnection"}
            server.sockets.close()
            server.until(lambda: not server.node.limits.open_sockets.total)
            server.until_nothing_thinks()
            server.advance(IDLE_MS / 1000)
            server.until(lambda: not alive())
        finally:
            gc.enable()
