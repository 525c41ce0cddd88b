"""People's phones and laptops, as browser contexts."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

SMALL_PHONE = (320, 568)
PHONE = (390, 844)
PHONE_ON_ITS_SIDE = (667, 331)
TABLET = (820, 1180)
SHORT_LAPTOP = (1366, 657)  # what a browser leaves of the screen below
LAPTOP = (1366, 768)
TV = (1920, 1080)
PATIENCE_MS = 20_000

# Loopback counts as secure, and so has what a phone on the LAN's plain http lacks.
_AS_ON_PLAIN_HTTP = """
for (const name of ["clipboard", "share", "canShare", "wakeLock", "locks"]) delete Navigator.prototype[name];
for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
delete Navigator.prototype.serviceWorker;
Object.defineProperty(globalThis, "isSecureContext", { value: false });
"""
_REPORT_CSP = 'addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`))'


def room_path(room):
    return f"/r/{quote(room, safe='')}"


class Devices:
    def __init__(self, browser, server):
        self._browser = browser
        self._server = server
        self._contexts = []
        self.errors = []

    def blank(
        self, size=PHONE, theme="light", *, kept=None, via=None, clock=False, tap_guard=False, secure=False, **settings
    ):
        """A new device. `kept` fills its storage, as {"colourBlind": True}; `via` is a `Relay` to go through.

        `clock` lets tests/browser/clock.py move the page's time. A test clicks faster than any finger, so a control
        that has just appeared takes its taps at once, unless `tap_guard` is set.

        A device is as on plain http, with no service worker, unless it is `secure`. Other settings are Playwright's.
        """
        url = (via or self._server).url
        kept = {**({} if tap_guard else {"tapGuardMs": 0}), **(kept or {})}
        storage = [{"name": f"wordroom.{key}", "value": json.dumps(value)} for key, value in kept.items()]
        context = self._browser.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            color_scheme=theme,
            storage_state={"origins": [{"origin": url, "localStorage": storage}]},
            **{"reduced_motion": "reduce", **settings},
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_CSP if secure else _AS_ON_PLAIN_HTTP + _REPORT_CSP)
        context.on("console", self._note)
        context.on("weberror", lambda thrown: self.errors.append(thrown.error.stack or thrown.error.message))
        if clock:
            context.clock.install()
        return context.new_page()

    def open(self, path="/", size=PHONE, theme="light", **settings):
        page = self.blank(size, theme, **settings)
        page.goto(path)
        return page

    def seat(self, player, size=PHONE, theme="light", *, kept=None, before=None, **settings):
        """The room on a device that holds this harness player's seat. `before` is given the page while still blank."""
        view = player.view
        name = next(each["name"] for each in view["players"] + view["bench"] if each["seat"] == player.seat)
        seat = {"room": view["room"], "seat": player.seat, "token": player.token, "name": name}
        page = self.blank(size, theme, kept={"seats": [seat], **(kept or {})}, **settings)
        if before:
            before(page)
        page.goto(room_path(view["room"]))
        expect(page.locator(".stage:not(:has(.loading))")).to_be_visible()
        return page

    def watch(self, room, size=PHONE, theme="light", **settings):
        """The room on a device without a seat."""
        return self.open(room_path(room), size, theme, **settings)

    def tv(self, room, size=TV, theme="light", **settings):
        return self.open(f"{room_path(room)}/tv", size, theme, **settings)

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        # Chromium logs every refused request and dropped socket itself. Of those, only a missing asset is a fault.
        by_the_network = message.text.startswith(("Failed to load resource", "WebSocket connection to"))
        missing_asset = "status of 404" in message.text and "/assets/" in message.location["url"]
        if message.type == "error" and (missing_asset or not by_the_network):
            self.errors.append(message.text)
