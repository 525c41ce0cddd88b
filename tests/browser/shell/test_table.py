"""People, the owner's tools and stand-ins, while a game is on."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.screens import check_screen
from tests.browser.shell.steps import (
    banners,
    button,
    from_menu,
    guessing,
    hang_up,
    person,
    restart_with,
    set_hidden,
    sheet,
)


def test_people_shows_who_is_offline_and_whom_the_game_waits_for(server, devices):
    table = server.table("party", 3, first_host="s1")
    table.move(table.owner, "add_bot", level="expert")
    table.move(table.owner, "start")
    hang_up(table, table.players[2])
    page = devices.seat(table.players[1], LAPTOP)
    expect(page.locator(".person small")).to_have_text(["owner · to move", "you", "offline", "expert bot"])
    check_screen(page, "room-side-column")


def test_a_bot_is_seen_thinking(server, devices):
    restart_with(server, bot_delay=5)
    table = server.table("party", 1)
    table.move(table.owner, "add_bot", level="easy")
    table.move(table.owner, "configure", options={"first_host": "s2"})
    table.move(table.owner, "start")
    page = devices.seat(table.owner)
    button(page, "People").click()
    expect(person(page, "Sprocket")).to_contain_text("easy bot · thinking")
    check_screen(page, "people")


def test_the_owner_locks_removes_abandons_and_hands_over(server, devices):
    table = guessing(server, 3)
    ben = table.players[1]
    page = devices.seat(table.owner, LAPTOP)
    button(page, "Manage Cleo").click()
    check_screen(page, "manage", [LAPTOP])
    button(page, "Remove").click()
    check_screen(page, "confirm", [LAPTOP])
    button(page, "Cancel").click()
    assert not ben.sync().view["players"][2]["bot"]
    button(page, "Remove").click()
    button(page, "Yes, remove").click()
    expect(person(page, "Cleo")).to_contain_text("removed, so a bot plays")

    button(page, "Menu").click()
    check_screen(page, "menu")
    page.get_by_label("Lock the room").click()
    button(page, "Abandon the game").click()
    button(page, "Yes, abandon the game").click()
    button(page, "Manage Ben").click()
    button(page, "Make owner").click()
    button(page, "Yes, make owner").click()
    expect(person(page, "Ben")).to_contain_text("owner")
    assert [ben.sync().view[field] for field in ("owner", "locked", "status")] == ["s2", True, "lobby"]


def test_an_acting_owner_has_the_tools_but_cannot_remove_the_true_one(server, devices):
    table = server.table("party", 2)
    page = devices.seat(table.players[1])
    hang_up(table, table.owner)
    expect(button(page, "Manage Ana")).to_have_count(0)
    server.advance(61)
    expect(person(page, "Ben")).to_contain_text("acting owner")
    button(page, "Manage Ana").click()
    expect(sheet(page).locator(".button")).to_have_text(["Sit out the next game"])
    button(page, "Sit out the next game").click()
    expect(person(page, "Ana")).to_contain_text("sitting out")


def test_the_game_goes_on_when_its_host_and_owner_leaves(server, devices):
    table = guessing(server)
    page = devices.seat(table.players[1], LAPTOP)
    page.keyboard.type("cra")
    table.move(table.owner, "leave")
    expect(page.locator(".person small")).to_contain_text(["left, so a bot plays", "you · owner"])
    page.keyboard.type("ne\n")
    expect(button(page, "Explain row 1")).to_be_attached()
    from_menu(page, "Leave the room")
    expect(sheet(page)).to_contain_text("the game is abandoned")


def test_a_stand_in_is_called_dismissed_and_sent_away(server, devices):
    restart_with(server, bot_delay=600)
    table = guessing(server)
    ana, ben = devices.seat(table.owner), devices.seat(table.players[1])
    expect(banners(ana)).to_be_empty()

    def call_stand_in():
        server.advance(91)
        set_hidden(ana, False)  # a waking page asks the time
        expect(banners(ana)).to_contain_text("Still waiting for Ben")
        button(ana, "Call a stand-in").click()
        expect(banners(ben)).to_contain_text("Still there?")

    call_stand_in()
    check_screen(ana, "stand-in-called")
    check_screen(ben, "stand-in-warning")
    button(ben, "I’m here").click()
    expect(banners(ana)).to_be_empty()
    call_stand_in()
    server.advance(15)
    expect(banners(ben)).to_contain_text("A bot is playing for you")
    button(ben, "I’m here").click()
    expect(banners(ben)).to_be_empty()


def test_my_turn_changes_the_title_and_buzzes_unless_muted(server, devices):
    table = server.table("party", 3, start=True, first_host="s1")
    pages = [devices.seat(player) for player in table.players[1:]]
    for page, sound in zip(pages, (True, False), strict=True):
        page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => window.buzzes++; }")
        from_menu(page, "Settings")
        page.get_by_label("Sound and buzz").set_checked(sound)
        set_hidden(page, True)
        expect(page).to_have_title(f"{table.room} · Wordroom")
    table.step()
    for page in pages:
        expect(page).to_have_title(re.compile("^● Your turn"))
    assert [page.evaluate("buzzes") for page in pages] == [1, 0]


def test_the_rules_are_a_tap_away(server, devices):
    page = devices.seat(server.table("wordde", 3, start=True).owner)
    button(page.get_by_role("banner"), "How to play").click()
    expect(page.get_by_role("dialog", name="How to play WordDe Challenge")).to_be_visible()
    expect(sheet(page)).to_contain_text("A name alone never opens a seat")
    check_screen(page, "rules-sheet")


def test_entering_a_room_by_keyboard_leaves_the_focus_at_its_start_and_typing_works(devices):
    page = devices.open("/")
    page.get_by_role("button", name="Play now with bots").first.press("Enter")
    expect(page.locator(".room-title h1")).to_be_focused()
    expect(page.locator(".keyboard")).to_be_visible()
    page.keyboard.type("abysm\n")
    expect(page.locator(".stage")).to_contain_text("second guess")
