import io
import json
import sys

import pytest

from tests.cli.conftest import home, wordroom
from tests.harness import Server
from tests.people.conftest import database, postgres

__all__ = ["database", "home", "postgres", "wordroom"]


@pytest.fixture
def server(database):
    with Server(database, trusted_proxies=("127.0.0.1",)) as running:
        yield running


@pytest.fixture
def host(wordroom, database, monkeypatch):
    """Runs a command on the database, and gives what it said. `typed` is the answer at a terminal."""

    def run(command, *arguments, typed=None, status=0):
        keyboard = io.StringIO(typed or "")
        keyboard.isatty = lambda: typed is not None
        monkeypatch.setattr(sys, "stdin", keyboard)
        ended, output, errors = wordroom(command, "--database", database, *arguments)
        assert ended == status, errors
        return json.loads(output) if "--json" in arguments else output + errors

    return run
