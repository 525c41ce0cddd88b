from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.party.pages import (
    announced,
    begin,
    button,
    expect_row,
    field,
    guess,
    prompt,
    row,
    type_word,
    words_played,
)
from tests.browser.screens import check_screen, fits_without_scrolling

# The page says an empty text at the first tap, which lets an iPhone speak later.
_RECORD_SPEECH = "window.spoken = []; speechSynthesis.speak = ({ text }) => text && spoken.push(text)"
_BALSA_ALOUD = "BALSA. B, no tile. A, yellow. L, yellow. S, no tile. A, no tile"


def test_the_smallest_phone_shows_board_keys_and_rivals_and_a_double_tap_types_twice(server, devices):
    table = begin(server, 4)
    _, ben, cleo, dev = table.players
    guess(table, ben, "CRATE", "BALSA", "ALOFT")
    guess(table, cleo, "MUSIC", "GLOAT", "FLOAT")
    guess(table, dev, "STONE")
    page = devices.seat(ben, SMALL_PHONE, has_touch=True, is_mobile=True)

    rival = page.get_by_role("list", name="Totals for Cleo").get_by_role("img")
    for number, name in enumerate(["0 green, 0 yellow", "4 green, 0 yellow", "found it"]):
        expect(rival.nth(number)).to_have_accessible_name(name)
    assert fits_without_scrolling(page)
    corners = page.locator(".key, .party-rival, .party-row").evaluate_all(
        "(parts) => parts.map((part) => part.getBoundingClientRect())"
    )
    assert len(corners) == 28 + 2 + 6
    assert page.locator(".party-cell").first.bounding_box()["width"] >= 36
    assert all(box["left"] >= 0 and box["right"] <= 320 and box["bottom"] <= 568 for box in corners)

    key = page.locator(".key[data-key=L]").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(key["x"] + 10, key["y"] + 10)
    expect(field(page)).to_have_value("LL")
    assert page.evaluate("visualViewport.scale") == 1
    check_screen(page, "party-guessing")

    guess(table, ben, "FLOAT")
    expect(prompt(page)).to_have_text("Found in 4! Dev is guessing")
    expect_row(page, 1, "STONE", "-YG--", "Board of Dev")
    check_screen(page, "party-solved")


def test_a_tap_explains_the_bare_second_letter_and_each_result_is_said_once(server, devices):
    table = begin(server)
    page = devices.seat(
        table.players[1], kept={"speakRows": True}, before=lambda blank: blank.add_init_script(_RECORD_SPEECH)
    )
    type_word(page, "balsa")
    expect_row(page, 1, "BALSA", "-YY--")
    guess(table, table.players[2], "GLOAT")
    expect(announced(page).filter(has_text="row 1")).to_have_text(
        [f"Row 1: {_BALSA_ALOUD}", "Cleo, row 1: 4 green, 0 yellow"]
    )

    last_cell = row(page, 1).locator(".party-cell").last.bounding_box()
    page.mouse.click(last_cell["x"] + 10, last_cell["y"] + 10)
    meanings = page.get_by_role("dialog", name="Row 1: BALSA").get_by_role("listitem")
    expect(meanings.nth(4)).to_contain_text("A is in the word only once, and another A in this row has the tile.")
    expect(meanings.nth(3)).to_contain_text("Not in the word.")
    button(page, "Read it out").click()
    assert page.evaluate("spoken") == [f"Row 1: {_BALSA_ALOUD}", _BALSA_ALOUD]
    check_screen(page, "party-explained")


def test_a_letter_with_a_tile_on_one_copy_is_not_crossed_off_and_shapes_tell_tiles_apart(server, devices):
    table = begin(server, 2, secret="SHAKE")
    guess(table, table.players[1], "SHOWS", "SPEAK")
    page = devices.seat(table.players[1], kept={"underlineGreens": True, "colourBlind": True})
    for name in ("S, green", "K, yellow", "W, not in the word", "Q"):
        expect(button(page, name)).to_be_visible()
    expect(page.locator(".party-tile.green").first).to_have_css("border-radius", "10%")
    expect(page.locator(".party-tile.yellow").first).to_have_css("border-radius", "50%")
    underlined = (
        row(page, 2)
        .locator(".party-cell")
        .evaluate_all("(cells) => cells.map((cell) => getComputedStyle(cell, '::after').borderTopStyle === 'solid')")
    )
    assert underlined == [True, False, False, False, False]
    check_screen(page, "party-colour-blind")

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    check_screen(page, "party-doubled-text")


def test_an_ime_and_autocorrect_write_each_letter_once_and_submit_nothing(server, devices):
    table = begin(server)
    page = devices.seat(table.players[1])
    cells = page.locator(".word-cell")
    field(page).focus()
    ime = page.context.new_cdp_session(page)
    for text in ("c", "cr", "cra", "cr", "crn"):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        expect(cells).to_have_text([*text.upper(), *[""] * (5 - len(text))])
    ime.send("Input.insertText", {"text": "Crane "})
    expect(cells).to_have_text(list("CRANE"))
    page.evaluate("document.execCommand('delete')")
    expect(cells).to_have_text([*"CRAN", ""])
    assert words_played(table.players[1]) == []


def test_letters_and_focus_outlast_chat_a_rivals_move_and_a_refusal_and_two_enters_play_once(server, devices):
    table = begin(server)
    _, ben, cleo = table.players
    page = devices.seat(ben, LAPTOP)
    page.get_by_role("textbox", name="Message").click()
    page.keyboard.type("hello\n")
    assert cleo.next("chat")["text"] == "hello"
    expect(field(page)).to_have_value("")

    field(page).click()
    page.keyboard.type("cra")
    guess(table, cleo, "STONE")
    expect(page.get_by_role("img", name="1 green, 1 yellow")).to_be_visible()
    page.keyboard.type("nx\n")
    expect(page.get_by_role("alert")).to_have_text("CRANX is not in the dictionary")
    expect(field(page)).to_have_value("CRANX")
    expect(field(page)).to_be_focused()

    page.keyboard.press("Backspace")
    page.keyboard.type("e\n\n")
    expect_row(page, 1, "CRANE", "--Y--")
    expect(field(page)).to_have_value("")
    expect(field(page)).to_be_focused()
    assert words_played(ben) == ["CRANE"]
