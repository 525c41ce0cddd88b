import re

import pytest
from playwright.sync_api import expect

from tests.browser.clock import advance, jump, pause
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, from_menu, join_as, person, sheet


def test_a_room_is_created_and_then_listed_at_home(server, devices):
    taken = server.table("party", 1).room
    page = devices.open("/")
    expect(page.get_by_text("Server is up")).to_be_visible()
    check_screen(page, "home")
    button(page.get_by_role("region", name="WordDe Challenge"), "Create a room for friends").click()
    sheet(page).get_by_label("Room name").fill(taken)
    join_as(page, "Zoe")
    suggestion = sheet(page).get_by_role("button", name="Call it")
    expect(suggestion).to_be_visible()
    expect(page.get_by_label("Room name")).to_have_value(taken)
    check_screen(page, "home-room-taken")
    suggestion.click()
    expect(person(page, "Zoe")).to_contain_text("you · owner")
    expect(page.get_by_role("banner")).to_contain_text("WordDe Challenge")

    page.go_back()
    listed = page.get_by_role("navigation", name="Your rooms").get_by_role("link")
    expect(listed).to_contain_text("as ZoeWordDe Challenge, in the lobby")
    check_screen(page, "home-my-rooms")
    listed.click()
    expect(person(page, "Zoe")).to_contain_text("you")


def test_a_room_is_joined_by_its_name_in_any_case(server, devices):
    table = server.table("party", 2)
    page = devices.open("/")
    field = page.get_by_label("Join your friends")
    field.fill("nowhere")
    field.press("Enter")
    expect(field).to_have_attribute("aria-invalid", "true")
    field.fill(f" {table.room.upper()} ")
    field.press("Enter")
    join_as(page, "Zoe")
    expect(person(page, "Zoe")).to_contain_text("you")


@pytest.mark.parametrize("title", ["Word Party", "WordDe Challenge"])
def test_one_tap_starts_a_game_against_bots(server, devices, title):
    page = devices.open("/")
    button(page.get_by_role("region", name=title), "Play now with bots").click()
    expect(page).to_have_title(re.compile("Your turn"))
    view = server.connect(page.url.rsplit("/", 1)[1]).view
    people = [player["seat"] for player in view["players"] if not player["bot"]]
    assert (view["status"], people) == ("playing", ["s1"])
    if title == "Word Party":
        assert (view["play"]["host"], view["play"]["phase"]) == (None, "guessing"), "the person should guess first"


def test_the_home_page_says_when_the_server_is_down_and_retries_on_a_click(server, devices):
    page = devices.open("/", clock=True)
    expect(page.get_by_text("Server is up")).to_be_visible()
    server.stop()
    advance(page, 16)
    expect(page.get_by_text("Cannot reach the server")).to_be_visible()
    check_screen(page, "home-server-down")
    pause(page)
    with page.expect_event("requestfailed"):  # the page's last try of its own
        jump(page, 3)
    server.start()
    button(page, "Retry").click()
    expect(page.get_by_text("Server is up")).to_be_visible()


def test_a_game_is_set_up_by_keyboard_alone(devices):
    page = devices.open("/")

    def press(name):
        wanted = page.get_by_role("button", name=name).first
        wanted.wait_for()
        for _ in range(60):
            page.keyboard.press("Tab")
            if wanted.evaluate("(button) => button === document.activeElement"):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {name}")

    press("Create a room")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Zoe\n")
    press("Add a bot")
    press("Start")
    expect(page).to_have_title(re.compile("Your turn"))


def test_settings_are_kept_on_the_device(devices):
    page = devices.open("/")
    button(page, "Settings").click()
    check_screen(page, "settings")
    page.get_by_label("Dark").check()
    page.get_by_label("Colour-blind palette").check()
    page.keyboard.press("Escape")
    expect(button(page, "Settings")).to_be_focused()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-colour-blind", "true")


@pytest.mark.parametrize(
    ("path", "name", "words"),
    [
        ("/credits", "credits", ["not affiliated", "SCOWL", "preact", "SIL Open Font License"]),
        ("/rules/party", "rules-page", ["How to play Word Party"]),
        ("/no/such/page", "not-found", ["no page at this address"]),
        ("/r/nowhere", "no-such-room", ["no room called “nowhere”"]),
    ],
)
def test_a_page_opens_from_its_own_address(devices, path, name, words):
    page = devices.open(path)
    for expected in words:
        expect(page.get_by_role("main")).to_contain_text(expected)
    check_screen(page, name)


def test_the_icon_manifest_and_preview_are_served(server, devices):
    page = devices.open("/rules/party")
    addresses = page.evaluate(
        "[...document.querySelectorAll('link:not([rel=modulepreload]), [property$=image]')]"
        ".map((e) => e.href ?? e.content)"
    )
    manifest = next(address for address in addresses if address.endswith(".webmanifest"))
    addresses += [f"{server.url}/assets/{icon['src']}" for icon in page.request.get(manifest).json()["icons"]]
    for address in addresses:
        assert re.fullmatch(rf"{server.url}/assets/[\w-]+-[0-9a-f]{{10}}\.\w+", address)
        assert page.request.get(address).ok


def test_a_pasted_invitation_opens_its_room(server, devices):
    server.post("/api/rooms", {"name": "Ana", "game": "party", "room": "Café 2"}).raise_for_status()
    page = devices.open("/")
    field = page.get_by_label("Join your friends")
    field.fill("https://games.example/credits")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("neither a room’s name nor a link")
    for pasted in (
        "https://games.example/r/Caf%C3%A9%202",
        "Come to https://games.example/words/r/Caf%C3%A9%202. See you!",
        "games.example/r/café 2/",
        "https://games.example/r/Caf%C3%A9%202/tv#key=ABCD",
    ):
        field.fill(pasted)
        field.press("Enter")
        expect(page.get_by_role("heading", name="Café 2")).to_be_visible()
        page.go_back()


def test_play_now_keeps_to_one_room_of_bots_and_leaves_friends_alone(server, devices):
    friends = server.table("party", 2)
    page = devices.seat(friends.owner)
    home = page.get_by_role("link", name="home page")
    listed = page.get_by_role("navigation", name="Your rooms").get_by_role("link")

    def play_now():
        home.click()
        button(page.get_by_role("region", name="Word Party"), "Play now with bots").click()
        expect(page).to_have_title(re.compile("Your turn"))
        return page.url.rsplit("/", 1)[1]

    (room,) = {play_now() for _ in range(5)}
    from_menu(page, "Abandon the game")
    button(page, "Yes, abandon the game").click()
    expect(button(page, "Start")).to_be_visible()
    assert play_now() == room
    view = server.connect(room).view
    assert (view["game_number"], len(view["players"])) == (2, 3)

    server.join(room, "Zoe", next_game=True).raise_for_status()
    other = play_now()
    assert other != room
    home.click()
    expect(page.get_by_role("navigation", name="Your turn").get_by_role("link")).to_contain_text([room])
    expect(listed).to_contain_text([friends.room, f"{other} as AnaWord Party with bots"])
    expect(listed).to_have_count(2)


def test_older_rooms_are_a_tap_away(server, devices):
    made = [server.post("/api/rooms", {"name": "Ana", "game": "party"}).json() for _ in range(6)]
    page = devices.open("/", kept={"seats": [{**seat, "name": "Ana"} for seat in made]})
    listed = page.get_by_role("navigation", name="Your rooms").get_by_role("link")
    expect(listed).to_have_count(5)
    button(page, "Older rooms").click()
    expect(listed).to_contain_text([seat["room"] for seat in made])
