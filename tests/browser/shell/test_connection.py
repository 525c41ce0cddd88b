import re
import time
from string import ascii_uppercase

from playwright.sync_api import expect

from tests.browser.clock import advance, jump, pause, resume
from tests.browser.devices import LAPTOP, room_path
from tests.browser.screens import check_screen
from tests.browser.shell.steps import banners, button, guessing, person, set_hidden
from tests.browser.wordde.pages import BRIEFED, cell
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.store import Unavailable


def guess(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def retry(page):
    """On a paused clock no back-off ever ends. A try that was already under way may yet get there first."""
    button(page, "Retry").evaluate_all("(buttons) => buttons.forEach((button) => button.click())")
    advance(page, 0.001)


def rows(table):
    return table.players[1].sync().play["sides"][1]["rows"]


def test_a_move_whose_ack_is_lost_is_made_once(server, devices, relay):
    table = server.table("party", 2)
    page = devices.seat(table.owner, via=relay)
    add_bot = button(page, "Easy")
    relay.lose_answers()
    add_bot.click()
    table.watcher.until(lambda: len(table.watcher.view["players"]) == 3)
    expect(add_bot).to_have_attribute("aria-busy", "true")
    relay.cut()
    expect(add_bot).to_have_attribute("aria-busy", "false")
    expect(page.locator(".person")).to_have_count(3)
    assert len(table.watcher.sync().view["players"]) == 3


def test_a_stalled_connection_is_noticed_and_the_move_made_meanwhile_arrives(server, devices, relay):
    table = guessing(server)
    page = devices.seat(table.players[1], via=relay, clock=True)
    pause(page)
    relay.stall()
    guess(page, "crane")
    advance(page, 9)
    expect(banners(page)).to_contain_text("Connection lost")
    assert rows(table) == []
    relay.mend()
    retry(page)
    expect(banners(page)).to_be_empty()
    expect(page.locator(".word-cell.filled")).to_have_count(0)
    assert [row["word"] for row in rows(table)] == ["CRANE"]


def test_a_phone_that_slept_through_the_start_wakes_in_the_game(server, devices, relay):
    table = server.table("party", 2, first_host="s1")
    page = devices.seat(table.owner, via=relay, clock=True)
    page.evaluate("window.neverReloaded = true")
    set_hidden(page, True)
    pause(page)
    relay.stall()
    table.move(table.owner, "start")
    set_hidden(page, False)
    advance(page, 3.6)  # too short for the heartbeat alone to give up on the socket
    expect(banners(page)).to_contain_text("Connection lost")
    relay.mend()
    resume(page)
    expect(page).to_have_title(f"● Your turn · {table.room} · Wordroom")
    assert page.evaluate("neverReloaded")


def test_a_page_outlasts_a_restart_and_repeats_no_chat(server, devices):
    table = guessing(server)
    table.owner.do("chat", text="Back soon")
    page = devices.seat(table.players[1], LAPTOP, clock=True)
    page.keyboard.type("cra")
    server.stop()
    expect(banners(page)).to_contain_text("Connection lost")
    check_screen(page, "offline")
    pause(page)
    server.start()
    retry(page)
    expect(banners(page)).to_be_empty()
    server.connect(table.room, table.owner.token).do("chat", text="Back")
    expect(page.locator(".chat-line p")).to_have_text(["Back soon", "Back"])
    expect(page.locator(".word-cell.filled")).to_have_text(list("CRA"))


def test_a_move_that_cannot_be_stored_is_sent_again(server, devices, monkeypatch):
    table = server.table("party", 2)
    page = devices.seat(table.owner, clock=True)
    pause(page)

    async def fail(*_, **__):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as outage:
        outage.setattr(server.node.store, "append", fail)
        button(page, "Easy").click()
        expect(banners(page)).to_contain_text("cannot save moves")
    advance(page, 1.5)
    expect(person(page, "Sprocket")).to_be_visible()
    expect(banners(page)).to_be_empty()


def test_the_lamps_go_out_when_the_server_is_unwell_though_its_socket_is_open(server, devices, monkeypatch):
    table = server.table("party", 2)
    tv = devices.blank(clock=True)
    tv.goto(f"{room_path(table.room)}/tv")
    pages = (tv, devices.seat(table.owner, clock=True))
    for page in pages:
        expect(page.get_by_role("img", name="Connected", exact=True)).to_be_visible()
        pause(page)

    async def unwell():
        return False

    monkeypatch.setattr(server.node.store, "healthy", unwell)
    for page in pages:
        jump(page, 30)
        expect(page.get_by_role("img", name="The server is in trouble")).to_be_visible()


def test_a_proxy_that_drops_upgrade_is_named(server, devices, relay):
    table = server.table("party", 2)
    relay.drops_upgrade = True
    page = devices.open(room_path(table.room), via=relay)
    expect(page.get_by_role("main")).to_contain_text("Upgrade header")
    check_screen(page, "proxy-drops-upgrade")
    relay.drops_upgrade = False
    expect(page.get_by_label("Your name")).to_be_visible()


def test_the_client_works_under_a_sub_path(devices, relay):
    relay.prefix = b"/games"
    page = devices.open("/games/rules/party", via=relay)
    button(page, "Play now with bots").click()
    expect(page).to_have_title(re.compile("Your turn"))
    assert page.url.startswith(f"{relay.url}/games/r/")
    page.reload()
    page.get_by_role("link", name="home page").click()
    expect(page).to_have_url(f"{relay.url}/games/")
    expect(page.get_by_role("navigation", name="Your rooms")).to_be_visible()


def test_a_countdown_follows_the_server_whatever_the_devices_clock_is_set_to(server, devices):
    table = server.table("party", 2, start=True, first_host="s1", timer=60)
    table.step()
    page = devices.seat(table.players[1], clock=True, before=lambda page: page.clock.set_system_time(time.time() - 300))
    pause(page)
    timer = page.get_by_role("timer").first
    for error in (3600, -3600):
        page.clock.set_system_time(time.time() + error)
        advance(page, 0.3)
        # The server's clock stands still, and the page counts on from its last word.
        assert re.fullmatch(r"1:00|0:5\d", timer.inner_text())


def test_no_socket_is_tried_while_the_server_is_down(server, devices):
    page = devices.seat(server.table("party", 2).owner, clock=True)
    pause(page)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    server.stop()
    expect(banners(page)).to_contain_text("Connection lost")
    for _ in range(4):
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/healthz")):
            retry(page)
    assert sockets == []
    expect(banners(page)).to_contain_text("Connection lost")
    server.start()
    resume(page)
    retry(page)
    expect(banners(page)).to_be_empty()
    assert sockets


def test_marks_made_offline_outlast_a_reload_and_land_in_order(server, devices, relay):
    table = server.table("wordde", 3, start=True)
    table.play_until("asking")
    play = table.owner.sync().view["play"]
    first, second = [letter for letter in ascii_uppercase if letter not in [*play["hand"], *play["revealed"]]][:2]
    page = devices.seat(table.owner, LAPTOP, via=relay, kept=BRIEFED)
    relay.stall()
    for letter in (first, second, first):
        cell(page, "Ben", letter).click()
    page.reload()
    assert not table.owner.sync().view["play"]["marks"].get("s2")
    relay.mend()
    page.reload()
    table.owner.until(lambda: table.owner.view["play"]["marks"].get("s2") == {first: "yes", second: "no"})
    page.wait_for_function("() => !sessionStorage['wordroom.moves']")


def test_a_fault_in_the_server_is_shown_once_and_typing_goes_on(server, devices, monkeypatch):
    table = guessing(server)
    tries = []

    async def fail(*_, **__):
        tries.append(1)
        raise ZeroDivisionError

    with monkeypatch.context() as fault:
        fault.setattr(LiveRoom, "play", fail)
        page = devices.seat(table.players[1], clock=True)
        expect(page.locator(".word-input")).to_be_visible()
        guess(page, "crane")
        expect(page.locator(".word-refusal")).to_contain_text("went wrong")
        advance(page, 3)
        page.keyboard.press("Backspace")
        expect(page.locator(".word-cell.filled")).to_have_text(list("CRAN"))
    assert len(tries) == 1
