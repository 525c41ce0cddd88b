import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON


@pytest.fixture
def server(tmp_path, client_folder):
    """At noon UTC on Wednesday 10 March 2027, whatever the browsers' own clocks say."""
    with Server(tmp_path / "rooms.db", ManualClock(NOON), client_folder=client_folder) as running:
        yield running
