"""What a person does and sees on the shell's screens."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.clock import advance


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def sheet(page):
    return page.locator("dialog[open]").last


def from_menu(page, item):
    button(page, "Menu").click()
    sheet(page).get_by_role("button", name=item).click()


def join_as(page, name):
    field = page.get_by_label("Your name", exact=True)
    field.fill(name)
    field.press("Enter")


def person(page, name):
    return page.locator(".person").filter(has=page.get_by_text(name, exact=True))


def banners(page):
    return page.locator(".banners")


def set_hidden(page, hidden):
    """Headless Chromium never hides a tab by itself."""
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
        }""",
        hidden,
    )


def advance_until(page, locator):
    """Hurry a page through its retries, each of which also waits for the network, until this shows."""
    for _ in range(200):
        if locator.is_visible():
            return
        advance(page, 0.7)
    expect(locator).to_be_visible()


def lose_network(page, relay):
    relay.stall()
    relay.cut()
    expect(banners(page)).to_contain_text("Reconnecting")


def regain_network(page, relay):
    relay.mend()
    set_hidden(page, False)  # a waking page tries at once
    expect(banners(page)).not_to_contain_text("Reconnecting")


def outwait_stray_taps(page):
    """On a controlled clock, let what has replaced the keys start to take taps."""
    page.locator(".hands-off").wait_for()
    advance(page, 0.8)
    expect(page.locator(".hands-off")).to_have_count(0)


def guessing(server, players=2):
    """A game of Word Party in which Ana has set the secret HOUSE."""
    table = server.table("party", players, start=True, first_host="s1")
    table.step()
    return table


def hang_up(table, player):
    """Close the harness's own socket, and wait until the room knows."""
    player.close()
    watcher = table.watcher
    watcher.until(lambda: not any(each["online"] for each in watcher.view["players"] if each["seat"] == player.seat))


def restart_with(server, **settings):
    server.stop()
    server.settings = replace(server.settings, **settings)
    server.start()
