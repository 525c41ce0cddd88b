"""The shell with one person, with forty, and with too many for the game as it is set up."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, TV
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.shell.steps import button, from_menu, sheet

PROJECTOR = (1024, 768)
TEAMS = ["Foxes", "Whales", "Owls", "Frogs", "Bears"]
FIRST_NAMES = [
    "Maximiliana Wilhelm",
    "Zoë",
    "Mohammed",
    "Priya",
    "Oliver",
    "Li",
    "Charlotte",
    "Kwame",
    "Isabella",
    "Tom",
]
CLASS = [f"{name}{initial}" for initial in ("", "B", "C", "D") for name in FIRST_NAMES]


def class_of_forty(server, game, **options):
    table = server.table(game, CLASS[:1], **options)
    for name in CLASS[1:]:
        server.join(table.room, name).raise_for_status()
    return table


def check_whole_lobby(page, name):
    """Checks a long lobby at the phone's width, in a window tall enough to hold all of it.

    Otherwise the row that happens to be passing under the sticky start bar counts as too small to tap.
    """
    size = page.viewport_size
    length = page.locator(".stage").evaluate("(stage) => stage.scrollHeight")
    page.set_viewport_size({**size, "height": size["height"] + length})
    expect(page.locator(".lobby")).to_be_in_viewport(ratio=0.99)
    check_screen(page, name)
    page.set_viewport_size(size)


def check_tv(tv, name):
    for width, height in (PROJECTOR, TV):
        tv.set_viewport_size({"width": width, "height": height})
        expect(tv.locator(".tv-people li")).to_have_count(40)
        assert fits_without_scrolling(tv), width
    check_screen(tv, name, [PROJECTOR, TV])


def test_forty_fit_the_lobby_the_tv_and_the_people_sheet_and_split_into_five_teams(server, devices, invite_url):
    table = class_of_forty(server, "party", host="computer", rounds=1)
    page, tv = devices.seat(table.owner, SMALL_PHONE), devices.tv(table.room)
    expect(page.locator(".person")).to_have_count(40)
    assert page.locator(".people-crowd").bounding_box()["height"] < 1.5 * SMALL_PHONE[1]
    check_whole_lobby(page, "lobby-forty")
    check_tv(tv, "tv-forty")

    button(page, "Start").click()
    button(page, "People").click()
    expect(sheet(page)).to_contain_text("40 players, 39 offline")
    check_screen(page, "people-forty")
    page.keyboard.press("Escape")
    table.move(table.owner, "abandon")

    table.move(table.owner, "configure", game="wordde")
    button(page, "Split into even teams").click()
    for team in TEAMS:
        expect(page.get_by_role("region", name=team).locator(".person")).to_have_count(8)
        expect(tv.get_by_role("list", name=team).get_by_role("listitem")).to_have_count(8)
    expect(page.get_by_role("group", name="Split evenly").get_by_role("button")).to_have_text(
        ["3 teams", "4 teams", "5 teams"]
    )
    check_whole_lobby(page, "lobby-five-teams")
    check_tv(tv, "tv-five-teams")
    button(page, "Manage Priya").click()
    check_screen(page, "manage-five-teams")


def test_one_person_can_race_alone(server, devices, invite_url):
    table = server.table("party", 1, host="computer")
    page, tv = devices.seat(table.owner, SMALL_PHONE), devices.tv(table.room)
    expect(tv.get_by_role("list", name="Players")).to_have_text("Ana")
    check_screen(tv, "tv-one", [PROJECTOR])
    check_screen(page, "lobby-one")
    button(page, "Start").click()
    button(page, "People").click()
    expect(sheet(page).locator(".person small")).to_have_text("you · owner · to move")


def test_a_crowds_standings_show_the_leaders_and_the_reader(server, devices):
    table = server.table("party", 10, start=True, teams=True)
    table.play_until()
    winners = table.watcher.view["winners"]
    page = devices.seat(next(player for player in table.players if player.seat not in winners), SMALL_PHONE)
    from_menu(page, "Standings and past games")
    expect(sheet(page).locator(".standings li")).to_have_count(len(winners) + 1)
    expect(sheet(page)).to_contain_text(f"and {len(winners) - 2} others")
    check_screen(page, "standings-crowd")
    button(sheet(page), "Show all 10 players").click()
    expect(sheet(page).locator(".standings li")).to_have_count(10)


def test_five_people_are_offered_a_race_or_teams(server, devices):
    table = server.table("party", 5)
    ana, ben = devices.seat(table.owner, SMALL_PHONE), devices.seat(table.players[1])
    expect(ben.locator(".start-bar")).to_have_text("With 5 players, the owner chooses a race or teams")
    expect(button(ana, "Teams shared boards")).to_be_visible()
    check_screen(ana, "lobby-race-or-teams")
    button(ana, "Race a board each").click()
    button(ben, "Start").click()
    table.watcher.until(lambda: table.watcher.view["status"] == "playing")
    assert (table.play["host"], len(table.play["sides"])) == (None, 5)


def test_wordde_gets_a_bot_for_two_people_and_teams_for_six(server, devices):
    table = server.table("wordde", 2)
    page = devices.seat(table.owner, SMALL_PHONE)
    expect(page.locator(".start-bar")).to_contain_text("1 more player")
    check_screen(page, "lobby-wordde-two")
    button(page, "Add a bot").click()
    expect(button(page, "Start")).to_be_visible()

    for name in ("Cy", "Di", "Ed"):
        server.join(table.room, name, next_game=True).raise_for_status()
    button(page, "Deal everyone in").click()
    button(page, "Split into even teams").click()
    for team in TEAMS[:3]:
        expect(page.get_by_role("region", name=team).locator(".person")).to_have_count(2)
    expect(button(page, "Start")).to_be_visible()


def test_play_now_turns_an_older_room_of_bots_into_a_race(server, devices):
    table = server.table("party", 1)
    table.move(table.owner, "add_bot", level="normal")
    table.move(table.owner, "configure", options={"first_host": "s2", "review": "host"})
    seat = {"room": table.room, "seat": "s1", "token": table.owner.token, "name": "Ana", "botsOf": "party"}
    page = devices.open("/", kept={"seats": [seat]})
    button(page.get_by_role("region", name="Word Party"), "Play now with bots").click()
    table.watcher.until(lambda: table.watcher.view["status"] == "playing")
    assert (table.play["host"], table.play["phase"]) == (None, "guessing")

    table.move(table.owner, "abandon")
    table.move(table.owner, "configure", options={"hard": True})
    page.get_by_role("link", name="home page").click()
    button(page.get_by_role("region", name="Word Party"), "Play now with bots").click()
    table.watcher.until(lambda: table.watcher.view["status"] == "playing")
    assert table.play["options"]["hard"], "the player's own choice is kept"
