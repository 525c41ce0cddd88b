import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON
from tests.postgres import postgres_or_skip


@pytest.fixture(scope="package")
def postgres():
    yield from postgres_or_skip()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return tmp_path / "rooms.db" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def server(database):
    with Server(database, ManualClock(NOON)) as running:
        yield running
