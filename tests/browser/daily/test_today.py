"""Today on the home page, a puzzle's own page, Share and the calendar."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.clock import advance
from tests.browser.daily.steps import go_home, guess, shared_text, tile, visitor
from tests.browser.devices import PHONE, SHORT_LAPTOP, SMALL_PHONE
from tests.browser.party.pages import button, field
from tests.browser.screens import check_screen
from tests.people.steps import HOUR, MISSES, Person, day, word_of

SIZES = (SMALL_PHONE, PHONE, SHORT_LAPTOP)


def writes_of(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url.partition("/api/")[2]))
    return sent


def test_a_stranger_plays_the_word_in_one_tap_and_shares_it_with_a_friend(server, devices):
    word = word_of(server)
    page = visitor(devices, server, timezone_id="Europe/London")
    writes = writes_of(page)
    page.goto("/")
    expect(page.locator(".today > header")).to_contain_text(re.compile("Wed,? 10 Mar.*Next in 12 h 0 min"))
    check_screen(page, "today", SIZES)
    assert writes == []

    tile(page).dblclick()
    guess(page, MISSES[0])
    assert writes[:2] == ["people", "daily"]
    assert page.url == f"{server.url}/daily/party/{day()}"
    page.reload()
    expect(page.locator(".party-row").first).to_contain_text(MISSES[0])
    check_screen(page, "daily-word", SIZES)
    go_home(page)
    expect(tile(page)).to_contain_text("Carry on")
    tile(page).click()
    guess(page, MISSES[1], word)

    expect(page.locator(".start-bar")).to_contain_text("1-day streak")
    expect(page.locator("body")).not_to_contain_text(re.compile(r"daily\.|Guest|Play again|Invite|Chat"))
    check_screen(page, "daily-ending", SIZES)
    heading, outcome, *grid, link = shared_text(page).split("\n")
    assert (heading, outcome, link) == ("Wordroom · Daily word · 10 Mar 2027", "Found in 3", page.url)
    assert re.fullmatch("((🟩|🟡|▫️){5} ){2}🟩{5}", " ".join(grid))
    go_home(page)
    expect(tile(page)).to_have_text(re.compile("Found in 3.*1-day streak"))
    expect(page.get_by_text("Your rooms")).to_have_count(0)
    check_screen(page, "today-done", SIZES)
    assert writes.count("people") == 1

    friend = visitor(devices, server, timezone_id="Europe/London")
    writes = writes_of(friend)
    friend.goto(link)
    expect(button(friend, "Play")).to_be_visible()
    preview = friend.locator("meta[property='og:title']")
    expect(preview).to_have_attribute("content", "Word Party: Wordroom’s daily puzzle for 10 March 2027")
    check_screen(friend, "daily-invitation", SIZES)
    assert writes == []
    button(friend, "Play").click()
    expect(field(friend)).to_be_editable()
    expect(friend.locator(".party-row .party-word")).to_have_count(0)


def test_a_visitor_whose_clock_is_years_out_is_shown_the_real_date(devices):
    page = devices.blank(clock=True, timezone_id="UTC")
    page.clock.set_system_time("2019-05-05T09:00:00Z")
    before = datetime.now(UTC).date().isoformat()
    page.goto("/")
    assert before <= page.locator(".today time").get_attribute("datetime") <= datetime.now(UTC).date().isoformat()


def test_past_days_are_in_a_calendar_and_add_nothing_to_a_streak(server, devices):
    ana = Person(server, "Ana")
    ana.solve(-2, rows=2)
    ana.daily(-3).do("give_up")
    page = devices.open(size=SMALL_PHONE, kept={"person": ana.key}, timezone_id="UTC")
    button(page, "Past days").click()
    expect(button(page, "8 March: Found in 2")).to_be_enabled()
    expect(button(page, "7 March: Not solved")).to_be_enabled()
    expect(button(page, "11 March: Not played")).to_be_disabled()
    expect(page.locator(".calendar")).to_contain_text("do not count for a streak")
    check_screen(page, "calendar", SIZES)

    button(page, "Earlier month").click()
    button(page, "28 February: Not played").click()
    expect(page.locator(".room-title")).to_contain_text("not for a streak")
    guess(page, word_of(server, -10))
    page.reload()
    expect(page.locator(".start-bar")).to_contain_text("not for a streak")

    for date, why in [
        (day(1), "has not begun where you are"),
        ("2020-01-01", "too long ago"),
        ("soon", "no real date"),
    ]:
        page.goto(f"/daily/party/{date}")
        expect(page.locator("main")).to_contain_text(why)
        expect(button(page, "Play")).to_have_count(0)


def test_today_turns_at_midnight_and_a_tap_without_a_network_is_not_lost(server, devices):
    server.advance(12 * HOUR - 5)
    page = visitor(devices, server, clock=True, timezone_id="UTC")
    page.goto("/")
    expect(page.locator(".today > header")).to_contain_text(re.compile("10 Mar.*Next in 1 min"))
    server.advance(10)
    advance(page, 10)
    expect(page.locator(".today > header")).to_contain_text("11 Mar")

    page.context.set_offline(True)
    tile(page).click()
    expect(page.locator("main")).to_contain_text("out of reach")
    page.context.set_offline(False)
    advance(page, 2)
    expect(field(page)).to_be_editable()
    assert page.url.endswith(day(1))


def test_a_dailys_replay_offers_no_link_that_would_give_the_word_away(server, devices):
    player = Person(server, "Ana").solve()
    page = devices.open(f"/g/{player.view['game_id']}")
    expect(page.get_by_role("button", name="Download the record")).to_be_visible()
    expect(page.get_by_role("button", name="Share the result")).to_have_count(0)
