"""A short game of each kind in the engines that tests/browser does not drive."""

import pytest
from selenium.webdriver import Keys

from tests.browser.client import built_client
from tests.browser.party.pages import begin
from tests.browser.wordde.pages import BRIEFED, rogues_of
from tests.engines.browsers import ENGINES, launch
from tests.engines.page import Page
from tests.harness import Server
from tests.players import unused_clue


@pytest.fixture(scope="module", params=ENGINES)
def page(request, tmp_path_factory):
    with launch(request.param, tmp_path_factory.mktemp("home")) as driver:
        yield Page(driver, request.param)


@pytest.fixture
def server(tmp_path, page, request):
    with Server(tmp_path / "rooms.db", client_folder=built_client()) as running:
        yield running
        page.photograph(request.node.originalname)
        page.leave()


def expect_in_reach(page, selector, count, least):
    """So many of these are on the screen at once, each at least so many pixels each way."""

    def in_reach():
        boxes = page.boxes(selector)
        return sum(box["on_screen"] and min(box["width"], box["height"]) >= least for box in boxes) >= count

    page.until(in_reach, f"{count} of {selector} at {least} px")


def tap_word(page, word):
    for letter in word:
        page.click(f".key[data-key={letter}]")
    page.click(".key.enter")


def test_word_party_from_the_first_guess_to_the_games_own_page(server, page):
    table = begin(server, 2, secret="FLOAT")
    page.resize(500, 700)
    page.sit(server, table.players[1])
    expect_in_reach(page, ".key", 28, least=24)
    tap_word(page, "FAULT")
    expect_in_reach(page, ".party-cell .party-tile.green", 2, least=36)
    expect_in_reach(page, ".party-cell .party-tile.yellow", 2, least=36)
    green, yellow = (page.find(f".party-tile.{colour}") for colour in ("green", "yellow"))
    paints = [
        [tile.value_of_css_property(f"background-{part}") for part in ("color", "image")] for tile in (green, yellow)
    ]
    assert paints[0] != paints[1]
    page.photograph("party")

    page.click("header button[aria-label=Menu]")
    expect_in_reach(page, "dialog[open]", 1, least=200)
    page.photograph("sheet")
    page.click("dialog[open] button[aria-label=Close]")
    page.until(lambda: not page.all("dialog"), "the room again")

    page.type(f"float{Keys.ENTER}")
    table.watcher.until(lambda: table.play["phase"] == "round_over")
    table.play_until("finished")
    page.click(".stage a[href^='g/']")
    page.find("main h1", "share the win")


def test_wordde_from_the_opening_clue_to_the_final_scores(server, page):
    table = server.table("wordde", 3, start=True)
    me = table.at(table.play["first"])
    page.resize(1366, 657)
    page.sit(server, me, **BRIEFED)
    expect_in_reach(page, ".key", 28, least=20)
    word = unused_clue(me.play, me.play["hand"])
    tap_word(page, word)
    table.watcher.until(lambda: table.play["clues"])
    assert table.play["clues"][0]["word"] == word
    for player in table.players:
        player.sync()

    page.leave()  # drawing every move on the way would only take time
    table.play_until("answering", 6)
    for rival in table.players:
        if rival is not me:
            table.move(rival, "answer", rogues=me.play["hand"][:3])
    page.sit(server, me, **BRIEFED)
    for letter in rogues_of(table):
        page.click(f"[aria-label='Your answer'] [data-letter={letter}]")
    expect_in_reach(page, "[aria-label='Clue board'] button[aria-label*=':']", 26, least=18)
    page.photograph("wordde")
    page.click(".stage button", "Seal my answer")
    page.click("dialog[open] button", "Seal anyway")  # no agent is named
    table.watcher.until(lambda: table.play["phase"] == "finished")
    page.find("[aria-label='Final scores']")
