import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON
from tests.postgres import postgres_or_skip
from tests.push.service import PushService
from tests.push.steps import Subscriber


@pytest.fixture(scope="package")
def postgres():
    yield from postgres_or_skip()


@pytest.fixture
def database(request, tmp_path):
    """SQLite, unless the test is parametrized with "postgres"."""
    on_postgres = getattr(request, "param", None) == "postgres"
    return request.getfixturevalue("postgres").new_database() if on_postgres else tmp_path / "rooms.db"


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def server(database, service):
    with Server(database, ManualClock(NOON), push_origins=(service.origin,)) as running:
        yield running


@pytest.fixture
def ben(server, service):
    return Subscriber(server, service)
