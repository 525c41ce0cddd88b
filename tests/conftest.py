import pytest

from tests.harness import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "rooms.db") as running:
        yield running
