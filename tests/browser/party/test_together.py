"""What one player does reaches the others, and takes nothing from them."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.party.pages import begin, begin_in_teams, button, expect_row, field, guess, prompt
from tests.browser.relay import Relay
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.shell.steps import lose_network, regain_network


def test_a_proposal_looks_pending_until_it_is_stored_and_outlives_both_reloads(server, devices):
    table = begin_in_teams(server, [0, 1, 1])
    _, ben, cleo = table.players
    mate = devices.seat(cleo)
    proposal = mate.get_by_role("button", name="Ben proposes CRANE")
    with closing(Relay(server)) as relay:
        page = devices.seat(ben, SMALL_PHONE, via=relay)
        field(page).fill("crane")
        relay.stall()
        button(page, "Propose").click()
        expect(button(page, "Propose")).to_contain_class("pending")
        assert cleo.sync().play["proposals"] == {}

        relay.mend()
        page.reload()
        expect(button(page, "Proposed")).not_to_contain_class("pending")
        expect(proposal).to_be_visible()

        mate.reload()
        proposal.click()
        mate.keyboard.press("Enter")
        expect_row(page, 1, "CRANE", "--Y--")
        expect(proposal).to_have_count(0)
        expect(field(page)).to_have_value("")


def test_each_can_look_back_at_a_reveal_after_someone_has_moved_on(server, devices):
    table = begin(server, 3)
    ana, ben, cleo = table.players
    guess(table, ben, "FLOAT")
    guess(table, cleo, "GLOAT", "FLOAT")
    table.move(ana, "next_round")

    # Neither page saw the reveal.
    host, page = devices.seat(ben, SMALL_PHONE), devices.seat(cleo, SMALL_PHONE)
    expect(button(host, "Look back at round 1")).to_be_in_viewport()
    assert fits_without_scrolling(host)
    button(page, "Look back at round 1").click()
    sheet = page.get_by_role("dialog", name="Round 1")
    expect(sheet.get_by_role("heading", name="Ana chose")).to_be_visible()
    expect_row(sheet, 1, "GLOAT", "-GGGG")
    expect(sheet.locator(".party-progress")).to_have_text(["Found in 1", "Found in 2"])

    table.move(ben, "secret", word="HOUSE")
    expect(sheet).to_contain_text("Round 2 is under way. Close this to guess.")
    check_screen(page, "party-look-back")
    button(sheet, "Close").click()
    expect(button(page, "Look back at round 1")).to_be_visible()
    assert fits_without_scrolling(page)

    guess(table, cleo, "CRANE")
    page.reload()
    page.get_by_role("button", name="Show the scores").click()
    button(page, "Round 1: FLOAT").click()
    expect_row(sheet, 1, "FLOAT", "GGGGG", "Board of Ben")


def test_the_second_to_tap_next_round_is_told_of_no_fault(server, devices):
    table = begin(server, 2)
    ana, ben = table.players
    guess(table, ben, "FLOAT")
    with closing(Relay(server)) as relay:
        page = devices.seat(ana, via=relay)
        expect(button(page, "Next round")).to_be_visible()
        relay.stall()
        button(page, "Next round").click()
        expect(button(page, "Next round")).to_contain_class("pending")
        table.move(ben, "next_round")

        lose_network(page, relay)
        regain_network(page, relay)
        expect(button(page, "Look back at round 1")).to_be_visible()
        page.wait_for_function("() => !sessionStorage.getItem('wordroom.moves')?.includes('next_round')")
        expect(prompt(page)).to_have_text("Ben is picking a secret word")
        assert "not over" not in page.locator("body").text_content()
