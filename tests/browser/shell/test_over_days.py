"""Slow rooms: Your turn, what was missed, and the way to the next game."""

from playwright.sync_api import expect

from tests.browser.devices import SHORT_LAPTOP, SMALL_PHONE
from tests.browser.screens import check_screen
from tests.players import plain_move
from tests.slow.steps import HOUR, SlowRoom

SIZES = [SMALL_PHONE, SHORT_LAPTOP]


def test_one_visit_goes_through_every_game_that_waits_and_shows_what_was_missed(server, devices):
    party = SlowRoom(server, "party", 2, host="computer")
    ben = party.people[1]
    for number in (1, 0):
        party.visit(number).do("give_up")
    party.visit(0).do("next_round")
    server.advance(HOUR)

    wordde = server.post("/api/rooms", {"name": "Ana", "game": "wordde", "settings": {"pace": "slow"}}).json()
    cleo = server.join(wordde["room"], "Cleo").json()
    server.join(wordde["room"], ben.name, person=ben.key).raise_for_status()
    others = [server.connect(wordde["room"], each["token"]) for each in (wordde, cleo)]
    others[0].do("start")
    for other in others:
        type_, fields = plain_move(other.sync().view)
        other.do(type_, **fields)

    page = devices.open("/", SMALL_PHONE, kept={"person": ben.key, "worddeBriefed": True})
    waiting = page.get_by_role("navigation", name="Your turn").get_by_role("link")
    expect(waiting).to_contain_text([party.name, wordde["room"]])
    check_screen(page, "your-turn", SIZES)

    waiting.first.click()
    away = page.get_by_role("dialog", name="While you were away")
    expect(away).to_contain_text("The word was")
    page.reload()
    expect(away).to_contain_text("Round 1")
    check_screen(page, "missed-reveal", SIZES)
    away.get_by_role("button", name="Carry on").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("button", name="Yes, give up").click()
    onward = page.get_by_role("link", name="Next game")
    expect(onward).to_be_visible()
    check_screen(page, "next-game", SIZES)
    assert party.visit(1).view["missed"] is None

    onward.click()
    expect(away.get_by_role("listitem")).to_have_count(2)
    check_screen(page, "missed-clues", SIZES)
    page.keyboard.press("Escape")
    page.keyboard.type(plain_move(_own_view(server, wordde["room"], page))[1]["word"])
    page.keyboard.press("Enter")
    expect(page.locator(".stage")).to_contain_text("Round 1 of 6")
    expect(away).to_have_count(0)


def _own_view(server, room, page):
    seats = page.evaluate("JSON.parse(localStorage['wordroom.seats'])")
    return server.connect(room, next(seat["token"] for seat in seats if seat["room"] == room)).view


def test_a_room_is_made_slow_from_the_start_and_turned_live_without_stand_ins(server, devices):
    page = devices.open("/", SMALL_PHONE)
    page.get_by_role("button", name="Create a room").first.click()
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("Play over days").check()
    check_screen(page, "new-slow-room", SIZES)
    page.get_by_role("button", name="Create room").click()
    expect(page.locator(".lobby")).to_contain_text("Over days")
    page.get_by_role("button", name="Room settings").click()
    expect(page.get_by_label("After 3 days")).to_be_checked()
    check_screen(page, "pace", SIZES)
    page.get_by_label("Play over days").click()
    page.get_by_label("Stand-ins").click()
    expect(page.locator(".lobby")).to_contain_text("No stand-ins")
