import asyncio
from pathlib import Path

import pytest

from tests.nodes.cluster import Node
from tests.postgres import postgres_or_skip


@pytest.fixture(scope="session")
def postgres():
    yield from postgres_or_skip()


@pytest.fixture
def database(postgres):
    with postgres.scratch_database() as url:
        yield url


@pytest.fixture
async def nodes(postgres, database, tmp_path):
    """Two servers, started together on one empty database. Neither may log a traceback or the password."""
    program = [str(Path(__file__).with_name("hurried.py"))]
    pair = [Node(database, tmp_path / f"{name}.log", program) for name in ("east", "west")]
    for node in pair:
        node.http.headers["Connection"] = "close"  # a hurried clock would time a kept one out just as it is used again
    try:
        await asyncio.gather(*(node.start() for node in pair))
        yield pair
    finally:
        for node in pair:
            await node.close()
    for node in pair:
        assert "Traceback" not in node.logged
        assert postgres.password not in node.log.read_text()
