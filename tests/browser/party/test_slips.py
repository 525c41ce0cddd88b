"""No slip of a finger costs a turn, and no reload costs a player's work."""

from playwright.sync_api import expect

from tests.browser.clock import advance, pause, resume
from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.party.pages import (
    begin,
    begin_in_teams,
    button,
    expect_row,
    field,
    guess,
    rows_of,
    tap,
    type_word,
    words_played,
)
from tests.browser.screens import check_screen, fits_without_scrolling


def guarded(devices, player, size=SMALL_PHONE):
    """A page that minds stray taps, and whose time moves only when the test says."""
    page = devices.seat(player, size, clock=True, tap_guard=True)
    pause(page)
    advance(page, 1)
    return page


def reload_guarded(page):
    resume(page)
    page.reload()
    expect(page.locator(".party")).to_be_visible()
    pause(page)
    advance(page, 1)


def test_two_teammates_who_press_enter_together_spend_one_row_and_the_later_keeps_the_letters(server, devices):
    table = begin_in_teams(server, [0, 1, 1])
    _, ben, cleo = table.players
    page = devices.seat(cleo, SMALL_PHONE)
    field(page).fill("stone")
    guess(table, ben, "CRANE")
    expect_row(page, 1, "CRANE", "--Y--")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("CRANE took row 1 first. STONE was not played.")
    expect(field(page)).to_have_value("STONE")
    assert words_played(ben) == ["CRANE"]
    assert fits_without_scrolling(page)
    page.keyboard.press("Enter")
    expect_row(page, 2, "STONE", "-YG--")

    # The same word, typed in full.
    expect(field(page)).to_have_value("")
    page.keyboard.type("moist")
    guess(table, ben, "MOIST")
    expect(field(page)).to_have_value("")
    page.keyboard.press("Enter")

    # The same word, half typed, with a reload between.
    page.keyboard.type("glo")
    guess(table, ben, "GLOAT")
    page.reload()
    expect(field(page)).to_have_value("GLO")
    page.keyboard.type("at\n")
    expect(page.get_by_role("alert")).to_have_text("GLOAT was played just before you, and took one row.")
    assert words_played(ben) == ["CRANE", "STONE", "MOIST", "GLOAT"]


def test_a_word_played_again_is_asked_about_each_time_and_a_double_enter_is_no_answer(server, devices):
    table = begin(server, 2)
    ben = table.players[1]
    guess(table, ben, "CRANE")
    page = guarded(devices, ben)
    for played in (1, 2):
        type_word(page, "crane")
        question = "CRANE is in row 1 already. Enter plays it again."
        expect(page.get_by_role("alert")).to_have_text(question)
        advance(page, 0.25)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text(question)
        assert words_played(ben) == ["CRANE"] * played
        advance(page, 1)
        page.keyboard.press("Enter")
        expect_row(page, played + 1, "CRANE", "--Y--")


def test_a_double_tap_does_not_skip_the_rare_word_warning_and_enter_sets_a_suggestion(server, devices):
    table = begin(server, 2, secret=None)
    page = guarded(devices, table.owner)
    field(page).fill("aglet")
    reload_guarded(page)
    expect(field(page)).to_have_value("AGLET")
    place = tap(button(page, "Set the secret"))
    expect(button(page, "Use it anyway")).to_be_visible()
    advance(page, 0.6)
    page.mouse.click(*place)
    expect(button(page, "Use it anyway")).to_have_attribute("aria-busy", "false")
    assert table.watcher.sync().play["phase"] == "secret"

    button(page, "Suggest").click()
    expect(field(page)).not_to_have_value("AGLET")
    suggested = field(page).input_value()
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name=f"Your secret: {suggested}")).to_be_visible()


def test_half_laid_tiles_are_kept_and_only_a_press_that_is_meant_sends_a_guess_back_bare(server, devices):
    table = begin(server, 4, review="host")
    ana, ben, cleo, dev = table.players
    for player, word in ((ben, "MUSIC"), (cleo, "CRATE"), (dev, "QUICK")):
        guess(table, player, word)
    host = guarded(devices, ana, LAPTOP)
    desk = host.get_by_role("region", name="Review")

    def turn_to(name):
        button(desk, name).click()
        advance(host, 1)

    turn_to("Cleo")
    host.keyboard.type("nny")
    turn_to("Dev")
    turn_to("Cleo")
    expect(button(desk, "A, yellow")).to_be_visible()
    reload_guarded(host)
    expect(button(desk, "A, yellow")).to_be_visible()
    button(desk, "T, no tile").click(click_count=2)

    place = tap(button(desk, "Send tiles"))
    expect_row(host, 1, "CRATE", "--YY-", "Board of Cleo")
    advance(host, 0.6)
    host.mouse.click(*place)
    expect(button(desk, "Send tiles")).to_have_attribute("aria-busy", "false")
    assert [rows_of(ana, side)[0]["state"] for side in (1, 3)] == ["pending", "pending"]

    advance(host, 1)
    host.keyboard.press("Enter")
    expect_row(host, 1, "MUSIC", "-----", "Board of Ben")
    advance(host, 0.6)
    host.keyboard.press("Enter")
    expect(button(desk, "Send tiles")).to_have_attribute("aria-busy", "false")
    assert rows_of(ana, 3)[0]["state"] == "pending"

    advance(host, 1)
    button(host, "Hide the secret").click()
    host.keyboard.press("Enter")
    expect_row(host, 1, "QUICK", "-----", "Board of Dev")
    expect(button(host, "Show the secret")).to_be_visible()


def test_hide_covers_refusals_verdicts_and_rows_through_a_reload_and_is_off_in_the_next_game(server, devices):
    table = begin(server, 2, secret=None, review="host")
    ana, ben = table.players
    host = devices.seat(ana, SMALL_PHONE)
    button(host, "Hide the secret").click()
    type_word(host, "books")
    expect(host.get_by_role("alert")).to_have_text("••••• is a plural")
    expect(host.locator(".word-cell").first).to_have_css("font-size", "0px")
    check_screen(host, "party-covered-refusal")

    table.move(ana, "secret", word="FLOAT")
    guess(table, ben, "GLOAT")
    table.move(ana, "review", side=1, tiles="-GGGG")
    guess(table, ben, "FLOAX")
    table.move(ana, "challenge", side=1)
    host.reload()
    expect(host.locator(".party-verdict")).to_have_text("Challenge upheld: ••••• is not in the dictionary.")
    expect(button(host, "Explain row 1")).to_have_count(0)
    button(host, "Show the secret").click()
    expect(button(host, "Explain row 1")).to_be_visible()

    button(host, "Hide the secret").click()
    table.move(ana, "abandon")
    table.move(ana, "start")
    expect(button(host, "Set the secret")).to_be_visible()
    expect(button(host, "Hide the secret")).to_be_visible()
    expect(field(host)).to_have_value("")
