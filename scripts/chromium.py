"""Finding and starting Chromium, for the browser tests and the scripts that draw pictures."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Chromium's own toolbar, drawn as a web page in every context, takes two fifths of the work of opening one.
_TOOLBAR = "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
# The flag replaces Playwright's own list, so it has to repeat what keeps the browser steady and off the network.
_AS_PLAYWRIGHT = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,Translate"
)


class ChromiumMissing(Exception):
    pass


def launch_chromium(playwright: Playwright) -> Browser:
    # The headless shell opens a page in less than half the time that the whole browser takes.
    places = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    places.append(playwright.chromium.executable_path)
    program = os.environ.get("WORDROOM_CHROMIUM") or next(filter(None, map(shutil.which, places)), None)
    if program is None:
        raise ChromiumMissing("CHROMIUM IS NOT INSTALLED: install it, or name it in WORDROOM_CHROMIUM")
    flags = [*_QUIET, f"--disable-features={_TOOLBAR},{_AS_PLAYWRIGHT}"]
    return playwright.chromium.launch(executable_path=program, args=flags)
