import os
import shutil
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.client.build import build_client
from tests.browser.devices import PATIENCE_MS, Devices
from tests.harness import Server

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Chromium's own toolbar, drawn as a web page in every context, takes two fifths of the work of opening one.
_TOOLBAR = "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
# The flag replaces Playwright's own list, so it has to repeat what keeps the browser steady and off the network.
_AS_PLAYWRIGHT = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,Translate"
)
_FLAGS = [*_QUIET, f"--disable-features={_TOOLBAR},{_AS_PLAYWRIGHT}"]

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole run: while Playwright is open its event loop keeps asyncio tests from starting theirs.
@pytest.fixture(scope="package")
def browser():
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    program = os.environ.get("WORDROOM_CHROMIUM") or next(filter(None, found), None)
    with sync_playwright() as playwright:
        program = program or shutil.which(playwright.chromium.executable_path)
        if program is None:
            reason = "NO BROWSER TEST RAN: install Chromium, or name it in WORDROOM_CHROMIUM"
            if os.environ.get("CI"):
                pytest.fail(reason)
            warnings.warn(reason, stacklevel=1)
            pytest.skip(reason)
        chromium = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def client_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    build_client(folder)
    return folder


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
