from contextlib import closing

import pytest

from tests.browser.relay import Relay
from tests.browser.shell.steps import restart_with


@pytest.fixture
def relay(server):
    with closing(Relay(server)) as running:
        yield running


@pytest.fixture
def invite_url(server):
    """Gives the server an address for other devices. It stands only in links and QR codes: no test opens it."""
    restart_with(server, public_url="https://games.example/")
    return server.settings.public_url
