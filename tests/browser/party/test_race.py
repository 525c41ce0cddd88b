"""Word Party as a race: for one, for two and for forty."""

from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.browser.devices import PHONE, SHORT_LAPTOP, SMALL_PHONE, TV
from tests.browser.party.pages import (
    announced,
    begin,
    begin_race,
    button,
    expect_row,
    field,
    guess,
    prompt,
    totals,
    type_word,
    words_played,
)
from tests.browser.screens import check_screen, fits_without_scrolling

PROJECTOR = (1024, 768)


def test_two_race_in_hard_mode_one_gives_up_and_the_meaning_comes_if_it_can(server, devices):
    table = begin_race(server, 2, rounds=2, hard=True)
    ana, ben = table.players
    page = devices.seat(ben, SMALL_PHONE)
    guess(table, ana, "BEARD")
    expect(page.get_by_role("list", name="Totals for Ana").get_by_role("img")).to_have_accessible_name(
        "2 green, 2 yellow"
    )
    type_word(page, "train")
    expect(prompt(page)).to_contain_text("Hard mode")
    type_word(page, "moist")
    expect(page.get_by_role("alert")).to_have_text("Hard mode: the guess must use A")
    assert words_played(ben) == ["TRAIN"]
    assert fits_without_scrolling(page)

    button(page, "Give up").click()
    button(page, "Keep guessing").click()
    expect(field(page)).to_have_value("MOIST")
    button(page, "Give up").click()
    expect(page.get_by_role("dialog")).to_contain_text("7 points")
    button(page, "Yes, give up").click()
    expect(prompt(page)).to_have_text("You gave up. Ana is guessing")
    expect(button(page, "End round")).to_have_count(0)

    page.route("**/api/words", lambda route: route.abort())
    with page.expect_request("**/api/words"):
        guess(table, ana, "BAKED")
    expect(page.get_by_role("heading", name="The word was")).to_be_visible()
    expect(totals(page)).to_have_text(["2", "7"])
    expect(page.locator(".party-meaning, .toast")).to_have_count(0)

    page.unroute("**/api/words")
    button(page, "Next round").click()
    type_word(page, "baked")
    guess(table, ana, "BAKED")
    expect(page.locator(".party-meaning")).to_contain_text("From BAKE: ")
    expect(page.locator(".party-winners h2")).to_have_text("Ana wins!")


def test_the_ways_to_play_and_a_family_on_one_board_with_its_letters_on_the_tv(server, devices):
    table = server.table("party", 3)
    ana, ben, _ = table.players
    page = devices.seat(ana)
    expect(page.get_by_role("radio", name="Take turns")).to_be_checked()
    expect(page.locator(".party-options").get_by_role("switch")).to_have_count(0)
    for way, options in (
        ("Spelling list", {"host": "computer", "secrets": "list"}),
        ("One Host", {"host": "fixed", "secrets": "any"}),
        ("Race", {"host": "computer", "teams": False}),
        ("Together", {"host": "computer", "teams": True}),
    ):
        page.get_by_role("radio", name=way, exact=True).click()
        ana.until(lambda options=options: options.items() <= ana.view["options"].items())
        expect(page.locator(".party-ways")).to_have_attribute("aria-busy", "false")
        expect(page.get_by_role("radio", name=way, exact=True)).to_be_checked()
        expect(page.get_by_text("Word list", exact=True)).to_be_visible(visible=way == "Spelling list")

    server.join(table.room, "Latecomer").raise_for_status()
    expect(page.get_by_role("radio", name="Race", exact=True)).to_be_checked()
    page.get_by_role("radio", name="Together").click()
    ana.until(lambda: [player["team"] for player in ana.view["players"]] == [0] * 4)
    table.move(ana, "set_words", text="BAKED")
    table.move(ana, "configure", options={"secrets": "list", "rounds": 1})
    table.move(ana, "start")
    assert [len(side["seats"]) for side in table.play["sides"]] == [4]
    tv = devices.tv(table.room)
    guess(table, ben, "BEARD")
    expect_row(tv, 1, "BEARD", "GYY-G", "Board of Foxes")
    expect(tv.get_by_role("group", name="The letters so far").get_by_label("R, not in the word")).to_be_visible()
    assert fits_without_scrolling(tv)
    guess(table, ana, "BAKED")
    expect(tv.locator(".party-winners h2")).to_have_text("Foxes found the word")
    expect(page.locator(".party-winners h2")).to_have_text("You found the word")
    expect(tv.locator(".party-meaning")).to_be_visible()
    assert fits_without_scrolling(tv)


def test_forty_race_on_a_phone_and_on_a_tv_that_never_shows_up_the_last(server, devices):
    names = ["Ana", "Ben", *(f"Wilhelmina Okonkwo{number}" for number in range(37)), "Zed"]
    table = begin_race(server, names, rounds=2)
    ana, ben, *crowd, zed = table.players
    guess(table, zed, "BEARD")
    page, tv = devices.seat(ben, SMALL_PHONE, clock=True), devices.tv(table.room)
    guess(table, ana, "BAKED")
    others = page.get_by_role("list", name="How the others are doing").get_by_role("img")
    expect(others.first).to_have_accessible_name("Row 1: 1 found it, 37 guessing")
    expect(announced(page).last).to_have_text("Ana found it first, in 1 row")
    assert fits_without_scrolling(page)
    check_screen(page, "party-crowd-guessing")

    boards = tv.get_by_role("list", name="Every board").locator("li")
    expect(boards).to_have_count(40)
    expect(boards.last).to_contain_text("Zed, row 1: 2 green, 2 yellow")
    for width, height in (PROJECTOR, TV):
        tv.set_viewport_size({"width": width, "height": height})
        expect(boards.first).to_be_in_viewport(ratio=1)
        expect(boards.last).to_be_in_viewport(ratio=1)
    check_screen(tv, "party-crowd-tv", [TV, PROJECTOR])

    page.goto("about:blank")
    guess(table, ben, "TRAIN", "BAKED")
    for player in crowd:
        player.do("guess", word="BAKED")
    expect(tv.get_by_role("status")).to_have_text("39 of 40 have found it")
    expect(tv.locator(".stage")).not_to_contain_text("Zed")

    table.move(ana, "end_round")
    expect(tv.locator(".party-meaning")).to_be_visible()
    expect(tv.locator(".party-tally .sr-only").first).to_have_text("Row 1: 38")
    expect(tv.get_by_role("list", name="Standings").locator("li")).to_have_count(8)
    expect(tv.get_by_text("30 more have 1 point")).to_be_visible()
    expect(tv.locator(".stage")).not_to_contain_text("Zed")
    assert fits_without_scrolling(tv)
    check_screen(tv, "party-crowd-tv-reveal", [TV, PROJECTOR])

    page.go_back()
    expect(prompt(page)).to_have_text("The room’s owner ended round 1. You are 39th of 40.")
    expect(button(page, "Next round")).to_have_count(0)
    lines = page.get_by_role("list", name="Standings").locator("li")
    expect(lines).to_have_count(6)
    expect(lines.last).to_contain_text("Ben")
    check_screen(page, "party-crowd-reveal")
    button(page, "Show all 40").click()
    expect(lines.last).to_contain_text("Zed")
    advance(page, 12)
    button(page, "Next round").click()
    expect(prompt(page)).to_contain_text("Type your first guess")


def test_a_fixed_host_reviews_a_crowd_opens_a_board_and_ends_the_round(server, devices):
    table = begin(server, 7, host="fixed", rounds=1, review="host")
    ana, ben, *others = table.players
    host = devices.seat(ana, PHONE)
    for player in (ben, *others[:4]):
        guess(table, player, "CRATE")
    expect(host.locator(".party-queue > *")).to_have_count(4)
    button(host, "Send tiles").click()
    button(host, "Correct row 1 for Ben").click()
    button(host, "Ben, row 1: 0 green, 2 yellow").click()
    expect_row(host, 1, "CRATE", "--YY-", "Board of Ben")
    host.keyboard.press("Escape")
    check_screen(host, "party-crowd-host", [SMALL_PHONE, PHONE, SHORT_LAPTOP])
    button(host, "Hide the secret").click()
    expect(host.locator(".party-wall")).not_to_contain_text("CRATE")

    guess(table, ben, "FLOAT")
    button(host, "End round").click()
    expect(host.get_by_role("dialog")).to_contain_text("5 boards are still in play")
    button(host, "Yes, end the round").click()
    expect(host.locator(".party-winners h2")).to_have_text("Ben wins!")
    button(host, "Show all 6").click()
    expect(host.get_by_role("list", name="Standings")).not_to_contain_text("Ana")
    button(host, "See every board").click()
    expect(button(host, "Ben: found in 2")).to_be_visible()
