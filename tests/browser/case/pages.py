"""The parts of a case's page."""

from playwright.sync_api import expect

from tests.browser.wordde.pages import button, cell, group, stage

ROWS = {"a": "Ann", "b": "Ben", "rogue": "Rogues"}
_MARKS = ["not marked", "marked no", "marked yes", "marked maybe"]


def task(page):
    return stage(page).locator(".case-task").get_by_role("status")


def reasons(page):
    return page.locator(".dossier-reasons")


def lit(page, look="lit"):
    """The letters that are lit on the clue board, row after row."""
    return group(page, "Clue board").locator(f".dossier-letter.{look}")


def mark(page, row, letters, wanted):
    for letter in letters:
        target = cell(page, row, letter)
        now = _MARKS.index(target.get_attribute("aria-label").partition(": ")[2])
        for _ in range((_MARKS.index(f"marked {wanted}") - now) % len(_MARKS)):
            target.click()


def read_to_the_end(page):
    """The text of each page of the hint or proof on show."""
    pages = [reasons(page).inner_text()]
    while (forward := button(page, "Next")).count() and forward.get_attribute("aria-disabled") != "true":
        forward.click()
        expect(page.locator(".dossier-paging")).to_contain_text(f"Step {len(pages) + 1} of")
        pages.append(reasons(page).inner_text())
    return [text.replace("\u2068", "").replace("\u2069", "").strip() for text in pages]


def take_hint(page):
    button(page, "Hint").click()
    button(page, "Show me").click()
    expect(reasons(page).locator("b > span")).to_be_visible()
    return read_to_the_end(page)
