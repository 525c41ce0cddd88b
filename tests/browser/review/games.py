"""Finished games worth looking back on, and ways round their page."""

import re

from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tests.players import plain_move
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import load_lexicon

ODD_NAMES = ["<b>Zoë</b> $& (1)", "שרה", "W" * 20, "👩‍👩‍👧 Mum", "Ben"]


def fitting_word(rows):
    words = (word for word in ["TRAIN", *sorted(load_lexicon().everyday), *sorted(load_lexicon().secrets)])
    return next(word for word in words if all(tiles_for(row["word"], word) == row["tiles"] for row in rows))


def against_bots(server, game, levels):
    """Ana plays a whole game against bots. In Word Party a bot hosts first, and she guesses words that fit."""
    table = server.table(game, 1)
    ana = table.owner
    for level in levels:
        table.move(ana, "add_bot", level=level)
    if game == "party":
        table.move(ana, "configure", options={"first_host": ana.view["players"][1]["seat"]})
    table.move(ana, "start")

    def needs_ana():
        awaited = any(ana.seat in wait["seats"] for wait in ana.view["waiting"])
        return awaited or ana.play["phase"] in ("round_over", "finished")

    while ana.until(needs_ana) and ana.play["phase"] != "finished":
        match ana.play["phase"]:
            case "round_over":
                table.move(ana, "next_round")
            case "guessing":
                table.move(ana, "guess", word=fitting_word(ana.play["sides"][ana.play["side"]]["rows"]))
            case _:
                type_, fields = plain_move(ana.view)
                table.move(ana, type_, **fields)
    return table


def eventful_party(server):
    """Three sides under Host review and a clock. The first round has a challenge, a slip put right and a forfeit."""
    table = server.table("party", ODD_NAMES[:3], start=True, review="host", timer=60, first_host="s1")
    host, first, second = (table.side(index) for index in range(3))
    table.move(host, "secret", word="HOUSE")
    table.move(first, "guess", word="QXZJV")
    table.move(host, "challenge", side=1)
    table.move(first, "guess", word="MOUSE")
    table.move(host, "review", side=1, tiles="-GG--")
    table.move(first, "guess", word="COUNT")
    table.move(host, "review", side=1, tiles="-GG--")
    table.move(host, "correct", side=1, row=0)
    table.move(first, "guess", word="HOUSE")
    server.advance(61)
    second.until(lambda: second.play["sides"][2]["rows"])
    table.move(second, "guess", word="HOUSE")
    table.play_until("finished")
    return table


def game_path(table):
    return f"/g/{table.owner.view['game_id']}"


def fetched(server, table, part=""):
    return server.get(f"/api/games/{table.owner.view['game_id']}{part}").json()


def report_of(server, table):
    """The analysis, worked out to its end so that no page has to poll for it."""
    while (report := fetched(server, table, "/analysis")["report"]) is None:
        server.until_nothing_thinks()
    return report


def analysed(page):
    expect(page.get_by_role("heading", name="How the figures are worked out")).to_be_visible()
    return page


def open_analysed(server, devices, table, *size, **settings):
    report_of(server, table)
    return analysed(devices.open(game_path(table), *size, **settings))


def from_the_final_screen(server, devices, table, *size):
    report_of(server, table)
    page = devices.seat(table.owner, *size)
    page.locator(f"a.button[href='{game_path(table)[1:]}']").click()
    return analysed(page)


# The text that a browser's translator would be handed.
_TRANSLATABLE = """() => {
  const texts = document.createTreeWalker(document.querySelector(".after"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) if (texts.currentNode.parentElement.translate) found.push(texts.currentNode.data);
  return found.join(" ");
}"""


def check_untranslated(page, names):
    """No name, word or letter is left for a translator. A sentence may still begin with "A"."""
    text = page.evaluate(_TRANSLATABLE)
    assert "The big moments" in text
    assert [name for name in names if name in text] == []
    assert re.findall(r"\b(?:[A-Z]{2,}|[B-Z])\b", text) == []


def check_page(page, name):
    # Anywhere else, the replay's controls would be photographed stuck over its boards.
    page.evaluate("scrollTo(0, 0)")
    check_screen(page, name)


_NOTE_WHAT_IS_COPIED = """addEventListener("copy", ({ target }) => {
  window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
})"""


def copied_summary(page):
    page.evaluate(_NOTE_WHAT_IS_COPIED)
    page.get_by_role("button", name="Share the result").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    return page.evaluate("copied")


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")


# One round trip for a whole replay, rather than several for each step.
_WALK = """async (replay) => {
  const next = replay.querySelector("[aria-label='Next step']");
  const steps = [];
  for (;;) {
    const labels = [...replay.querySelectorAll(".after-scene [aria-label]")].map((part) => part.ariaLabel);
    const scene = replay.querySelector(".after-scene").textContent.replace(/\\s/g, "");
    steps.push({ caption: replay.querySelector("[role=status]").textContent, scene, labels });
    if (next.ariaDisabled === "true") return steps;
    next.click();
    await new Promise((drawn) => setTimeout(drawn));
  }
}"""


class Replay:
    def __init__(self, page):
        self.region = page.get_by_role("region", name="Replay")
        self.caption = self.region.get_by_role("status")
        self.slider = self.region.get_by_role("slider")

    def show(self, seat=""):
        self.region.get_by_role("combobox").select_option(seat)
        expect(self.caption).not_to_be_empty()

    def walk(self, seat=""):
        """Every step's caption, the text of its scene and the labels in it, as this seat saw them."""
        self.show(seat)
        self.slider.press("Home")
        return self.region.evaluate(_WALK)

    def captions(self, seat=""):
        return [step["caption"].replace("\u2068", "").replace("\u2069", "") for step in self.walk(seat)]
