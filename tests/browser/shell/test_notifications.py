"""Notifications, Nudge, installing, and the page for when the server is out of reach."""

import json
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, SHORT_LAPTOP, SMALL_PHONE, room_path
from tests.browser.screens import check_screen
from tests.harness import Server
from tests.people.steps import Person
from tests.push.service import PushService
from tests.push.steps import room_with, rows, wait

SIZES = [SMALL_PHONE, PHONE, SHORT_LAPTOP]
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"

# A browser would subscribe at its maker's service. This one is handed a subscription at the stand-in.
_WITH_THE_STAND_IN = """(subscription) => {
  const own = { ...subscription, toJSON: () => subscription, unsubscribe: async () => delete localStorage.serverKey };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => localStorage.permission = localStorage.answer ?? "granted";
  PushManager.prototype.getSubscription = async () => localStorage.serverKey ? own : null;
  PushManager.prototype.subscribe = async (options) => (localStorage.serverKey = options.applicationServerKey, own);
  navigator.setAppBadge = async (count) => { window.badge = count };
}"""
_RECORD_WHAT_IS_SHOWN = """() => {
  self.shown = new Promise((done) => registration.showNotification = async (title, rest) => done({ title, ...rest }));
  navigator.setAppBadge = async (count) => { self.badge = count };
}"""
_TAP_IT = """async () => {
  const notification = { ...await shown, close() {} };
  return new Promise((opened) => {
    clients.openWindow = opened;
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
}"""
_WORKER_IS_ACTIVE = "async () => (await navigator.serviceWorker.ready).scope"


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def server(tmp_path, client_folder, service):
    with Server(tmp_path / "rooms.db", client_folder=client_folder, push_origins=(service.origin,)) as running:
        yield running


def waiting_for_ana(server, devices, before=None, **settings):
    """Ben's phone, in a slow game that waits for Ana's secret."""
    ben = Person(server, "Ben")
    ana, token = room_with(server, ben, "Café-night")
    socket = server.connect("Café-night", token)
    page = devices.seat(socket, kept={"person": ben.key}, before=before, **settings)
    socket.close()
    return ana, ben, page


def test_notifications_are_offered_while_waiting_shown_when_sent_and_turned_off(server, devices, service):
    inbox = service.new_inbox()
    script = f"({_WITH_THE_STAND_IN})({json.dumps(inbox.subscription)})"
    ana, ben, page = waiting_for_ana(server, devices, lambda blank: blank.add_init_script(script), secure=True)
    expect(page.get_by_text("Get a notification when it’s your turn?")).to_be_visible()
    assert page.evaluate("localStorage.permission") is None
    check_screen(page, "notify-offer", SIZES)
    page.get_by_role("button", name="Turn on").dblclick()
    expect(page.get_by_text("Let Ana know it’s their turn.")).to_be_visible()
    assert page.evaluate("localStorage.serverKey") == ben.ask("GET", "/api/me/push")["key"]

    page.goto("/")
    page.wait_for_function("() => window.badge === 0")
    ana.until(lambda: not ana.sync().view["players"][1]["online"])
    ana.do("secret", word="plank")
    wait(server, 2)
    [worker], tools = page.context.service_workers, page.context.new_cdp_session(page)
    worker.evaluate(_RECORD_WHAT_IS_SHOWN)
    tools.send("ServiceWorker.enable")
    message = json.dumps(inbox.posts[0].message)
    tools.send("ServiceWorker.deliverPushMessage", {"origin": server.url, "registrationId": "0", "data": message})
    shown = worker.evaluate("shown")
    assert (shown["title"], shown["body"]) == ("Your turn", "Word Party in \u2068Café-night\u2069")
    assert (worker.evaluate(_TAP_IT), worker.evaluate("badge")) == (f"{server.url}/r/Caf%C3%A9-night", 1)
    assert server.get(f"/{shown['icon']}").status_code == 200

    # A subscription that the server has lost is made again at the next visit.
    ben.ask("DELETE", "/api/me/push", {"endpoint": inbox.endpoint})
    with page.expect_response(lambda answer: answer.url.endswith("/me/push") and answer.status == 201):
        page.reload()
    page.wait_for_function("() => window.badge === 1")

    page.evaluate("dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => asked = 1 }))")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="A game ends").click()
    page.get_by_role("switch", name="The daily puzzles").click()
    expect(page.locator("dialog [aria-busy=true]")).to_have_count(0)
    assert ben.ask("GET", "/api/me/push")["subscriptions"][0]["kinds"] == ["turn", "reminder", "seat", "daily"]
    page.get_by_role("button", name="Install Wordroom").scroll_into_view_if_needed()
    check_screen(page, "notify-settings", SIZES)
    page.get_by_role("button", name="Install Wordroom").click()
    assert page.evaluate("asked")
    page.get_by_role("switch", name="Notify me").click()
    expect(page.get_by_role("switch", name="A game ends")).to_have_count(0)
    assert rows(server, "push_devices") == []

    page.evaluate("localStorage.answer = 'denied'")
    page.get_by_role("switch", name="Notify me").click()
    expect(page.get_by_text("Notifications from Wordroom are blocked")).to_be_visible()


def test_on_plain_http_the_page_says_why_not_and_gives_a_line_to_paste(server, devices):
    ana, _, page = waiting_for_ana(server, devices)
    page.get_by_role("button", name="Why?").click()
    expect(page.get_by_role("dialog")).to_contain_text("starts with https")
    check_screen(page, "notify-plain-http", SIZES)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="OK").click()
    page.reload()
    page.get_by_role("button", name="Nudge").click()
    line = f"Ana, it’s your turn in Word Party: {server.url}{room_path('Café-night')}"
    expect(page.get_by_text(line)).to_be_visible()
    check_screen(page, "nudge", SIZES)
    page.evaluate("addEventListener('copy', () => window.copied = document.activeElement.value)")
    page.get_by_role("button", name="Copy").click()
    page.wait_for_function("(line) => window.copied === line", arg=line)
    ana.do("secret", word="plank")
    expect(page.get_by_role("dialog")).to_contain_text("isn’t waiting for anyone else")
    expect(page.locator("[data-banner=nudge]")).to_have_count(0)


def test_an_iphone_outside_its_home_screen_is_told_how_to_get_there(devices):
    page = devices.blank(secure=True, user_agent=IPHONE, has_touch=True, service_workers="block")
    page.add_init_script("delete window.PushManager; delete window.Notification")
    page.goto("/")
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("dialog")).to_contain_text("Tap Share, then Add to Home Screen")


def test_under_a_sub_path_a_reload_with_no_server_recovers_and_a_new_release_replaces_the_page(
    server, devices, client_folder, tmp_path
):
    server.stop()
    server.settings = replace(server.settings, public_url=f"{server.url}/words/")
    server.start()
    page = devices.open(f"/words{room_path(server.table('party', 2).room)}", secure=True)
    assert page.evaluate(_WORKER_IS_ACTIVE) == f"{server.url}/words/"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{server.url}/words/")
    server.stop()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Wordroom is out of reach")
    check_screen(page, "offline", SIZES)
    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_label("Your name")).to_be_visible()

    newer = shutil.copytree(client_folder, tmp_path / "newer")
    (newer / "index.html").write_text((newer / "index.html").read_text("utf-8").replace("<body", "<body id=newer"))
    server.stop()
    server.settings = replace(server.settings, client_folder=newer)
    server.start()
    expect(page.locator("#newer").get_by_label("Your name")).to_be_visible()

    # A node of yet another release does not set off one reload after another.
    page.route("**/healthz", lambda route: route.fulfill(json={}, headers={"Wordroom-Release": "other"}))
    page.goto("/words/")
    page.evaluate("window.samePage = true")
    expect(page.locator(".health .lamp.on")).to_be_visible()
    assert page.evaluate("window.samePage")
