import pytest
from playwright.sync_api import expect

from tests.browser.clock import advance, pause
from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.shell.steps import button, guessing, sheet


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
    assert button(page, "Enter").bounding_box()["x"] < box["x"] / 2 < button(page, "Delete").bounding_box()["x"]
    field = page.locator(".word-input input")
    expect(field).to_have_attribute("inputmode", "none")
    expect(field).to_have_attribute("autocorrect", "off")
    assert page.locator(".key, .word-cell, .name bdi").evaluate_all("(all) => all.every((each) => !each.translate)")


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


def test_other_alphabets_keys_type_what_the_server_would_read(table, devices):
    page = devices.seat(table.players[1], LAPTOP)
    keyboard = page.context.new_cdp_session(page)

    def press(*keys):
        for key, code in keys:
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "text": key})

    press(("æ", "Semicolon"))
    page.keyboard.type("gis")
    expect_letters(page, "AEGIS")
    page.keyboard.press("Enter")
    expect_letters(page, "")
    press(*((key, f"Key{latin}") for key, latin in zip("\u0441\u043a\u0444\u0442\u0443", "CRANE", strict=True)))
    expect_letters(page, "CRANE")
    assert words_played(table) == ["AEGIS"]


def test_enter_plays_the_word_after_a_click_and_presses_a_control_that_was_tabbed_to(table, devices):
    page = devices.seat(table.players[1], LAPTOP)
    menu = button(page, "Menu")
    page.keyboard.type("crane")
    menu.click()
    button(sheet(page), "Close").click()
    expect(menu).to_be_focused()
    page.keyboard.press("Enter")
    expect_letters(page, "")
    expect(sheet(page)).to_have_count(0)
    assert words_played(table) == ["CRANE"]

    menu.focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(sheet(page)).to_be_visible()


def test_enter_after_suggest_sets_that_word(server, devices):
    table = server.table("party", 2, start=True, first_host="s1")
    page = devices.seat(table.owner, LAPTOP)
    button(page, "Suggest").click()
    cells = page.locator(".word-cell.filled")
    expect(cells).to_have_count(5)
    word = "".join(cells.all_text_contents())
    page.keyboard.press("Enter")
    table.owner.until(lambda: table.owner.view["play"]["secret"] == word)


def test_a_double_enter_does_not_skip_a_warning(server, devices):
    table = server.table("party", 2, start=True, first_host="s1")
    page = devices.seat(table.owner, clock=True, tap_guard=True)
    pause(page)
    page.keyboard.type("umiak\n")
    expect(page.locator(".word-refusal")).to_contain_text("rare")
    advance(page, 0.6)
    page.keyboard.press("Enter")
    expect(page.locator(".word-refusal")).to_contain_text("rare")
    assert table.owner.sync().view["play"]["secret"] is None
    advance(page, 0.3)
    page.keyboard.press("Enter")
    table.owner.until(lambda: table.owner.view["play"]["secret"] == "UMIAK")


def test_letters_outlast_a_reload_and_a_word_sent_offline_is_played_once(table, devices, relay):
    page = devices.seat(table.players[1], via=relay)
    page.keyboard.type("cra")
    page.reload()
    expect_letters(page, "CRA")
    relay.stall()
    page.keyboard.type("ne\n")
    expect(page.locator(".word-cell.pending")).to_have_count(5)
    relay.mend()
    page.reload()
    table.players[1].until(lambda: table.players[1].view["play"]["sides"][1]["rows"])
    expect(page.locator(".word-input")).to_be_visible()
    expect_letters(page, "")
    assert words_played(table) == ["CRANE"]
    page.wait_for_function("() => !sessionStorage['wordroom.drafts'] && !sessionStorage['wordroom.moves']")


def test_letters_typed_between_the_view_of_a_guess_and_its_ack_are_kept(table, devices):
    held = []

    def hold_acks(socket):
        def pass_on(frame):
            if '"type":"ack"' in frame:
                held.append(lambda: socket.send(frame))
            else:
                socket.send(frame)

        socket.connect_to_server().on_message(pass_on)

    page = devices.seat(table.players[1], LAPTOP, before=lambda page: page.route_web_socket("**/socket", hold_acks))
    page.keyboard.type("crane\n")
    expect(page.get_by_role("button", name="Explain row 1")).to_be_attached()
    page.keyboard.type("mo")
    expect_letters(page, "MO")
    held.pop()()
    page.keyboard.type("ist\n")
    expect(page.get_by_role("button", name="Explain row 2")).to_be_attached()
    assert words_played(table) == ["CRANE", "MOIST"]
