"""What a person does, and sees, at the daily puzzles."""

from email.utils import formatdate

from playwright.sync_api import expect

from tests.browser.party.pages import button, type_word

_NOTE_COPIES = """() => document.addEventListener("copy", () => window.copied = document.activeElement.value)"""


def visitor(devices, server, **settings):
    """A device with no person. It reads the time from the Date header, which the harness's clock does not move."""

    def dated(route):
        answer = route.fetch()
        route.fulfill(
            response=answer, headers={**answer.headers, "date": formatdate(server.clock.now() / 1000, usegmt=True)}
        )

    page = devices.blank(**settings)
    page.route("**/api/server", dated)
    return page


def tile(page, game="party"):
    return page.locator(f".puzzle-tile[data-game={game}] button")


def guess(page, *words):
    rows = page.locator(".party-row:has(.party-word):not(.pending)")
    for word in words:
        type_word(page, word)
        expect(rows.filter(has_text=word).first).to_be_visible()


def shared_text(page):
    page.evaluate(_NOTE_COPIES)
    expect(button(page, "Share")).to_have_attribute("aria-busy", "false")
    button(page, "Share").click()
    return page.wait_for_function("window.copied").json_value()


def wake(page):
    """As when a phone is picked up again."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def go_home(page):
    page.get_by_role("link", name="Wordroom’s home page").click()
