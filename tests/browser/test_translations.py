"""The page in its other languages, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.party.pages import button, type_word
from tests.browser.screens import check_screen, fits_without_scrolling

_CUT_OFF = """() => [...document.querySelectorAll("button, .button, h1, h2")]
  .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""


@pytest.mark.parametrize(
    ("browsers", "lang", "lesson", "task", "typed", "refusal", "played"),
    [
        ("es-MX", "es", "Jugar ya lección 1", "hay en NACER", "señor", "no está en el diccionario", "SEÑOR"),
        ("fr-CA", "fr", "Jouer leçon 1", "sont dans SUPER", "cœur", "n’est pas dans le dictionnaire", "COEUR"),
        ("pt-PT", "pt-BR", "Jogar lição 1", "estão em QUASE", "lição", "não está no dicionário", "LICAO"),
    ],
)
def test_a_reader_gets_their_browsers_language_and_plays_in_its_words(
    devices, browsers, lang, lesson, task, typed, refusal, played
):
    page = devices.open("/", SMALL_PHONE, locale=browsers)
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(button(page, lesson)).to_be_visible()
    check_screen(page, f"home-{lang}", [SMALL_PHONE])
    assert page.evaluate(_CUT_OFF) == []
    assert page.locator(".page-header").bounding_box()["height"] < 70

    button(page, lesson).click()
    expect(page.locator(".case-task")).to_contain_text(task)
    assert fits_without_scrolling(page)
    assert page.evaluate(_CUT_OFF) == []

    page.goto("/")
    page.locator(".puzzle-tile[data-game=party] button").click()
    type_word(page, typed)
    expect(page.locator(".party-row:not(.pending) .party-word").first).to_contain_text(played)
    type_word(page, "qqqqq")
    expect(page.locator(".stage")).to_contain_text(f"QQQQQ {refusal}")
    check_screen(page, f"daily-word-{lang}", [SMALL_PHONE])
    assert fits_without_scrolling(page)


def test_the_globe_changes_the_language_for_good_and_says_who_translated(devices):
    page = devices.open("/", SMALL_PHONE, locale="fr")
    button(page, "Langue").click()
    expect(page.get_by_role("dialog")).to_contain_text("par un modèle d’IA")
    button(page, "Português").click()
    expect(page.locator("h1")).to_have_text("Cinco letras, boa companhia.")
    page.goto("/rules/party")
    expect(page.locator(".prose")).to_contain_text("PRATO tem um só A")
