"""Word Party on small screens, with long names, and under a translator."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE_ON_ITS_SIDE, SHORT_LAPTOP, SMALL_PHONE
from tests.browser.party.pages import begin, begin_in_teams, button, field, guess, prompt, type_word
from tests.browser.screens import check_screen, fits_without_scrolling

_ALIKE = ["Alexandra", "Alexander", "Christopher Robinson", "Christopher Robinsen"]

_CUT = """(names) => names.map((name) => name.firstChild)
  .filter((whole) => whole.scrollWidth > whole.clientWidth).map((whole) => whole.textContent)"""
_ENDINGS_IN_SIGHT = """(names) => names.map((name) =>
  (name.querySelector("[data-tail]")?.dataset.tail ?? name.textContent).slice(-2))"""
_TRANSLATABLE = """(root) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) if (walker.currentNode.parentElement.translate) texts.push(walker.currentNode.data);
  return texts.filter((text) => /\\b([A-Z]{5}|[B-Z]|Ana|Ben|Cleo)\\b/.test(text));
}"""


def expect_in_sight(page, *selectors):
    for width, height in (SMALL_PHONE, PHONE_ON_ITS_SIDE, SHORT_LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        for selector in selectors:
            expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)


def test_five_players_in_teams_have_what_they_need_in_sight_on_three_small_screens(server, devices):
    table = begin_in_teams(server, [0, 1, 1, 2, 3], secret=None, review="host", timer=90)
    ana, ben, _, dev, eve = table.players
    host, page = devices.seat(ana), devices.seat(ben)
    expect_in_sight(host, ".party-choosing > .party-slate", ".keyboard")
    expect_in_sight(page, ".party-awaiting")

    table.move(ana, "secret", word="FLOAT")
    for player in (dev, eve):
        guess(table, player, "CRATE")
    expect_in_sight(page, ".party-easel .party-slate", ".teammates", ".keyboard")
    expect_in_sight(host, ".party-secret", ".party-desk", ".party-place")

    guess(table, ben, "FLOAT")
    expect_in_sight(page, ".party-place")
    for side, player in ((2, dev), (3, eve)):
        table.move(ana, "review", side=side, tiles="--YY-")
        guess(table, player, "FLOAT")
    expect_in_sight(page, ".party-reveal", ".party-place", ".party-onward .button")

    table.move(ana, "next_round")
    expect_in_sight(page, ".party-choosing > .party-slate", ".teammates", ".keyboard")


def test_names_are_whole_where_there_is_room_and_still_differ_where_there_is_none(server, devices):
    table = begin(server, _ALIKE, review="host")
    for player in table.players[1:]:
        guess(table, player, "CRATE")
    tv, host = devices.tv(table.room), devices.seat(table.owner, SHORT_LAPTOP)
    for page, names, count in ((tv, ".party .name bdi", 7), (host, ".party-queue bdi", 3)):
        expect(page.locator(names)).to_have_count(count)
        page.evaluate("document.fonts.ready")
        assert page.locator(names).evaluate_all(_CUT) == []
    assert fits_without_scrolling(tv)

    host.set_viewport_size({"width": 320, "height": 568})
    expect(button(host, "Christopher Robinsen")).to_be_visible()
    for names in (".party-queue bdi", ".party-place h2 bdi"):
        assert host.locator(names).evaluate_all(_ENDINGS_IN_SIGHT) == ["er", "on", "en"]
    check_screen(host, "party-long-names")
    guesser = devices.seat(table.players[1], SMALL_PHONE)
    assert guesser.locator(".party-rival bdi").evaluate_all(_ENDINGS_IN_SIGHT) == ["on", "en"]


def test_a_translator_is_offered_no_letter_word_or_name(server, devices):
    table = begin(server, 3)
    ana, ben, cleo = table.players
    host, page = devices.seat(ana), devices.seat(ben)

    def expect_none(device):
        assert device.locator(".party, .party-result").evaluate(_TRANSLATABLE) == []

    guess(table, ben, "TOTAL")
    type_word(page, "qwert")
    expect(page.get_by_role("alert")).to_contain_text("QWERT")
    button(page, "Explain row 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("T is in the word only once")
    expect_none(page)
    expect(prompt(host)).to_have_text("Ben and Cleo are guessing")
    expect_none(host)

    for player in (ben, cleo):
        guess(table, player, "FLOAT")
    expect(prompt(host)).to_have_text("Round 1 is over. Ben hosts next.")
    expect_none(host)
    table.move(ana, "next_round")
    expect(field(page)).to_have_value("")
    expect(host.locator(".party-awaiting")).to_contain_text("FLOAT")
    expect_none(host)
    table.play_until()
    expect(page.locator(".party-winners")).to_be_visible()
    expect_none(page)
    expect_none(host)
