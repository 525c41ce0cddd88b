import re
import time

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, room_path
from tests.browser.screens import check_screen
from tests.browser.shell.steps import banners, button, control_clock, guessing, pause_clock, person, set_hidden
from wordroom.store import Unavailable


def guess(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def retry(page):
    """On a paused clock no back-off ever ends, so only the button can bring the page back."""
    button(page, "Retry").click()
    page.clock.run_for(1)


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
    page = devices.seat(table.players[1], via=relay, before=control_clock)
    pause_clock(page)
    relay.stall()
    guess(page, "crane")
    page.clock.run_for(9000)
    expect(banners(page)).to_contain_text("Connection lost")
    assert rows(table) == []
    relay.mend()
    retry(page)
    expect(banners(page)).to_be_empty()
    expect(page.locator(".word-cell.filled")).to_have_count(0)
    assert [row["word"] for row in rows(table)] == ["CRANE"]


def test_a_phone_that_slept_through_the_start_wakes_in_the_game(server, devices, relay):
    table = server.table("party", 2, first_host="s1")
    page = devices.seat(table.owner, via=relay, before=control_clock)
    page.evaluate("window.neverReloaded = true")
    set_hidden(page, True)
    pause_clock(page)
    relay.stall()
    table.move(table.owner, "start")
    set_hidden(page, False)
    page.clock.run_for(3600)  # too short for the heartbeat alone to give up on the socket
    expect(banners(page)).to_contain_text("Connection lost")
    relay.mend()
    page.clock.resume()
    expect(page).to_have_title(f"● Your turn · {table.room} · Wordroom")
    assert page.evaluate("neverReloaded")


def test_a_page_outlasts_a_restart_and_repeats_no_chat(server, devices):
    table = guessing(server)
    table.owner.do("chat", text="Back soon")
    page = devices.seat(table.players[1], LAPTOP, before=control_clock)
    page.keyboard.type("cra")
    server.stop()
    expect(banners(page)).to_contain_text("Connection lost")
    check_screen(page, "offline")
    pause_clock(page)
    server.start()
    retry(page)
    expect(banners(page)).to_be_empty()
    server.connect(table.room, table.owner.token).do("chat", text="Back")
    expect(page.locator(".chat-line p")).to_have_text(["Back soon", "Back"])
    expect(page.locator(".word-cell.filled")).to_have_text(list("CRA"))


def test_a_move_that_cannot_be_stored_is_sent_again(server, devices, monkeypatch):
    table = server.table("party", 2)
    page = devices.seat(table.owner, before=control_clock)
    pause_clock(page)

    async def fail(*_, **__):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as outage:
        outage.setattr(server.node.services.store, "append", fail)
        button(page, "Easy").click()
        expect(banners(page)).to_contain_text("cannot save moves")
    page.clock.run_for(1500)
    expect(person(page, "Sprocket")).to_be_visible()
    expect(banners(page)).to_be_empty()


def test_the_lamps_go_out_when_the_server_is_unwell_though_its_socket_is_open(server, devices, monkeypatch):
    table = server.table("party", 2)
    tv = devices.blank()
    control_clock(tv)
    tv.goto(f"{room_path(table.room)}/tv")
    pages = (tv, devices.seat(table.owner, before=control_clock))
    for page in pages:
        expect(page.get_by_role("img", name="Connected", exact=True)).to_be_visible()
        pause_clock(page)

    async def unwell():
        return False

    monkeypatch.setattr(server.node.services.store, "healthy", unwell)
    for page in pages:
        page.clock.fast_forward(30_000)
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


def test_a_countdown_follows_the_server_when_the_device_is_five_minutes_off(server, devices):
    table = server.table("party", 2, start=True, first_host="s1", timer=60)
    table.step()
    for error in (-300, 300):
        page = devices.seat(
            table.players[1], before=lambda page, off=error: page.clock.set_fixed_time(time.time() + off)
        )
        expect(page.get_by_role("timer").first).to_have_text("1:00")
