import gzip
from contextlib import ExitStack
from itertools import count

import pytest

from tests.harness import Server
from tests.server.parts import SCRIPT


@pytest.fixture(scope="session")
def client_folder(tmp_path_factory):
    """A made-up web client, laid out as the build lays out the real one."""
    folder = tmp_path_factory.mktemp("client")
    (folder / "index.html").write_text('<base href="{{base}}"><meta content="{{origin}}"><link href="{{url}}">')
    (folder / "private.txt").write_text("not an asset")
    (folder / "assets").mkdir()
    (folder / "assets/app.js").write_bytes(SCRIPT)
    (folder / "assets/app.js.gz").write_bytes(gzip.compress(SCRIPT))
    (folder / "assets/app.css").write_text("p {}")
    return folder


@pytest.fixture
def serve(tmp_path, client_folder):
    """Starts a server with these settings."""
    numbers = count()
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(
            Server(tmp_path / f"{next(numbers)}.db", **{"client_folder": client_folder, **settings})
        )


@pytest.fixture(scope="module")
def shared(tmp_path_factory, client_folder):
    """One server for a whole file of tests that keep to rooms of their own."""
    with Server(tmp_path_factory.mktemp("shared") / "rooms.db", client_folder=client_folder) as server:
        yield server
