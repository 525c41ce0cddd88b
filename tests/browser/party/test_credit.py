"""Word Party's screens say only what happened, and who did it."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, TV
from tests.browser.party.pages import begin, begin_in_teams, guess, prompt, row
from tests.browser.screens import check_screen, fits_without_scrolling


def winners(page):
    return page.locator(".party-winners")


def names_in_scores(page):
    return page.locator(".party-scores tbody th")


def test_a_finished_game_keeps_its_teams_and_names_when_people_change_theirs(server, devices):
    table = begin_in_teams(server, [0, 1, 0])
    ana, ben, cleo = table.players
    guess(table, ben, "CRANE", "STONE", "GLOAT", "FLOAT")
    table.move(ana, "next_round")
    table.move(ben, "secret", word="HOUSE")
    guess(table, cleo, "HOUSE")

    table.move(ana, "join_team", team=1)
    table.move(ben, "join_team", team=2)
    table.move(cleo, "rename", name="Clio")
    for page in (devices.seat(ben), devices.tv(table.room)):
        expect(winners(page).locator("h2, p")).to_have_text(
            ["Foxes win!", "Ana and Cleo", "Lowest total: 1 point, 3 fewer than Whales."]
        )
        expect(names_in_scores(page)).to_contain_text(["Foxes", "Whales"])
        expect(page.get_by_role("heading", name=re.compile("^(Whales chose|Your team’s word was)$"))).to_be_visible()


def test_a_leader_who_left_is_said_not_to_win_and_no_bot_is_named_that_did_not_move(server, devices):
    table = begin(server, 3)
    ana, ben, cleo = table.players
    guess(table, ben, "FLOAT")
    guess(table, cleo, "CRANE", "FLOAT")
    table.move(ana, "next_round")
    table.move(ben, "secret", word="HOUSE")
    guess(table, ana, "CRANE", "STONE", "HOUSE")
    guess(table, cleo, "CRANE", "HOUSE")
    table.move(ana, "next_round")
    table.move(cleo, "secret", word="PLANT")
    guess(table, ben, "PLANT")
    table.move(ben, "leave")
    page, tv = devices.seat(cleo, SMALL_PHONE), devices.tv(table.room)
    expect(names_in_scores(page).nth(1)).to_have_text("Benleft")

    guess(table, ana, "CRANE", "PLANT")
    why = "4 points. Ben left before the end, and so cannot win."
    expect(winners(page).locator("h2, p")).to_have_text(["You win!", why])
    expect(winners(tv).locator("h2, p")).to_have_text(["Cleo wins!", why])
    expect(page.locator(".party-scores .won th")).to_contain_text(["Cleo"])
    expect(page.locator(".party-result")).not_to_contain_text("bot")
    assert fits_without_scrolling(tv)
    check_screen(tv, "party-tv-leader-left", [TV])


def test_a_stand_ins_rows_and_secret_are_the_bots(server, devices):
    table = begin(server, 2)
    ana, ben = table.players
    guess(table, ben, "MUSIC")
    ben.close()
    server.advance(91)
    table.move(ana, "call_stand_in", seat=ben.seat)
    server.advance(15)
    page = devices.seat(ana, SMALL_PHONE)

    expect(prompt(page)).to_have_text("Round 1 is over. Ben hosts next.")
    played = ana.sync().play["sides"][1]
    by_bot = page.get_by_role("img", name="Played by a bot")
    expect(by_bot).to_have_count(len(played["rows"]) - 1)
    expect(row(page, 1, "Board of Ben").locator(by_bot)).to_have_count(0)
    outcome = f"A bot found it in {len(played['rows'])}" if played["solved"] else "Missed: +7"
    expect(page.locator(".party-progress")).to_have_text(outcome)
    check_screen(page, "party-stand-in")

    table.move(ana, "next_round")
    ana.until(lambda: ana.play["phase"] == "guessing")
    # Plurals, so that none can be the secret.
    guess(table, ana, "BOOKS", "TREES", "LAMPS", "BIRDS", "CHINS", "DUCKS")
    expect(page.get_by_role("heading", name="A bot chose for Ben")).to_be_visible()
    expect(page.locator(".party-standings")).to_contain_text("A bot made some moves for Ben.")


def test_the_prompt_names_the_bot_that_plays_for_someone_who_was_removed(server, devices):
    server.stop()
    server.settings = replace(server.settings, bot_delay=600)
    server.start()
    table = begin(server, 3)
    ana, ben, _ = table.players
    table.move(ana, "remove", seat=ben.seat)
    page = devices.seat(ana)
    expect(prompt(page)).to_have_text("Cleo and a bot for Ben are guessing")
    expect(names_in_scores(page).nth(1)).to_have_text("Benremoved")
