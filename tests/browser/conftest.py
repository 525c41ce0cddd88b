import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import ChromiumMissing, launch_chromium
from tests.browser.client import built_client
from tests.browser.devices import PATIENCE_MS, Devices
from tests.harness import Server

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole run: while Playwright is open its event loop keeps asyncio tests from starting theirs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except ChromiumMissing as missing:
            pytest.skip(str(missing))
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def client_folder():
    return built_client()


@pytest.fixture
def server(tmp_path, client_folder):
    with Server(tmp_path / "rooms.db", client_folder=client_folder) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    """Opens pages, each in a browser context of its own, and fails the test if any of them logs an error."""
    opened = Devices(browser, server)
    yield opened
    opened.close()
    assert not opened.errors
