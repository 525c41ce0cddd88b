"""A room's people at the daily puzzles."""

import re

from playwright.sync_api import expect

from tests.browser.daily.steps import go_home, guess, tile, wake
from tests.browser.devices import PHONE, SHORT_LAPTOP, SMALL_PHONE, room_path
from tests.browser.party.pages import button
from tests.browser.screens import check_screen
from tests.people.steps import HOUR, MISSES, Person, day, word_of

SIZES = (SMALL_PHONE, PHONE, SHORT_LAPTOP)


def test_two_friends_play_a_week_in_auckland_and_los_angeles(server, devices):
    table = server.table("party", 1)
    ana, ben = Person(server, "Anahera"), Person(server, "Benedict Moreno")
    auckland = devices.seat(ana.join(table), kept={"person": ana.key}, timezone_id="Pacific/Auckland")
    angeles = devices.seat(ben.join(table), kept={"person": ben.key}, timezone_id="America/Los_Angeles", clock=True)
    expect(auckland.locator(".club")).to_have_count(0)
    angeles.clock.set_system_time("2031-07-04T09:00:00Z")
    for page in (auckland, angeles):
        page.goto("/")

    # At noon UTC it is 1 am on the next date in Auckland, so Ana is a puzzle ahead of Ben.
    for offset in range(7):
        for page, ahead, misses in [(auckland, 1, 0), (angeles, 0, 1)]:
            wake(page)
            expect(page.locator(".today time")).to_have_attribute("datetime", day(offset + ahead))
            if page is angeles and offset == 2:
                continue
            word = word_of(server, offset + ahead)
            tile(page).click()
            guess(page, *MISSES[:misses])
            if page is angeles and offset == 6:
                break
            guess(page, word)
            expect(button(page, "Share")).to_be_visible()
            go_home(page)
        else:
            server.advance(24 * HOUR)
    expect(tile(auckland)).to_contain_text("7-day streak")

    # Ben has yet to finish, so he sees how Ana did and none of her letters.
    lobby = angeles.context.new_page()
    lobby.goto(room_path(table.room))
    expect(lobby.locator(".club li")).to_have_text([re.compile("Ana.*Found in 1"), re.compile("Ben.*Under way")])
    expect(lobby.locator(".club")).to_contain_text("Finish it yourself")
    expect(lobby.get_by_role("button", name="See boards")).to_have_count(0)

    # His midnight passes in mid-game. The game stays that day's, and counts.
    server.advance(19 * HOUR + 60)
    angeles.reload()
    guess(angeles, word)
    expect(angeles.locator(".room-title")).to_contain_text("16 Mar")
    expect(angeles.locator(".start-bar")).to_contain_text("4-day streak")
    expect(tile(angeles)).to_contain_text("Play")
    tile(angeles).click()
    word = word_of(server, 7)
    guess(angeles, MISSES[1], MISSES[2], word)
    expect(angeles.locator(".start-bar")).to_contain_text("5-day streak")

    auckland.goto(room_path(table.room))
    expect(auckland.locator(".club li")).to_have_text([re.compile("Ana.*Found in 1"), re.compile("Ben.*Found in 3")])
    auckland.locator(".club").scroll_into_view_if_needed()
    check_screen(auckland, "club", SIZES)
    auckland.get_by_role("button", name="See boards").click()
    bens_rows = auckland.locator(".club-boards > li").last.locator(".party-word")
    expect(bens_rows).to_have_text([MISSES[1], MISSES[2], word])
    check_screen(auckland, "club-boards", SIZES)
    button(auckland, "Close").click()
    button(auckland, "This week").click()
    rows = auckland.locator(".club-week tbody tr")
    expect(rows.first.locator("td")).to_have_text([*"1111111", "7"])
    expect(rows.last.locator("td")).to_have_text(["2", "", "2", "2", "2", "2", "3", "6"])
    check_screen(auckland, "club-week", SIZES)
