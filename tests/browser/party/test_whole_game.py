import re

from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.browser.devices import LAPTOP, SMALL_PHONE, TV, room_path
from tests.browser.party.pages import (
    announced,
    begin,
    button,
    expect_row,
    field,
    finish_animations,
    guess,
    prompt,
    row,
    tab_to,
    tap_word,
    totals,
    type_word,
)
from tests.browser.screens import check_screen, fits_without_scrolling
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import load_lexicon


def test_two_friends_play_from_the_home_page_to_the_final_scores_one_by_keyboard_alone(devices):
    ana = devices.open("/", SMALL_PHONE, clock=True)
    ana.get_by_role("region", name="Word Party").get_by_role("button", name="Create a room").click()
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("Room name (optional)").fill("friday")
    button(ana, "Create room").click()
    ana.get_by_text("More options").click()
    ana.get_by_label("First Host").select_option(label="Ana")

    ben = devices.open(room_path("friday"), LAPTOP, clock=True)
    tab_to(ben, ben.get_by_label("Your name"))
    ben.keyboard.type("Ben\n")
    expect(ben.get_by_label("First Host").locator(":checked")).to_have_text("Ana")
    expect(ben.get_by_label("First Host")).to_be_disabled()
    button(ana, "Start").click()

    expect(prompt(ben)).to_have_text("Ana is picking a secret word")
    tap_word(ana, "THOSE")
    type_word(ben, "geese")
    expect_row(ben, 1, "GEESE", "---GG")
    expect_row(ana, 1, "GEESE", "---GG", "Board of Ben")
    type_word(ben, "those")
    expect(prompt(ben)).to_have_text("Round 1 is over. You host next.")
    advance(ben, 1)
    tab_to(ben, button(ben, "Next round"))
    ben.keyboard.press("Enter")

    type_word(ben, "dread")
    for word in ("ADDED", "TREAD", "DREAD"):
        tap_word(ana, word)
    expect(ben.get_by_role("heading", name="You win!")).to_be_visible()
    expect(announced(ana)).to_contain_text(["Row 3: D", "The word was DREAD"])
    expect(ana.get_by_role("heading", name="Ben wins!")).to_be_visible()
    expect_row(ana, 1, "ADDED", "YY-YG")
    expect(totals(ana)).to_have_text(["3", "2"])
    check_screen(ben, "party-won")


def test_play_now_starts_with_the_person_guessing_and_runs_to_the_end(devices):
    page = devices.open("/", SMALL_PHONE, clock=True, reduced_motion="no-preference")
    page.get_by_role("region", name="Word Party").get_by_role("button", name="Play now").click()
    expect(prompt(page)).to_contain_text("Type your first guess")
    expect(page.locator(".party-rival")).to_have_count(2)
    assert fits_without_scrolling(page)
    # Plurals, so that none can be the secret.
    for word in ("BOOKS", "TREES", "LAMPS", "BIRDS", "CHINS", "DUCKS"):
        type_word(page, word)
    expect(prompt(page)).to_contain_text("Round 1 is over")
    finish_animations(page)
    advance(page, 1)
    expect(page.locator(".party-place.own").get_by_text("Missed: +7")).to_be_visible()
    for _ in range(2):
        button(page, "Next round").click()
        button(page, "Give up").click()
        button(page, "Yes, give up").click()
        expect(page.locator(".party-reveal")).to_be_visible()
        finish_animations(page)
        advance(page, 1)
    expect(page.locator(".party-result .own td:last-child")).to_have_text("21")


def test_the_host_is_warned_of_a_rare_word_and_can_keep_it_covered(server, devices):
    table = begin(server, 4, secret=None)
    host = devices.seat(table.owner, SMALL_PHONE)
    type_word(host, "books")
    expect(host.get_by_role("alert")).to_have_text("BOOKS is a plural")
    button(host, "Suggest").click()
    expect(field(host)).not_to_have_value("BOOKS")
    assert field(host).input_value() in load_lexicon().everyday
    field(host).fill("aglet")
    button(host, "Set the secret").click()
    expect(host.get_by_role("alert")).to_contain_text("rare word")
    assert table.watcher.sync().play["phase"] == "secret"
    assert fits_without_scrolling(host)
    check_screen(host, "party-choosing")

    button(host, "Use it anyway").click()
    expect(host.get_by_role("img", name="Your secret: AGLET")).to_be_visible()
    guess(table, table.players[1], "CRANE", "TABLE", "AGLET")
    guess(table, table.players[2], "MOIST", "PLANT")
    guess(table, table.players[3], "EAGLE")
    expect(host.locator(".party-left")).to_have_text([re.compile(r"^\d+ words? left$")] * 2)
    expect(host.locator(".party-left").last).to_be_in_viewport(ratio=1)
    check_screen(host, "party-hosting")

    button(host, "Hide the secret").click()
    expect(host.get_by_role("img", name="Your secret: hidden")).to_be_visible()
    sizes = host.locator(".party-cell b").evaluate_all("(all) => all.map((b) => getComputedStyle(b).fontSize)")
    assert set(sizes) == {"0px"}
    check_screen(host, "party-covered")


def test_a_watcher_and_the_tv_see_totals_but_no_letters_until_the_reveal(server, devices):
    table = begin(server, 4, secret=None, timer=90)
    _, ben, cleo, dev = table.players
    tv = devices.tv(table.room)
    expect(prompt(tv)).to_have_text("Ana is picking a secret word")
    check_screen(tv, "party-tv-awaiting", [TV])
    watcher = devices.watch(table.room, SMALL_PHONE)
    expect(prompt(watcher)).to_have_text("Ana is picking a secret word")
    check_screen(watcher, "party-awaiting")

    table.move(table.owner, "secret", word="FLOAT")
    guess(table, ben, "CRATE", "ALOFT", "FLOAT")
    guess(table, cleo, "MUSIC", "BALSA", "GLOAT")
    guess(table, dev, "STONE")
    for page in (tv, watcher):
        expect(row(page, 1, "Board of Dev").get_by_role("img")).to_have_accessible_name("1 green, 1 yellow")
        expect(prompt(page)).to_have_text("Cleo and Dev are guessing")
        expect(page.locator(".party-cell")).to_have_count(0)
    assert fits_without_scrolling(tv)
    check_screen(tv, "party-tv-race", [TV])
    check_screen(watcher, "party-watching")

    guess(table, cleo, "FLOAT")
    guess(table, dev, "ABOUT", "TROOP", "CLOUT", "BLOAT", "GLOAT")
    expect_row(tv, 2, "BALSA", "-YY--", "Board of Cleo")
    expect(totals(tv)).to_have_text(["0", "3", "4", "7"])
    assert fits_without_scrolling(tv)
    check_screen(tv, "party-tv-reveal", [TV])
    expect(button(watcher, "Next round")).to_have_count(0)

    player = devices.seat(cleo, SMALL_PHONE)
    link = player.get_by_role("link", name="Wiktionary")
    expect(link).to_have_attribute("href", "https://en.wiktionary.org/wiki/float#English")
    expect(button(player, "Next round")).to_be_in_viewport()
    check_screen(player, "party-reveal")

    table.play_until()
    expect(tv.get_by_role("heading", name="Ana wins!")).to_be_visible()
    assert fits_without_scrolling(tv)
    check_screen(tv, "party-tv-finished", [TV])


def test_the_rules_show_the_tiles_that_the_game_would_lay(devices):
    page = devices.open("/rules/party")
    rows = page.locator(".party-example .party-word")
    expect(rows).to_have_count(4)
    for example in rows.all():
        word = example.text_content()
        names = example.get_by_role("img").evaluate_all("(cells) => cells.map((cell) => cell.ariaLabel)")
        assert "".join({"g": "G", "y": "Y", "n": "-"}[name[3]] for name in names) == tiles_for(word, "FLOAT")
    check_screen(page, "party-rules")
