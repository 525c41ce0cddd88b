"""What every screen gets from the shared parts: the tap guard, the pending look, Back, and a phone's quirks."""

from playwright.sync_api import expect

from tests.browser.clock import advance, pause
from tests.browser.devices import LAPTOP, PHONE, room_path
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, from_menu, guessing, set_hidden, sheet

_AS_AN_IPHONE = """
delete Navigator.prototype.vibrate;
window.spoken = [];
speechSynthesis.speak = ({ text }) => spoken.push(text);
window.awake = 0;
navigator.wakeLock = { request: async () => (awake++, { release: () => awake-- }) };
"""


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_tap_neither_closes_the_sheet_that_the_first_opened_nor_undoes_a_switch(server, devices):
    table = server.table("party", 2)
    page = devices.seat(table.owner, clock=True, tap_guard=True)
    pause(page)
    advance(page, 1)
    menu = middle_of(button(page, "Menu"))
    page.mouse.click(*menu)
    advance(page, 0.6)
    page.mouse.click(*menu)
    expect(sheet(page)).to_be_visible()
    advance(page, 0.3)

    lock = sheet(page).get_by_role("switch", name="Lock")
    lock.click()
    expect(lock).to_have_attribute("aria-busy", "false")
    for _ in range(2):
        advance(page, 0.3)
        lock.click()
    expect(lock).to_be_checked()
    assert table.owner.sync().view["locked"]
    advance(page, 0.3)
    lock.click()
    table.owner.until(lambda: not table.owner.view["locked"])
    page.mouse.click(*menu)
    expect(sheet(page)).to_have_count(0)


def test_a_double_tap_on_add_a_bot_does_not_start_the_game(server, devices):
    table = server.table("party", 1)
    page = devices.seat(table.owner, clock=True, tap_guard=True)
    pause(page)
    advance(page, 1)
    place = middle_of(button(page, "Add a bot"))
    page.mouse.click(*place)
    expect(button(page, "Start")).to_be_enabled()
    advance(page, 0.6)
    page.mouse.click(*place)
    expect(button(page, "Start")).to_have_attribute("aria-busy", "false")
    assert table.owner.sync().view["status"] == "lobby"
    advance(page, 0.3)
    page.mouse.click(*place)
    table.owner.until(lambda: table.owner.view["status"] == "playing")


def test_a_button_that_appears_under_a_finger_waits(server, devices):
    table = guessing(server)
    page = devices.seat(table.owner, clock=True, tap_guard=True)
    pause(page)
    advance(page, 1)
    button(page, "Menu").click()
    advance(page, 1)
    sheet(page).get_by_role("button", name="Abandon").click()
    yes = sheet(page).get_by_role("button", name="Yes, abandon")
    yes.click()
    expect(yes).to_have_attribute("aria-busy", "false")
    assert table.owner.sync().view["status"] == "playing"
    advance(page, 0.8)
    yes.click()
    table.owner.until(lambda: table.owner.view["status"] != "playing")


def test_a_switch_and_a_choice_look_pending_until_the_server_has_them(server, devices, relay):
    table = server.table("party", 2)
    page = devices.seat(table.owner, LAPTOP, via=relay)
    page.get_by_text("More options").click()
    relay.stall()
    page.get_by_role("switch").first.click()
    page.get_by_role("radio", name="90").click()
    button(page, "Easy").click()
    expect(page.locator(".pending")).to_have_count(3)
    check_screen(page, "pending", [PHONE, LAPTOP])
    relay.mend()
    relay.cut()
    expect(page.locator(".pending")).to_have_count(0)
    assert table.owner.sync().view["options"]["timer"] == 90


def test_back_closes_one_sheet_at_a_time_and_then_leaves_at_the_first_try(server, devices):
    table = guessing(server)
    page = devices.seat(table.owner, before=lambda page: page.goto("/credits"))
    room, sheets = page.url, page.locator("dialog[open]")
    from_menu(page, "Abandon")
    expect(sheets).to_have_count(2)
    for left in (1, 0):
        page.evaluate("history.back()")
        expect(sheets).to_have_count(left)
        assert page.url == room

    for _ in range(3):
        button(page, "Menu").click()
        button(sheet(page), "Close").click()
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/credits")


def test_a_link_may_end_in_a_slash_or_a_full_stop(server, devices):
    path = room_path(server.table("party", 2).room)
    page = devices.blank()
    for ending in ("/", ".", ")."):
        page.goto(path + ending)
        expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url == server.url + path


def test_an_iphone_glows_at_its_turn_stays_awake_and_is_readied_to_speak(server, devices):
    table = server.table("party", 2, start=True, first_host="s1")
    page = devices.seat(
        table.players[1], clock=True, kept={"speakRows": True}, before=lambda page: page.add_init_script(_AS_AN_IPHONE)
    )
    for hidden, locks in ((False, 1), (True, 0), (False, 1)):
        set_hidden(page, hidden)
        page.wait_for_function("(locks) => awake === locks", arg=locks)
    pause(page)
    table.step()
    expect(page.locator(".glow")).to_be_visible()
    advance(page, 1.2)
    expect(page.locator(".glow")).to_have_count(0)

    assert page.evaluate("spoken") == []
    button(page, "Q").click()
    assert page.evaluate("spoken") == [""]
    expect(page.get_by_role("log").locator("p").first).to_be_attached()
    assert page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0


def test_a_download_can_be_fetched_for_as_long_as_it_takes_to_answer_a_prompt(server, devices):
    table = guessing(server)
    table.play_until()
    page = devices.open(f"/g/{table.watcher.sync().view['game_id']}", clock=True)
    page.evaluate("() => { window.revoked = 0; URL.revokeObjectURL = () => revoked++ }")
    with page.expect_download():
        page.get_by_role("button", name="Download").first.click()
    advance(page, 60)
    assert page.evaluate("revoked") == 0
    advance(page, 300)
    assert page.evaluate("revoked") == 1
