import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE, TV
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import asking, button, group, next_clue, prompt, rogues_of, stage

LONG_NAMES = ["Wolfgang Wilhelmsson", "مريم", "<b>x</b>", "Bartholomew", "Eli"]


def clipped(page):
    """The clues that spill out of their folder or off the screen."""
    return page.locator(".wordde-clue").evaluate_all(
        """(clues) => clues.filter((clue) => {
          const [own, paper] = [clue, clue.closest(".wordde-paper")].map((part) => part.getBoundingClientRect());
          return own.bottom > Math.min(paper.bottom, innerHeight) || clue.scrollWidth > clue.clientWidth + 2;
        }).map((clue) => clue.textContent)"""
    )


def test_the_tv_and_a_watcher_follow_five_players_to_a_shared_win(server, devices):
    table = server.table("wordde", LONG_NAMES, start=True)
    table.play_until("answering", 6)
    tv, watcher = devices.tv(table.room), devices.watch(table.room, SMALL_PHONE)
    for page, name in ((tv, "wordde-tv"), (watcher, "wordde-watching")):
        expect(group(page, "Player board").get_by_role("listitem")).to_have_count(35)
        expect(page.get_by_role("img", name="3 of 3 spares revealed")).to_be_visible()
        expect(page.get_by_role("img", name="Your agents")).to_have_count(0)
        check_screen(page, name, **({"sizes": [TV]} if page is tv else {}))
    assert not clipped(tv)

    rogues = rogues_of(table)
    for player in table.players:
        table.move(player, "answer", rogues=rogues if player in table.players[3:] else table.owner.play["hand"][:3])
    for page in (tv, watcher):
        expect(page.get_by_role("heading", name="Bartholomew and Eli share the win!")).to_be_visible()
        expect(page.get_by_role("img", name=", ".join(rogues), exact=True)).to_be_visible()
    assert fits_without_scrolling(tv)
    check_screen(tv, "wordde-tv-result", [TV])
    check_screen(watcher, "wordde-shared-win")


def test_the_tv_fits_a_game_in_which_everyone_questions_one_player(server, devices):
    table, (victim, other, *_) = asking(server, 5)
    while table.play["round"] < 6:
        player = table.at(table.play["waiting"][0])
        if table.play["phase"] == "answering":
            table.step()
        else:
            table.move(player, "ask", target=(other if player is victim else victim).seat, word=next_clue(player))
    tv = devices.tv(table.room)
    expect(group(tv, "Player board").get_by_role("listitem")).to_have_count(30)
    assert not clipped(tv)


@pytest.mark.parametrize(("players", "size"), [(3, LAPTOP), (5, (1280, 720))])
def test_a_laptop_shows_both_boards_and_the_keyboard_together(server, devices, players, size):
    _, (me, *_) = asking(server, players, round_=5, assist="facts")
    page = devices.seat(me, size)
    expect(page.locator(".proven-no").first).to_be_attached()
    for part in ("Player board", "Clue board", "Keyboard"):
        expect(group(page, part)).to_be_in_viewport(ratio=0.99)
    check_screen(page, f"wordde-laptop-{players}")


def test_text_can_be_doubled_on_the_smallest_phone(server, devices):
    _, (me, *_) = asking(server, round_=3, assist="odds")
    page = devices.seat(me, SMALL_PHONE)
    expect(prompt(page)).to_contain_text("Your turn")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    check_screen(page, "wordde-doubled-asking", [SMALL_PHONE])
    button(page, "Clue board").click()
    check_screen(page, "wordde-doubled-marking", [SMALL_PHONE])


def test_a_spare_is_revealed_over_the_page_without_taking_a_tap(server, devices):
    table, (me, *_) = asking(server)
    page = devices.seat(me, SMALL_PHONE, reduced_motion="no-preference")
    expect(prompt(page)).to_contain_text("Your turn")
    table.play_until("asking", 2)
    card = stage(page).locator(".wordde-reveal")
    expect(card.locator(".wordde-letter")).to_have_text(table.play["revealed"])
    expect(card).to_have_css("pointer-events", "none")
    card.evaluate("(card) => card.getAnimations().forEach((animation) => animation.finish())")
    expect(card).to_be_hidden()


def test_the_rules_are_illustrated(devices):
    page = devices.open("/rules/wordde", SMALL_PHONE)
    expect(page.get_by_role("figure").get_by_role("img", name="NORTH")).to_be_visible()
    check_screen(page, "wordde-rules")
