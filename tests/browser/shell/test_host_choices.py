"""What players see of the host's flags and commands."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, from_menu, restart_with, sheet


def test_the_code_for_new_rooms_is_asked_for_once_and_the_privacy_page_names_the_host(server, devices):
    restart_with(server, room_code="blue-heron", contact="it@school.example", keep_for=30 * 86_400_000, family=True)
    page = devices.open("/", SMALL_PHONE)
    page.locator(".game-card").first.get_by_role("button", name="Create a room").click()
    page.get_by_label("Your name").fill("Ana")
    page.keyboard.press("Enter")
    code = page.get_by_label("Code for new rooms")
    code.fill("grey heron")
    code.press("Enter")
    expect(sheet(page)).to_contain_text("That is not this server's code")
    check_screen(page, "room-code", [SMALL_PHONE])
    code.fill("Blue Heron")
    code.press("Enter")
    expect(page.locator(".lobby")).to_be_visible()

    from_menu(page, "Room settings")
    expect(sheet(page)).to_contain_text("has made every room a family room")
    expect(sheet(page).get_by_label("Family room").last).to_be_disabled()

    page.goto("/#play=wordde")
    expect(page.locator(".stage")).to_be_visible()
    page.goto("/privacy")
    expect(page.get_by_role("link", name="it@school.example")).to_have_attribute("href", "mailto:it@school.example")
    expect(page.locator("article")).to_contain_text("unused for 30 days")


def test_the_owner_saves_the_results_and_is_told_when_the_host_deletes_the_room(server, devices):
    table = server.table("party", ["Zoë", "Ben"], start=True)
    table.play_until("finished")
    page = devices.seat(table.owner, locale="en-US")
    from_menu(page, "Standings")
    with page.expect_download() as download:
        button(sheet(page), "Download results (CSV)").click()
    served = server.get(f"/api/rooms/{table.room}/results.csv", table.owner.token).content
    assert (download.value.suggested_filename, download.value.path().read_bytes()) == (f"{table.room}.csv", served)

    server.call(server.node.store.remove, [server.call(server.node.registry.room, table.room).id], [])
    expect(page.get_by_text("The server's host has deleted this room")).to_be_visible()
