import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.shell.steps import button, guessing


@pytest.fixture
def table(server):
    return guessing(server, 3)


def expect_letters(page, letters):
    expect(page.locator(".word-cell.filled")).to_have_text(list(letters))


def words_played(table):
    return [row["word"] for row in table.players[1].sync().play["sides"][1]["rows"]]


def test_an_ime_and_its_autocorrect_give_each_letter_once_and_submit_nothing(table, devices):
    page = devices.seat(table.players[1])
    page.locator(".word-input input").focus()
    ime = page.context.new_cdp_session(page)
    for text in ("c", "cr", "cra", "cran", "cra"):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        expect_letters(page, text.upper())
    ime.send("Input.insertText", {"text": "Crâne "})
    expect_letters(page, "CRANE")
    page.keyboard.press("Backspace")
    expect_letters(page, "CRAN")
    assert words_played(table) == []


def test_every_key_is_on_the_smallest_screen_and_a_double_tap_types_twice(table, devices):
    page = devices.seat(table.players[1], SMALL_PHONE, has_touch=True, is_mobile=True)
    keys = page.locator(".key")
    expect(keys).to_have_count(28)
    for key in keys.all():
        expect(key).to_be_in_viewport(ratio=1)
    box = button(page, "L").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect_letters(page, "LL")
    expect(button(page, "L")).to_have_css("touch-action", "manipulation")


def test_a_refusal_keeps_the_letters_and_a_second_enter_does_nothing(table, devices):
    page = devices.seat(table.players[1])
    page.keyboard.type("cranx\n")
    expect(page.locator(".word-refusal")).to_contain_text("CRANX")
    expect_letters(page, "CRANX")
    page.keyboard.press("Backspace")
    page.keyboard.type("e\n\n")
    expect_letters(page, "")
    page.keyboard.press("Enter")
    expect(page.locator(".word-refusal .problem")).to_be_empty()
    assert words_played(table) == ["CRANE"]


def test_chat_never_types_into_the_board_and_anothers_move_disturbs_neither(table, devices):
    page = devices.seat(table.players[1], LAPTOP)
    page.keyboard.type("cr")
    message = page.get_by_label("Message", exact=True)
    message.press_sequentially("hello\nagain")
    table.move(table.players[2], "guess", word="HOUSE")
    expect(page.locator(".person.awaited")).to_have_count(1)
    expect(message).to_be_focused()
    expect(message).to_have_value("again")
    expect_letters(page, "CR")


def test_a_word_can_be_pasted_anywhere_on_the_page(table, devices):
    page = devices.seat(table.players[1], LAPTOP)
    message = page.get_by_label("Message", exact=True)
    message.fill(" cr-ane!")
    message.press("ControlOrMeta+A")
    message.press("ControlOrMeta+X")
    message.blur()
    page.keyboard.press("ControlOrMeta+V")
    expect_letters(page, "CRANE")
