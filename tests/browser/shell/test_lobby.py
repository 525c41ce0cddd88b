import re

from playwright.sync_api import expect

from tests.browser.clock import advance, pause, resume
from tests.browser.devices import LAPTOP, SMALL_PHONE, room_path
from tests.browser.screens import check_screen
from tests.browser.shell.steps import (
    button,
    from_menu,
    guessing,
    join_as,
    lose_network,
    outwait_stray_taps,
    person,
    regain_network,
    sheet,
)


def test_start_appears_once_bots_make_up_the_numbers(server, devices):
    table = server.table("wordde", 1)
    page = devices.seat(table.owner)
    expect(page.locator(".start-bar")).to_contain_text("2 more players")
    expect(button(page, "Start")).to_have_count(0)
    expect(page.get_by_text("Open to anyone who knows its name")).to_be_visible()
    expect(page.get_by_text("wordroom serve --lan")).to_be_visible()
    check_screen(page, "lobby-alone-on-localhost")
    for level in ("Easy", "Expert"):
        button(page.get_by_role("group", name="Add a bot"), level).click()
    expect(page.locator(".person small")).to_have_text(["you · owner", "easy bot", "expert bot"])
    button(page, "Start").click()
    table.watcher.until(lambda: table.watcher.view["status"] == "playing")


def test_the_link_and_qr_code_carry_the_address_that_phones_can_reach(server, devices, invite_url):
    table = server.table("party", 3)

    def fail_once(blank):
        blank.route("**/api/server", lambda route: route.abort(), times=1)

    page = devices.seat(table.owner, clock=True, before=fail_once)
    advance(page, 1)
    link = invite_url + room_path(table.room)[1:]
    drawn = page.get_by_role("img", name="QR code to join").locator("path")
    expect(drawn).to_have_attribute("d", server.post("/api/qr", {"text": link}).json()["path"])
    check_screen(page, "lobby")

    assert page.evaluate("navigator.clipboard") is None
    from_menu(page, "Invite friends")
    check_screen(page, "invite")
    button(sheet(page), "Copy link").click()
    expect(sheet(page).get_by_role("log")).to_contain_text("Link copied")
    page.keyboard.press("Escape")
    button(page, "Chat").click()
    page.get_by_label("Message", exact=True).press("ControlOrMeta+V")
    expect(page.get_by_label("Message", exact=True)).to_have_value(link)


def test_the_rejoin_code_can_be_scanned_and_saved(server, devices, invite_url):
    table = server.table("party", 1)
    page = devices.seat(table.owner)
    button(page, "Rejoin code").click()
    code = table.owner.view["rejoin_code"]
    link = f"{invite_url}r/{table.room}#name=Ana&code={code}"
    expect(sheet(page).locator(".qr path")).to_have_attribute(
        "d", server.post("/api/qr", {"text": link}).json()["path"]
    )
    check_screen(page, "rejoin-code")
    with page.expect_download() as download:
        button(page, "Save as a file").click()
    assert f"Rejoin code: {code}" in download.value.path().read_text("utf-8")


def test_five_people_split_into_teams_in_one_tap_and_can_move(server, devices, invite_url):
    table = server.table("party", 5)
    page = devices.seat(table.owner, LAPTOP)
    button(page, "Teams shared boards").click()
    expect(page.get_by_role("region", name="Foxes").locator(".person")).to_have_count(3)
    expect(page.get_by_role("region", name="Whales").locator(".person")).to_have_count(2)
    button(page, "Join the Owls").click()
    button(page, "Manage Ben").click()
    sheet(page).get_by_label("Owls").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Owls").locator("bdi")).to_have_text(["Ana", "Ben"])
    check_screen(page, "lobby-teams")


def test_six_people_are_told_that_one_must_sit_out_of_wordde(server, devices):
    table = server.table("party", 6)
    table.move(table.owner, "configure", game="wordde")
    page = devices.seat(table.players[5])
    expect(page.locator(".start-bar")).to_contain_text("1 must sit out")
    button(page, "Sit out").click()
    expect(button(page, "Start")).to_be_visible()


def test_a_guest_sees_the_owners_choice_and_can_sit_out(server, devices, invite_url):
    table = server.table("party", 4)
    ana, ben = devices.seat(table.owner), devices.seat(table.players[1])
    ana.get_by_role("radio", name="WordDe Challenge").click()
    expect(ben.get_by_role("heading", name="WordDe Challenge")).to_be_visible()
    expect(ben.locator(".stage input:enabled")).to_have_count(0)
    button(ben, "Sit out").click()
    expect(person(ana, "Ben")).to_contain_text("sitting out")
    check_screen(ben, "lobby-guest")
    button(ben, "Deal me in").click()
    expect(person(ana, "Ben")).not_to_contain_text("sitting out")


def test_a_finished_game_leads_to_its_page_the_standings_and_the_next_game(server, devices, invite_url):
    table = server.table("party", 3, start=True, first_host="s1")
    page = devices.seat(table.owner, clock=True, reduced_motion="no-preference")
    page.evaluate(
        "new MutationObserver(() => window.showered ||= !!document.querySelector('.confetti'))"
        ".observe(document.body, { childList: true })"
    )
    table.play_until()
    expect(button(page, "Play again")).to_be_visible()
    advance(page, 1)
    page.wait_for_function("() => window.showered")
    address = f"g/{table.watcher.view['game_id']}"
    expect(page.get_by_role("link", name="Replay and analysis")).to_have_attribute("href", address)
    standings = page.get_by_role("region", name="Tonight’s standings")
    expect(standings.get_by_role("listitem").first).to_have_text("Ana 1 win")
    expect(standings.get_by_role("link", name="Won by Ana")).to_have_attribute("href", address)
    check_screen(page, "finished")
    button(page, "Switch to WordDe Challenge").click()
    expect(button(page, "Start")).to_be_visible()
    expect(standings).to_contain_text("Game 1: Word Party")


def test_the_shell_holds_on_the_smallest_phone_with_text_doubled(server, devices, invite_url):
    table = server.table("party", 3)
    page = devices.seat(table.owner, SMALL_PHONE)
    double = "document.documentElement.style.fontSize = '200%'"
    page.evaluate(double)
    check_screen(page, "doubled-lobby", [SMALL_PHONE])
    button(page, "Menu").click()
    check_screen(page, "doubled-menu", [SMALL_PHONE])
    page.goto("/")
    page.evaluate(double)
    check_screen(page, "doubled-home", [SMALL_PHONE])


def test_the_end_of_a_game_ignores_a_finger_that_is_still_typing(server, devices):
    table = guessing(server)
    page = devices.seat(table.owner, clock=True)
    pause(page)
    table.play_until()
    again = button(page, "Play again")
    expect(again).to_have_css("pointer-events", "none")
    outwait_stray_taps(page)
    resume(page)
    again.click()
    table.watcher.until(lambda: table.watcher.view["game_number"] == 2)
    expect(page.locator(".party")).to_be_visible()
    expect(page.locator(".party-result, .party-cell .party-tile")).to_have_count(0)


def test_a_double_tap_on_lock_does_not_unlock(server, devices):
    table = server.table("party", 1)
    page = devices.seat(table.owner, clock=True, tap_guard=True)
    pause(page)
    advance(page, 0.8)
    button(page, "Lock").click()
    expect(button(page, "Unlock")).to_have_attribute("aria-busy", "false")
    advance(page, 0.6)
    button(page, "Unlock").click()
    advance(page, 0.8)
    button(page, "Sit out").click()  # moves are taken in order, so a stray one has been by now
    expect(button(page, "Deal me in")).to_be_visible()
    assert table.owner.sync().view["locked"]


def test_a_lock_that_has_not_arrived_looks_pending(server, devices, relay):
    table = server.table("party", 2)
    page = devices.seat(table.owner, via=relay)
    button(page, "Copy link").click()
    expect(page.locator(".toast")).to_contain_text("only this computer can open it")
    lose_network(page, relay)
    button(page, "Menu").click()
    page.get_by_label("Lock the room").click()
    expect(sheet(page).locator(".pending")).to_have_count(1)
    check_screen(page, "lock-pending")
    page.keyboard.press("Escape")
    expect(button(page, "Lock")).to_have_attribute("aria-busy", "true")
    expect(page.get_by_text("Open to anyone who knows its name")).to_be_visible()
    regain_network(page, relay)
    expect(button(page, "Unlock")).to_have_attribute("aria-busy", "false")


def test_a_name_is_changed_and_leaves_no_ghost(server, devices):
    table = server.table("party", ["Aan", "Ben"])
    page = devices.seat(table.owner)
    button(page, "Not Aan?").click()
    join_as(page, "ben")
    expect(sheet(page).get_by_role("alert")).to_contain_text("has that name")
    check_screen(page, "rename")
    join_as(page, " Ana ")
    expect(page.locator(".person b")).to_have_text(["Ana", "Ben"])
    expect(person(page, "Ana")).to_contain_text("you · owner")
    page.get_by_role("link", name="home page").click()
    expect(page.get_by_role("navigation", name="Your rooms")).to_contain_text("as Ana")
    page.get_by_role("button", name="Create a room").first.click()
    expect(page.get_by_label("Your name")).to_have_value("Ana")


def test_names_and_codes_are_kept_from_the_translator(server, devices, invite_url):
    table = server.table("party", ["Rose", "Mark"])
    page = devices.seat(table.owner)
    button(page, "Rejoin code").click()
    expect(sheet(page).locator(".qr path")).to_be_attached()
    for text in ("Rose", "Mark", table.room, table.owner.view["rejoin_code"]):
        translated = page.get_by_text(re.compile(rf"\b{text}\b")).evaluate_all("(all) => all.map((e) => e.translate)")
        assert set(translated) == {False}, text
