"""Finished games, once the room has moved on."""

import re

from playwright.sync_api import expect

from tests.browser.clock import advance, pause
from tests.browser.devices import SMALL_PHONE
from tests.browser.screens import check_screen
from tests.browser.shell.steps import button, from_menu, guessing, person, sheet


def test_the_last_result_can_be_seen_after_a_switch_and_in_the_next_game(server, devices):
    table = guessing(server, 3)
    page = devices.seat(table.players[1])
    table.play_until()
    expect(button(page, "Play again")).to_be_visible()
    address = f"g/{table.watcher.view['game_id']}"
    table.move(table.owner, "configure", game="wordde")
    button(page, "See the last result").click()
    expect(sheet(page)).to_contain_text("Ana wins")
    check_screen(page, "last-result")
    table.move(table.owner, "start")
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.reload()
    from_menu(page, "Last result")
    expect(sheet(page)).to_contain_text("Won by Ana")
    expect(sheet(page).get_by_role("link", name="Replay and analysis")).to_have_attribute("href", address)


def test_the_room_calls_someone_who_is_reading_the_analysis(server, devices):
    table = guessing(server)
    table.play_until()
    page = devices.seat(table.players[1], SMALL_PHONE)
    page.get_by_role("link", name="Replay and analysis").click()
    bar = page.get_by_role("navigation", name="Your room")
    expect(bar).to_have_text(f"Back to {table.room}")
    stranger = devices.open(page.url)
    page.reload()
    table.move(table.owner, "start")
    expect(bar).to_contain_text("Word Party has started")
    table.step()
    expect(page).to_have_title(re.compile("^● Your turn"))
    page.evaluate("scrollTo(0, 600)")
    expect(bar).to_be_in_viewport(ratio=1)
    check_screen(page, "way-back")
    bar.get_by_role("link").click()
    expect(button(page, "Enter")).to_be_visible()
    expect(page).to_have_title(f"● Your turn · {table.room} · Wordroom")
    expect(stranger.locator(".after")).to_be_visible()
    expect(stranger.locator(".way-back")).to_have_count(0)


def test_past_games_explain_their_gaps_and_wins_outlast_leaving(server, devices):
    table = server.table("party", 2, first_host="s1")
    for abandoned in (1, 2):
        for _ in range(abandoned):
            table.move(table.owner, "start")
            table.move(table.owner, "abandon")
        table.move(table.owner, "start")
        table.play_until()
    table.move(table.owner, "leave")
    page = devices.seat(server.connect(table.room, server.join(table.room, "Ana").json()["token"]))
    expect(person(page, "Ana")).to_contain_text("you")
    standings = page.get_by_role("region", name="Tonight’s standings")
    expect(standings.get_by_role("listitem")).to_contain_text(
        ["Ana 2 wins", "Ben 0 wins", "Game 5", "Games 3 to 4Abandoned", "Game 2", "Game 1Abandoned"]
    )
    watcher = devices.watch(table.room)
    button(watcher, "Just watch").click()
    expect(watcher.get_by_role("main")).to_contain_text("Past games are listed only for those with a seat")


def test_the_win_goes_to_who_stayed_and_the_leavers_bot_is_not_dealt_in(server, devices):
    table = guessing(server, 3)
    ana, ben, _ = table.players
    table.play_until("guessing", 3)
    page = devices.seat(ben, clock=True, reduced_motion="no-preference")
    table.move(ana, "guess", word="HOUSE")  # the best score of all
    table.move(ana, "leave")
    pause(page)
    table.move(ben, "guess", word="HOUSE")
    expect(page.locator(".person b")).to_have_text(["Ben", "Cleo"])
    advance(page, 0.1)
    expect(page.locator(".confetti")).to_be_attached()
    standings = page.get_by_role("region", name="Tonight’s standings")
    expect(standings.get_by_role("listitem")).to_contain_text(["Ben 1 win", "Cleo 0 wins", "Won by Ben"])
