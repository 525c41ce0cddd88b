"""A seat stays its holder's: other devices, requests to the table, and a browser that forgets."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, room_path
from tests.browser.screens import check_screen
from tests.browser.shell.steps import (
    advance_until,
    banners,
    button,
    guessing,
    hang_up,
    lose_network,
    person,
    regain_network,
    sheet,
)


def ask_for(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "I have a seat").click()
    button(page, "No code? Ask the table").click()
    return page.locator(".code").inner_text()


def test_a_player_hears_of_another_device_however_late_and_signs_it_out(server, devices):
    table = server.table("party", 2)
    code = table.owner.view["rejoin_code"]
    ana = devices.seat(table.owner, SMALL_PHONE)
    ana.goto("/credits")
    server.advance(1)
    other = devices.open(f"{room_path(table.room)}#name=Ana&code={code}")
    expect(person(other, "Ana")).to_contain_text("you")
    expect(banners(other)).to_be_empty()
    for line in range(101):  # more than the server keeps
        table.players[1].do("chat", text=str(line))

    ana.goto(room_path(table.room))
    check_screen(ana, "other-device")
    button(banners(ana), "Not me").click()
    expect(sheet(ana)).to_contain_text("With your rejoin code")
    check_screen(ana, "devices")
    button(ana, "Sign out other devices").click()
    expect(other.get_by_role("main")).to_contain_text("another device signed this one out")
    expect(banners(ana)).to_be_empty()
    other.reload()
    expect(other.get_by_label("Your name")).to_be_visible()
    button(ana, "Rejoin code").click()
    expect(ana.locator(".code")).not_to_have_text(code)


def test_a_request_outlasts_a_reload_can_be_cancelled_and_waits_for_a_voter(server, devices):
    table = server.table("party", 2)
    ana, ben = table.players
    hang_up(table, ben)
    page = devices.watch(table.room, clock=True)
    number = ask_for(page, "Ben")
    page.reload()
    expect(page.locator(".code")).to_have_text(number)
    button(page, "Cancel the request").click()
    expect(page.get_by_label("Your name")).to_have_value("Ben")
    assert ana.sync().view["claims"] == []

    hang_up(table, ana)
    button(page, "No code? Ask the table").click()
    expect(page.get_by_role("main")).to_contain_text("Nobody who can vote is here")
    check_screen(page, "claim-nobody-online")
    number = page.locator(".code").inner_text()
    later = page.context.new_page()
    page.close()
    server.advance(3600)
    server.connect(table.room, ana.token).do("vote", claim=number, approve=True)
    later.goto(room_path(table.room))
    expect(person(later, "Ben")).to_contain_text("you")
    expect(banners(later)).to_be_empty()


def test_a_refusal_looks_pending_and_then_reads_as_a_refusal(server, devices, relay):
    table = guessing(server, 4)
    hang_up(table, table.players[3])
    ana = devices.seat(table.owner, via=relay)
    server.post(f"/api/rooms/{table.room}/claims", {"name": "Dev"}).raise_for_status()
    expect(button(ana, "Refuse")).to_be_visible()
    lose_network(ana, relay)
    button(ana, "Refuse").click()
    expect(banners(ana)).to_contain_text("Sending your no")
    regain_network(ana, relay)
    expect(banners(ana)).to_contain_text("You refused the request for Dev’s seat")


def test_the_cookie_keeps_a_seat_when_the_browser_drops_its_storage(server, devices):
    table = server.table("party", 2)
    table.owner.do("lock")
    with (page := devices.blank(clock=True)).expect_response(lambda answer: answer.request.method == "PUT"):
        page.goto(f"{room_path(table.room)}#name=Ben&code={table.players[1].view['rejoin_code']}")
    page.goto("/credits")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.route("**/cookie", lambda route: route.abort(), times=1)
    page.goto(room_path(table.room.upper()))
    advance_until(page, page.locator(".stage"))
    expect(person(page, "Ben")).to_contain_text("you")
    assert page.evaluate("document.cookie") == ""


def test_a_caretaker_sees_only_what_they_can_use(server, devices):
    table = server.table("party", 2, teams=True)
    for player in table.players:
        hang_up(table, player)
    server.advance(1)
    eve = server.connect(table.room, server.join(table.room, "Eve").json()["token"])
    page = devices.seat(eve)
    server.advance(61)
    expect(banners(page)).to_contain_text("You run the room while Ana is away")
    expect(page.get_by_role("group", name="Add a bot")).to_be_visible()
    check_screen(page, "caretaker")
    for name in ("Manage", "Lock", "2 teams"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    button(page, "Start").click()
    expect(page.locator(".party")).to_be_visible()
    button(page, "Menu").click()
    expect(button(page, "Leave the room")).to_be_visible()
    expect(sheet(page)).not_to_contain_text("Lock the room")
    expect(sheet(page)).not_to_contain_text("Abandon")
