from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.browser.devices import LAPTOP, room_path
from tests.browser.screens import check_screen
from tests.browser.shell.steps import (
    advance_until,
    banners,
    button,
    from_menu,
    guessing,
    hang_up,
    join_as,
    person,
    sheet,
)


def test_the_share_link_seats_a_friend_who_comes_back_unasked(server, devices):
    table = server.table("party", 3)
    page = devices.watch(table.room)
    expect(page.get_by_role("list", name="Already here")).to_have_text("AnaBenCleo")
    check_screen(page, "door")
    join_as(page, "Zoe")
    expect(person(page, "Zoe")).to_contain_text("you")
    later = page.context.new_page()
    page.close()
    later.goto(room_path(table.room))
    expect(person(later, "Zoe")).to_contain_text("you")


def test_each_tab_keeps_its_own_seat(server, devices):
    table = server.table("party", 1)
    first = devices.seat(table.owner)
    second = first.context.new_page()
    second.goto(room_path(table.room))
    button(second, "Not Ana?").click()
    button(second, "Add a second player instead").click()
    expect(sheet(second)).to_contain_text("Ana keeps the first")
    join_as(second, "Zoe")
    expect(person(second, "Zoe")).to_contain_text("you")
    for tab, name in ((first, "Ana"), (second, "Zoe")):
        tab.reload()
        expect(person(tab, name)).to_contain_text("you")

    table.owner.do("remove", seat="s2")
    expect(second.get_by_role("heading", name="This device has lost its seat")).to_be_visible()
    second.wait_for_function("() => !localStorage['wordroom.seats'].includes('Zoe')")
    second.reload()
    expect(second.get_by_label("Your name")).to_be_visible()


def test_odd_names_are_refused_or_shown_as_typed(server, devices):
    odd = ["<b>x</b>", "مريم", "👨‍👩‍👧‍👦", "W" * 20]
    table = server.table("party", ["Mark", *odd])
    page = devices.watch(table.room)
    for name, reason in (("mark ", "has that name"), ("   ", "at least one visible character")):
        join_as(page, name)
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(page.get_by_label("Your name")).to_have_value(name)
    join_as(page, "Zoe")
    expect(page.locator(".person bdi")).to_have_text(["Mark", *odd, "Zoe"])
    check_screen(page, "lobby-odd-names")


def test_a_latecomer_watches_at_once_and_plays_the_next_game(server, devices):
    table = guessing(server)
    page = devices.watch(table.room, clock=True)
    expect(page.get_by_role("banner")).to_contain_text("Watching")
    check_screen(page, "watching")
    button(page, "Join").click()
    check_screen(page, "watching-join")
    join_as(page, "Zoe")
    button(page, "React").wait_for()
    button(page, "People").click()
    expect(person(page, "Zoe")).to_contain_text("plays next game")
    page.keyboard.press("Escape")
    table.play_until()
    button(page, "Play again").wait_for()
    advance(page, 1)
    button(page, "Play again").click()
    table.watcher.until(lambda: table.watcher.view["game_number"] == 2)
    assert len(table.play["sides"]) == 3


def test_whoever_joins_a_full_game_is_told_that_they_sit_out(server, devices):
    page = devices.watch(server.table("wordde", 5, start=True).room)
    button(page, "Join").click()
    expect(sheet(page)).to_contain_text("if it has a free place")
    join_as(page, "Zoe")
    expect(banners(page)).to_contain_text("You are sitting out the next game")
    button(banners(page), "OK").click()
    expect(banners(page)).to_be_empty()


def test_a_seated_name_opens_the_seat_only_with_its_code(server, devices):
    table = guessing(server)
    ana = devices.seat(table.owner)
    from_menu(ana, "Your rejoin code")
    code = ana.locator(".code").inner_text()
    ana.keyboard.press("Escape")
    server.advance(1)

    page = devices.watch(table.room)
    button(page, "Join").click()
    join_as(page, "ana")
    page.get_by_label("Rejoin code").fill("BBBB-BBBB")
    button(page, "Get my seat back").click()
    expect(sheet(page)).to_contain_text("do not match")
    button(page, "No code? Ask the table").click()
    expect(sheet(page)).to_contain_text("That seat is online")
    assert "HOUSE" not in page.locator("body").text_content()
    assert page.evaluate("localStorage['wordroom.seats']") is None
    check_screen(page, "rejoin")

    page.get_by_label("Rejoin code").fill(code.lower())
    button(page, "Get my seat back").click()
    button(page, "People").click()
    expect(person(page, "Ana")).to_contain_text("you")
    expect(banners(page)).to_be_empty()
    expect(banners(ana)).to_contain_text("Your seat was opened on another device")
    check_screen(ana, "new-device")
    button(banners(ana), "OK").click()
    expect(banners(ana)).to_be_empty()


def test_the_link_to_move_phones_outlasts_a_dropped_network_and_is_then_wiped(server, devices):
    table = server.table("party", ["Ana", "Zoë & co"])
    secret = urlencode({"name": "Zoë & co", "code": table.players[1].view["rejoin_code"]})
    page = devices.blank(clock=True)
    page.route("**/seats", lambda route: route.abort())
    page.goto(f"{room_path(table.room)}#{secret}")
    failing = page.get_by_role("heading", name="Cannot open your seat yet")
    advance_until(page, failing)
    check_screen(page, "move-failing")
    page.reload()
    advance_until(page, failing)
    page.unroute("**/seats")
    advance(page, 3)
    expect(person(page, "Zoë & co")).to_contain_text("you")
    assert page.url == server.url + room_path(table.room)


def test_the_table_lets_an_offline_player_back_into_a_locked_room(server, devices):
    table = server.table("party", 2)
    hang_up(table, table.players[1])
    table.owner.do("lock")
    ana = devices.seat(table.owner, LAPTOP)
    page = devices.blank(clock=True)
    page.goto(room_path(table.room))
    expect(page.get_by_text("This room is locked")).to_be_visible()
    check_screen(page, "door-locked")
    page.get_by_label("Your name").fill("Ben")
    button(page, "No code? Ask the table").click()
    button(ana, "Refuse").click()
    expect(banners(ana)).to_be_empty()
    advance(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("did not let you in")

    button(page, "No code? Ask the table").click()
    expect(banners(ana)).to_contain_text(page.locator(".code").inner_text())
    check_screen(page, "claim-waiting")
    check_screen(ana, "claim-vote")
    button(ana, "Let them in").click()
    expect(button(ana, "Let them in")).to_have_count(0)
    advance(page, 1)
    expect(person(page, "Ben")).to_contain_text("you")


def test_a_removed_player_is_told_and_can_join_again_once_allowed(server, devices):
    table = server.table("party", 2)
    page = devices.watch(table.room)
    join_as(page, "Cleo")
    expect(person(page, "Cleo")).to_contain_text("you")
    table.owner.do("remove", seat="s3")
    expect(page.get_by_role("heading", name="This device has lost its seat")).to_be_visible()
    check_screen(page, "removed")
    button(page, "Join again").click()
    join_as(page, "Ben Two")
    expect(page.get_by_role("alert")).to_contain_text("You were removed")
    table.owner.do("allow_back", seat="s3")
    join_as(page, "Cleo")
    expect(person(page, "Cleo")).to_contain_text("you")


def test_leaving_asks_first_and_forgets_the_seat(server, devices):
    table = server.table("party", 2)
    page = devices.seat(table.players[1])
    from_menu(page, "Leave the room")
    button(page, "Yes, leave the room").click()
    expect(page).to_have_url(f"{server.url}/")
    assert page.evaluate("localStorage['wordroom.seats']") == "[]"
    assert [player["name"] for player in table.owner.sync().view["players"]] == ["Ana"]
