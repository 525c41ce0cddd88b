import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.review.games import (
    ODD_NAMES,
    Replay,
    against_bots,
    check_page,
    check_untranslated,
    fetched,
    from_the_final_screen,
    open_analysed,
    unfold,
)


def check_moments(page, report):
    """In English the page's own words for each moment are the server's."""
    cards = page.locator(".after-moments li")
    expect(cards.locator("h3")).to_have_text([moment["title"] for moment in report["moments"]])
    for text, moment in zip(cards.locator("p").all_text_contents(), report["moments"], strict=True):
        told, meant = (re.split(r"(\d+)%", re.sub("[\u2068\u2069]", "", each)) for each in (text, moment["text"]))
        assert told[::2] == meant[::2]
        # The two round a half differently.
        assert [int(share) for share in told[1::2]] == pytest.approx([int(share) for share in meant[1::2]], abs=1)


def test_a_game_is_replayed_and_analysed_from_its_final_screen(server, devices):
    table = against_bots(server, "wordde", ["normal", "expert"])
    page = from_the_final_screen(server, devices, table)
    record, report = fetched(server, table), fetched(server, table, "/analysis")["report"]
    events = [step["event"] for step in record["events"]]
    ana, hands, rogues = table.owner.seat, events[0]["hands"], events[0]["rogues"]
    replay = Replay(page)

    check_moments(page, report)
    everything = replay.walk()
    assert all(letters in everything[0]["scene"] for letters in [rogues, *hands.values()])
    for event, step in zip(events, everything, strict=True):
        assert event.get("word", "") in step["caption"]

    *as_ana, end = replay.walk(ana)
    for event, step in zip(events[:-1], as_ana, strict=True):
        seen = [label for label in step["labels"] if label.startswith("Agents")]
        assert seen == [f"Agents: {', '.join(hands[ana])}", "Agents: hidden", "Agents: hidden"]
        assert step["labels"][0] == "hidden"
        assert not any(label.endswith(("right", "wrong")) for label in step["labels"])
        if event["type"] == "answered":
            assert step["caption"].endswith("names X, Y and Z." if event["by"] == ana else "seals an answer.")
    assert rogues in end["scene"]

    review = report["players"][ana]
    file = page.get_by_role("article").filter(has=page.get_by_role("heading", name="Ana"))
    expect(file.get_by_role("heading")).to_contain_text(f"{record['scores'][ana]} point")
    for answer in review["answers"]:
        named = file.get_by_role("row", name=f"Round {answer['round']}").get_by_role("cell").first
        expect(named).to_have_text(f"XYZ{answer['rogues']['points']}")
    expect(file).to_contain_text(f"would have made {review['best_score']} points")
    expect(file.locator(".after-sure")).to_contain_text("Could have been sure" if review["sure_at"] else "Never")
    file.get_by_text("Naming the agents: 0 points").click()
    likeliest = [f"{each['best']}{each['best_points']}" for each in review["answers"][-1]["agents"].values()]
    expect(file.get_by_role("row", name="↳ likeliest").get_by_role("cell")).to_have_text(likeliest)
    file.get_by_text("The chart in numbers").click()
    # With seven letters in hand, three of the other nineteen are rogue.
    expect(file.get_by_role("row", name="the deal").get_by_role("cell")).to_have_text(["–", "16%", "16%", "16%"])
    page.get_by_role("radio", name="Ana").check()
    card = page.locator(".after-clues li").nth(1)
    clue = [clue for clue in report["clues"] if clue["by"] == ana][1]
    *_, before, after = (point["deals"] for point in review["odds"] if point["event"] <= clue["event"])
    expect(card.locator(".after-meter").first).to_have_text(f"{min(99, int(100.5 - 100 * after / before))}%")
    card.get_by_role("button", name=clue["word"]).click()
    expect(replay.caption).to_have_text(everything[clue["event"]]["caption"])

    replay.slider.fill(str(len(events) - 8))
    check_page(page, "after-wordde")


def test_five_odd_names_fit_the_smallest_phone(server, devices):
    table = server.table("wordde", ODD_NAMES, start=True, assist="odds")
    table.play_until("finished")
    page = open_analysed(server, devices, table, SMALL_PHONE)
    expect(page.get_by_role("article").locator("h3 bdi")).to_have_text(ODD_NAMES)
    page.get_by_text("How the figures are worked out").click()
    replay = Replay(page)
    replay.show(table.players[1].seat)
    replay.slider.fill("36")
    check_untranslated(page, ODD_NAMES)
    check_moments(page, fetched(server, table, "/analysis")["report"])
    replay.slider.press("Home")
    folder = page.locator(".dossier-folder > .dossier-paper").first
    assert folder.evaluate("(paper) => getComputedStyle(paper, '::before').content") == "none", "a stamp sticks out"
    replay.slider.fill("36")
    check_page(page, "after-wordde-five")

    assists = fetched(server, table, f"/replay?seat={table.players[1].seat}")["assists"]
    assist = assists[max((event for event in assists if int(event) <= 36), key=int)]
    rows = page.locator(".after-alphabet")
    expect(rows).to_have_count(5)
    for row, drawn in zip(["rogue", "s1", "s3", "s4", "s5"], rows.all(), strict=True):
        for holds, look in ((True, ".proven-yes"), (False, ".proven-no")):
            proven = [letter for letter, fact in assist["facts"][row].items() if fact["holds"] is holds]
            assert drawn.locator(look).all_text_contents() == proven
        open_odds = [100 * chance for chance in assist["odds"][row].values() if 0 < chance < 1]
        shown = [int(figure) for figure in drawn.locator("small").all_text_contents() if figure]
        assert shown == pytest.approx(open_odds, abs=1)
    unfold(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
