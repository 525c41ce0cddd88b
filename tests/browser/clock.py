"""Moving a page's clock, so that no test waits out a real timer. Open the page with `clock=True`."""

from playwright.sync_api import expect


def advance(page, seconds):
    """Let this much time pass at once. Every timer that falls due fires, in order."""
    page.clock.run_for(round(seconds * 1000))


def jump(page, seconds):
    """Skip ahead as a sleeping phone does: a timer that fell due meanwhile fires once."""
    page.clock.fast_forward(round(seconds * 1000))


def pause(page):
    """Stop the clock without a jump, which would fire the socket's timers.

    Playwright refuses to pause at a time that has passed, so the date is held still meanwhile.
    A part that has yet to be asked for would never come while the clock stands, so the page loads first.
    """
    expect(page.locator(".loading[aria-busy]")).to_have_count(0)
    now = page.evaluate("Math.ceil(Date.now() / 1000)")
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)


def resume(page):
    page.clock.resume()
