import pytest

from tests.postgres import postgres_or_skip
from tests.store.parts import QUICK, Cable
from wordroom.store import open_store


@pytest.fixture(scope="session")
def postgres():
    yield from postgres_or_skip()


@pytest.fixture
def url(postgres):
    with postgres.scratch_database() as url:
        yield url


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.db"


@pytest.fixture(params=["sqlite", "postgres"])
def target(request):
    return str(request.getfixturevalue("path" if request.param == "sqlite" else "url"))


@pytest.fixture
async def opened():
    """Opens stores, and closes them after the test. Given a pace, a PostgreSQL node keeps quick time but for that."""
    stores = []

    async def open_one(target, **pace):
        if pace:
            from wordroom.store.postgres.cluster import Pace
            from wordroom.store.postgres.store import open_postgres

            stores.append(await open_postgres(target, Pace(**QUICK | pace)))
        else:
            stores.append(await open_store(str(target)))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture
async def store(opened, target):
    return await opened(target)


@pytest.fixture
async def cable(postgres, url):
    async with Cable(postgres.port, url) as cable:
        yield cable
