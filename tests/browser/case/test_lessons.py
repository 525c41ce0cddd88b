from playwright.sync_api import expect

from tests.browser.case.pages import lit, mark, read_to_the_end, reasons, take_hint, task
from tests.browser.clock import advance
from tests.browser.devices import SMALL_PHONE
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import button, cell, stage


def next_lesson(page, number, instruction):
    expect(stage(page)).to_contain_text(f"Lesson {number - 1} done")
    button(page, "Next lesson").click()
    expect(task(page)).to_contain_text(instruction)
    assert fits_without_scrolling(page)


def test_a_newcomer_plays_the_five_lessons_from_one_tap_and_the_device_remembers(devices):
    page = devices.open("/", SMALL_PHONE, clock=True)
    button(page, "Play now lesson 1").click()
    expect(task(page)).to_contain_text("Tap O, L and D to cross them out")
    expect(page.locator(".room-header").get_by_role("button")).to_have_count(2)
    check_screen(page, "case-lesson")
    mark(page, "Ben", "DLO", "no")
    expect(task(page)).to_contain_text("SHORT has 2 of Ben’s letters")
    cell(page, "Ben", "R").click()
    advance(page, 1)
    expect(stage(page).get_by_role("alert")).to_contain_text("Not that mark for R")
    mark(page, "Ben", "R", "yes")
    button(page, "Why R?").click()
    expect(reasons(page)).to_contain_text("WOULD")
    assert read_to_the_end(page) == [
        "WOULD has none of Ben’s letters. So Ben lacks O.",
        "SHORT has 2 of Ben’s letters. You hold S and H. Ben lacks O. So Ben holds R and T.",
    ]
    expect(page.locator(".dossier-clue.lit")).to_have_text("SHORT2")
    expect(lit(page)).to_have_text(list("HORST"))
    mark(page, "Ben", "T", "yes")
    mark(page, "Ben", "K", "no")

    expect(stage(page)).to_contain_text("Lesson 1 done")
    check_screen(page, "case-lesson-done")
    page.goto("/")
    button(page, "Play now lesson 2").click()
    expect(task(page)).to_contain_text("Ann holds E")
    cell(page, "Ann", "E").click()
    expect(reasons(page)).to_contain_text("That mark came with the lesson")
    expect(cell(page, "Ann", "E")).to_have_accessible_name("Ann, E: marked yes")
    for row, letter, wanted in (("Ben", "E", "no"), ("Rogues", "E", "no"), ("Ben", "N", "yes")):
        mark(page, row, letter, wanted)
    assert take_hint(page) == ["Ann lacks K. Ben lacks K. That leaves just one place. So K is rogue."]
    mark(page, "Rogues", "K", "yes")

    next_lesson(page, 3, "Is there room for K and O?")
    mark(page, "Ann", "KO", "no")
    mark(page, "Ben", "NY", "yes")

    next_lesson(page, 4, "Does LOGIC have room for G?")
    assert len(take_hint(page)) == 2
    button(page, "Close").click()
    mark(page, "Ann", "G", "no")
    expect(task(page)).to_contain_text("SHORE allows Ben only 1 of O, R and E")
    mark(page, "Ben", "T", "yes")

    next_lesson(page, 5, "Suppose Ann lacks it")
    first, *followed, last = take_hint(page)
    assert first.endswith("Suppose Ann lacks E.")
    assert "would" in followed[0]
    assert followed[-1].startswith("But ")
    assert last.endswith("So Ann holds E.")
    check_screen(page, "case-supposition")
    mark(page, "Ann", "E", "yes")

    button(page, "Your first case").click()
    button(page, "Level 1").click()
    expect(button(page, "Lesson 5, done")).to_be_visible()
    check_screen(page, "case-files")
    page.get_by_role("dialog").get_by_role("button", name="Full case").click()
    expect(stage(page)).to_contain_text("15 questions left")


def test_wordde_offers_the_lessons_in_a_tab_of_their_own(server, devices):
    page = devices.seat(server.table("wordde", 3, start=True).owner)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Take the lessons").click()
    expect(task(opened.value)).to_contain_text("WOULD")
    expect(stage(page)).to_contain_text("Opening")
