"""The daily case."""

import re

from playwright.sync_api import expect

from tests.browser.daily.steps import shared_text, tile
from tests.browser.devices import PHONE, SHORT_LAPTOP, SMALL_PHONE, room_path
from tests.browser.party.pages import button, field
from tests.browser.screens import check_screen
from tests.people.steps import MISSES, Person, day

SIZES = (SMALL_PHONE, PHONE, SHORT_LAPTOP)


def test_the_case_is_shared_as_its_counts_and_leads_to_the_word_and_to_a_friends_questions(server, devices):
    table = server.table("wordde", 1)
    bea, cy = Person(server, "Bea"), Person(server, "Cy")
    seat, _ = bea.join(table), cy.join(table)
    friend = cy.daily(game="case")
    friend.do("ask", target="b", word="CHAIR")
    friend.do("give_up")
    solution = friend.play["result"]

    page = devices.seat(seat, kept={"person": bea.key}, timezone_id="UTC")
    page.goto("/")
    tile(page, "case").click()
    expect(page.get_by_role("group", name="Clues about Ann")).to_be_visible()
    check_screen(page, "daily-case", SIZES)
    player = bea.daily(game="case")
    for word in MISSES[:4]:
        player.do("ask", target="a", word=word)
    player.do("accuse", rogues=solution["hands"]["a"][:3])
    player.do("accuse", rogues=solution["rogues"])

    counts = "".join(f"{len(set(word) & set(solution['hands']['a']))}\ufe0f\u20e3" for word in MISSES[:4])
    assert shared_text(page).split("\n") == [
        "Wordroom · Daily case · 10 Mar 2027",
        "Solved in 6",
        f"{counts}❌",
        "🔎",
        f"{server.url}/daily/case/{day()}",
    ]
    check_screen(page, "daily-case-ending", SIZES)
    tile(page, "party").click()
    expect(field(page)).to_be_editable()

    page.goto(room_path(table.room))
    button(page, "See boards: Daily case").click()
    expect(page.locator(".club-boards > li").last).to_contain_text(re.compile("Cy.*CHAIR.*Not solved"))
    check_screen(page, "club-case", SIZES)
