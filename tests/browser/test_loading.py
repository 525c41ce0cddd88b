"""The parts of the client that are fetched on demand."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.browser.devices import SMALL_PHONE, Devices, room_path
from tests.browser.screens import check_screen
from tests.harness import Server

BUDGET = 100_000
_BYTES_SENT = "async (path) => Number((await fetch(path)).headers.get('content-length'))"


def parts_of(client_folder, language="en"):
    page = client_folder / ("index.html" if language == "en" else f"index.{language}.html")
    return json.loads(re.search('id="parts">(.*?)</script>', page.read_text("utf-8"))[1])


# WordDe is the largest game.
@pytest.mark.parametrize(
    ("game", "language"),
    [("party", "en"), ("case", "en"), *(("wordde", language) for language in ("en", "es", "fr", "pt"))],
)
def test_a_player_fetches_under_100_kb_from_the_home_page_to_their_first_move(
    server, devices, client_folder, game, language
):
    table, addresses = server.table(game, 1 if game == "case" else 3), set()
    table.move(table.owner, "settings", settings={"language": language})

    def visit_the_home_page(page):
        page.on("request", lambda request: addresses.add(request.url))
        page.goto("/")
        expect(page.locator(".game-card").first).to_be_visible()
        page.evaluate("document.fonts.ready")

    page = devices.seat(table.owner, before=visit_the_home_page, locale=language)
    table.move(table.owner, "start")
    expect(page.locator(".stage:not(:has(.loading, .lobby, .case-between))")).to_be_visible()
    page.evaluate("document.fonts.ready")
    names = {address.rpartition("/assets/")[2] for address in addresses if "/assets/" in address}
    assert names >= set(parts_of(client_folder, language)[f"games/{game}/play"])
    paths = ["./", *(f"assets/{name}" for name in names)]
    sent = sum(page.evaluate(_BYTES_SENT, path) for path in paths)
    assert 50_000 < sent <= BUDGET


def test_a_game_that_did_not_load_comes_without_a_reload_once_it_can(server, devices, client_folder):
    table = server.table("party", 2, start=True, first_host="s1")
    script, *_, sheet = parts_of(client_folder)["games/party/play"]
    page = devices.blank(SMALL_PHONE, clock=True)
    for unreachable in (f"**/{script}", "**/healthz"):
        page.route(unreachable, lambda route: route.abort())
    page.goto(room_path(table.room))
    page.evaluate("window.samePage = true")
    alert = page.locator(".stage").get_by_role("alert")
    expect(alert).to_contain_text("out of reach")
    check_screen(page, "game-not-loaded", [SMALL_PHONE])

    page.route(f"**/{sheet}", lambda route: route.fulfill(status=502))
    page.unroute(f"**/{script}")
    page.unroute("**/healthz")
    advance(page, 2)
    expect(alert).to_contain_text("cannot be reached")
    page.unroute_all()
    alert.get_by_role("button", name="Try again").click()
    expect(page.locator(".stage [class^=party-]").first).to_be_visible()
    assert page.evaluate("window.samePage")


def test_a_refusal_is_still_explained_when_its_words_cannot_be_fetched(server, devices, client_folder):
    table, page = server.table("party", 2), devices.blank()
    page.goto(room_path(table.room))
    page.route(f"**/{parts_of(client_folder)['net/rare-refusals'][0]}", lambda route: route.abort())
    page.get_by_label("Your name").fill("x" * 60)
    with page.expect_event("requestfailed"):
        page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("at most")


def test_a_page_from_before_an_upgrade_reloads_itself_when_it_needs_a_file_that_has_gone(devices, client_folder):
    script = parts_of(client_folder)["games/wordde/play"][0]

    def as_the_old_server_sent_it(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(script, "part-OLD.js"))

    page = devices.blank()
    page.route("**/", as_the_old_server_sent_it, times=1)
    page.goto("/")
    with page.expect_event("load"):
        page.locator("a[href='rules/wordde']").click()
    expect(page.locator(".prose [class^=wordde-]").first).to_be_visible()
    assert len(devices.errors) == 1  # the file that has gone
    devices.errors.clear()


def test_a_file_that_a_reload_would_not_bring_is_reported_and_the_page_stays(devices, client_folder):
    page = devices.blank()
    page.route(f"**/{parts_of(client_folder)['review'][0]}", lambda route: route.fulfill(status=404))
    loads = []
    page.on("load", lambda loaded: loads.append(loaded))
    page.goto("/g/0123456789abcdef")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    assert len(loads) == 1
    devices.errors.clear()


def test_parts_are_fetched_from_under_a_sub_path(tmp_path, browser, client_folder):
    with Server(tmp_path / "rooms.db", client_folder=client_folder, public_url="http://games.example/words/") as server:
        devices, addresses = Devices(browser, server), []
        page = devices.blank()
        page.on("request", lambda request: addresses.append(request.url))
        page.goto("/words/rules/party")
        expect(page.locator(".party-example").first).to_have_css("display", "flex")
        devices.close()
    assert [address for address in addresses if not address.startswith(f"{server.url}/words/")] == []
    assert not devices.errors
