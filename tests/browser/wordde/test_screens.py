import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE_ON_ITS_SIDE, SHORT_LAPTOP, SMALL_PHONE, TV
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import (
    answer_form,
    asking,
    button,
    choice,
    group,
    name_of,
    next_clue,
    prompt,
    rogues_of,
    stage,
)

LONG_NAMES = ["Wolfgang Wilhelmsson", "مريم", "<b>x</b>", "Bartholomew", "Eli"]
_OVERFLOWING = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className)"
_TRANSLATED = "(parts) => parts.filter((part) => part.translate).map((part) => part.outerHTML)"
_SHAPES = {PHONE_ON_ITS_SIDE: "sideways", SMALL_PHONE: "small"}


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.locator(f".wordde-play.{_SHAPES.get(size, 'wide')}").wait_for()


def clipped(page):
    """The clues that spill out of their folder or off the screen."""
    return page.locator(".dossier-clue").evaluate_all(
        """(clues) => clues.filter((clue) => {
          const [own, paper] = [clue, clue.closest(".dossier-paper")].map((part) => part.getBoundingClientRect());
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


def test_a_top_scorer_who_left_does_not_win_and_the_result_keeps_its_names(server, devices):
    table = server.table("wordde", 3, start=True)
    table.play_until("answering", 6)
    ana, ben, cleo = table.players
    table.move(cleo, "answer", rogues=rogues_of(table), agents={rival.seat: rival.play["hand"] for rival in (ana, ben)})
    table.move(cleo, "leave")
    table.move(ana, "answer", rogues=ana.play["hand"][:3], agents={ben.seat: ben.play["hand"][0]})
    table.move(ben, "answer", rogues=ben.play["hand"][:3])
    table.move(ana, "rename", name="Anastasia")
    score = table.play["result"]["scores"][cleo.seat]
    tv, page = devices.tv(table.room), devices.seat(ben, SMALL_PHONE)
    for screen in (tv, page):
        expect(screen.get_by_role("heading", name="Ana wins!", exact=True)).to_be_visible()
        expect(screen.get_by_text(f"Cleo has {score} points, but left before the end and so cannot")).to_be_visible()
    cards = group(page, "Final scores").locator("summary")
    expect(cards.locator(".wordde-finisher")).to_have_text(["Ana", "Ben", "Cleoleft"])
    expect(cards.locator(".wordde-place")).to_have_text(["1", "2", ""])
    expect(tv.locator(".winner .name")).to_have_text(["Ana"])
    check_screen(page, "wordde-leaver")
    check_screen(tv, "wordde-tv-leaver", [TV])


def test_one_much_asked_player_shrinks_no_other_folder_on_the_tv(server, devices):
    table, (victim, other, *_) = asking(server, 5)
    tv = devices.tv(table.room)
    letter = group(tv, f"Clues about {name_of(table, other)}").locator(".dossier-letter").first
    at_first = letter.bounding_box()["height"]
    while (table.play["phase"], table.play["round"]) != ("answering", 6):
        player = table.at(table.play["waiting"][0])
        if table.play["phase"] == "answering":
            table.step()
        else:
            table.move(player, "ask", target=(other if player is victim else victim).seat, word=next_clue(player))
    expect(group(tv, "Player board").get_by_role("listitem")).to_have_count(35)
    assert not clipped(tv)
    assert letter.bounding_box()["height"] == at_first
    assert (
        min(tv.locator(".dossier-clue").evaluate_all("(all) => all.map((clue) => clue.offsetHeight)")) > at_first * 0.75
    )
    check_screen(tv, "wordde-tv-one-victim", [TV])

    page = devices.seat(other, SHORT_LAPTOP)
    thick = group(page, f"Clues about {name_of(table, victim)}")
    expect(thick.get_by_role("listitem").last).to_be_in_viewport(ratio=0.9)
    expect(thick.locator(".more-above:not(.more-below)")).to_be_visible()
    thick.get_by_role("listitem").first.evaluate("(clue) => clue.scrollIntoView()")
    expect(thick.locator(".more-below:not(.more-above)")).to_be_visible()


@pytest.mark.parametrize(("players", "size"), [(3, LAPTOP), (5, (1280, 720))])
def test_a_laptop_shows_both_boards_and_the_keyboard_together(server, devices, players, size):
    _, (me, *_) = asking(server, players, round_=5, assist="facts")
    page = devices.seat(me, size)
    expect(page.locator(".proven-no").first).to_be_attached()
    for part in ("Player board", "Clue board", "Keyboard"):
        expect(group(page, part)).to_be_in_viewport(ratio=0.99)
    check_screen(page, f"wordde-laptop-{players}")


def test_five_players_fit_a_short_laptop_and_a_phone_either_way_up(server, devices):
    table = server.table(
        "wordde", ["Alexandra", "Alexander", "Wolfgang Wilhelmsson", "Bartholomew", "Eli"], start=True, assist="odds"
    )
    me = table.players[-1]
    page = devices.seat(me, SHORT_LAPTOP, clock=True)

    def check(*parts):
        for size in (SHORT_LAPTOP, (1280, 800), PHONE_ON_ITS_SIDE, SMALL_PHONE):
            resize(page, size)
            laptop = [group(page, "Rogues"), *page.locator(".dossier-clue:last-child").all()] if size[0] > 1000 else []
            for part in (*parts, *laptop):
                expect(part).to_be_in_viewport(ratio=0.95)
            assert fits_without_scrolling(page), size
            assert not page.locator(".wordde-answer, .dossier-picker").evaluate_all(_OVERFLOWING), size
            if laptop:
                expect(page.locator(".more-above, .more-below")).to_have_count(0)

    check(group(page, "Keyboard"))
    table.play_until("asking", 6)
    while table.play["waiting"] != [me.seat]:
        table.step()
    expect(prompt(page)).to_contain_text("Your turn")
    check(group(page, "Keyboard"), group(page, "Latest clue"))
    expect(page.locator(".dossier-tabs .cut > i")).to_have_count(2)
    assert page.locator(".dossier-tabs .cut > i").evaluate_all("(all) => all.map((i) => i.dataset.tail)") == [
        "ra",
        "er",
    ]
    resize(page, SHORT_LAPTOP)
    expect(page.locator(".dossier-folder-tab .cut, .dossier-row .cut")).to_have_count(0)

    table.play_until("answering", 6)
    answer_form(page)
    check(button(page, "Seal my answer"), choice(page, "Z"), group(page, "Latest clue"))
    assert not page.locator(".dossier-letter, .stage bdi").evaluate_all(_TRANSLATED)
    resize(page, PHONE_ON_ITS_SIDE)
    check_screen(page, "wordde-last-answer-sideways", [PHONE_ON_ITS_SIDE])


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
    expect(card.locator(".dossier-letter")).to_have_text(table.play["revealed"])
    expect(card).to_have_css("pointer-events", "none")
    card.evaluate("(card) => card.getAnimations().forEach((animation) => animation.finish())")
    expect(card).to_be_hidden()


def test_the_lobbys_example_words_are_kept_from_translators(server, devices):
    page = devices.seat(server.table("wordde", 3).owner)
    hint = page.locator(".hint", has_text="Once anyone has played")
    expect(hint.locator("[translate=no]")).to_have_text(["LEAST", "STEAL"])


def test_the_rules_are_illustrated(devices):
    page = devices.open("/rules/wordde", SMALL_PHONE)
    expect(page.get_by_role("figure").get_by_role("img", name="NORTH")).to_be_visible()
    check_screen(page, "wordde-rules")
