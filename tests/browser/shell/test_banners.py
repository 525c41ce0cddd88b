"""What the room says above the game."""

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE, room_path
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.shell.steps import banners, button, guessing, hang_up, person, set_hidden, sheet


def test_whoever_is_made_owner_or_sat_out_is_told_until_they_have_seen_it(server, devices):
    table = guessing(server, 3)
    page = devices.seat(table.players[1])
    table.owner.do("sit_out", seat="s2")
    expect(banners(page)).to_contain_text("You are sitting out the next game")
    button(banners(page), "OK").click()
    page.goto("/credits")
    table.owner.do("hand_over", seat="s2")
    page.goto(room_path(table.room))
    expect(banners(page).locator("p")).to_have_text(["You are now the room’s owner."])
    button(banners(page), "OK").click()
    page.reload()
    button(page, "Menu").click()
    for out in (False, True):
        page.get_by_label("Sit out the next game").click()
        table.owner.until(lambda out=out: table.owner.view["players"][1]["sitting_out"] == out)
        expect(sheet(page).locator(".pending")).to_have_count(0)
    expect(banners(page)).to_be_empty()


def test_several_banners_leave_the_keys_on_the_smallest_phone(server, devices):
    table = guessing(server, 4)
    ben = table.players[1]
    page = devices.seat(ben, SMALL_PHONE)
    hang_up(table, table.players[3])
    server.advance(1)
    server.post(f"/api/rooms/{table.room}/claims", {"name": "Dev"}).raise_for_status()
    server.join(table.room, "Ben", rejoin_code=ben.view["rejoin_code"]).raise_for_status()
    table.owner.do("hand_over", seat="s2")
    expect(button(page, "+2 more")).to_be_visible()
    check_screen(page, "banners")
    expect(button(page, "Enter")).to_be_in_viewport(ratio=1)
    assert fits_without_scrolling(page)
    page.set_viewport_size(dict(zip(("width", "height"), PHONE_ON_ITS_SIDE, strict=True)))
    expect(button(page, "Enter")).to_be_in_viewport(ratio=1)
    button(page, "+2 more").click()
    expect(sheet(page).locator(".banner")).to_contain_text(["Dev’s seat", "another device", "owner"])
    check_screen(page, "banners-all")


def test_a_stand_in_can_be_called_for_any_overdue_player(server, devices):
    table = guessing(server, 4)
    page = devices.seat(table.owner, SMALL_PHONE)
    server.advance(91)
    set_hidden(page, False)  # a waking page asks the time
    expect(banners(page)).to_contain_text("Still waiting for 3 players")
    button(page, "Call a stand-in").click()
    button(page, "Call for Dev").click()
    expect(sheet(page).locator(".countdown")).to_be_visible()
    check_screen(page, "overdue")
    assert [wait["seats"] for wait in table.owner.sync().view["waiting"] if wait["stand_in_at"]] == [["s4"]]
    page.keyboard.press("Escape")
    expect(banners(page)).to_contain_text("Still waiting for Ben and Cleo")


def test_the_manage_sheet_stays_shut_when_the_room_is_handed_back(server, devices):
    table = server.table("party", 2)
    page = devices.seat(table.owner, LAPTOP)
    button(page, "Manage Ben").click()
    button(page, "Make owner").click()
    button(page, "Yes, make owner").click()
    expect(person(page, "Ben")).to_contain_text("owner")
    table.players[1].do("hand_over", seat="s1")
    expect(button(page, "Manage Ben")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_watcher_takes_a_seat_from_the_chat(server, devices):
    page = devices.watch(guessing(server).room)
    button(page, "Chat").click()
    sheet(page).get_by_role("button", name="Take a seat").click()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_toast_leaves_a_banner_readable(server, devices):
    table = server.table("party", 3)
    page = devices.seat(table.players[1], SMALL_PHONE)
    table.move(table.owner, "sit_out", out=True, seat="s2")
    expect(banners(page)).to_contain_text("You are sitting out")
    button(page, "Copy link").click()
    toast, banner = page.locator(".toast").bounding_box(), banners(page).bounding_box()
    assert toast["y"] >= banner["y"] + banner["height"]
