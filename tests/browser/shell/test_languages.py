"""An English page in rooms of other languages."""

import re

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.screens import check_screen
from tests.browser.test_fonts import faces_of


def typed(page):
    return page.locator(".word-input input")


def test_the_owner_picks_a_language_and_its_letters_are_typed_and_revealed(server, devices):
    table = server.table("party", 2)
    table.move(table.owner, "configure", options={"first_host": table.players[1].seat})
    host = table.players[1]
    page = devices.seat(table.owner, SMALL_PHONE)
    page.get_by_role("button", name=re.compile("settings", re.IGNORECASE)).click()
    page.get_by_role("radio", name="Español").click()
    expect(page.locator(".room-title")).to_contain_text("Español")
    check_screen(page, "room-language")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Words in Spanish")).to_be_visible()
    table.move(table.owner, "start")
    table.move(host, "secret", word="árbol")

    page.locator("[data-key=Ñ]").click()
    expect(typed(page)).to_have_value("Ñ")
    page.keyboard.press("Backspace")
    page.keyboard.type("se")
    # A dead key, pressed while the focus is elsewhere, and what a Mac then sends.
    typed(page).blur()
    tools = page.context.new_cdp_session(page)
    tools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead", "code": "KeyN"})
    tools.send("Input.imeSetComposition", {"text": "˜", "selectionStart": 1, "selectionEnd": 1})
    tools.send("Input.insertText", {"text": "ñ"})
    page.keyboard.insert_text("o\u0301r")
    expect(typed(page)).to_have_value("SEÑOR")
    assert faces_of(page, ".word-cell:nth-of-type(3)") == faces_of(page, ".word-cell")
    page.keyboard.press("Enter")
    expect(typed(page)).to_have_value("")
    page.keyboard.type("arbol\n")
    expect(page.get_by_role("img", name="ÁRBOL")).to_have_attribute("lang", "es")
    expect(page.locator(".party-look-up a")).to_have_attribute("href", "https://en.wiktionary.org/wiki/árbol#Spanish")


def test_a_link_to_a_daily_puzzle_keeps_its_language(devices):
    page = devices.open("/daily/party/fr", SMALL_PHONE)
    expect(page.locator(".eyebrow")).to_contain_text("Français")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("[data-key]").first).to_have_text("A")
    expect(page).to_have_url(re.compile(r"/daily/party/[\d-]{10}/fr$"))
    typed(page).fill("cœur")
    expect(typed(page)).to_have_value("COEUR")

    page.goto("/")
    tile = page.locator(".puzzle-tile[data-game=party]")
    expect(tile).to_contain_text("Play")
    page.get_by_role("button", name="Past days").click()
    page.get_by_role("radio", name="Français").click()
    page.reload()
    expect(tile).to_contain_text("Carry on")
