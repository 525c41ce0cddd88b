import re

from playwright.sync_api import expect

from tests.browser.devices import PHONE_ON_ITS_SIDE, SHORT_LAPTOP, SMALL_PHONE, TV
from tests.browser.review.games import Replay, open_analysed, report_of
from tests.browser.review.test_wordde import check_moments
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import (
    BRIEFED,
    answer_form,
    button,
    cell,
    choice,
    chosen,
    field,
    group,
    next_clue,
    prompt,
    rogues_of,
    stage,
    unseen_by,
    unused_word,
)
from tests.players import unused_clue


def in_teams(server, players, teams):
    """Players are dealt round the teams, so with three teams the Foxes are Ana and Dev."""
    table = server.table("wordde", players, teams=True)
    for index, player in enumerate(table.players):
        table.move(player, "join_team", team=index % teams)
    table.move(table.owner, "start")
    return table


def until_the_foxes_ask(table):
    while table.play["phase"] != "asking" or table.play["waiting"] != [table.owner.seat]:
        table.step()


def test_teammates_share_ideas_and_never_spend_two_turns(server, devices):
    table = in_teams(server, 6, 3)
    ana, _, cleo, dev, *_ = table.players
    until_the_foxes_ask(table)
    page = devices.seat(ana, SMALL_PHONE, kept=BRIEFED)
    expect(stage(page)).to_contain_text("You: Foxes")

    idea = next_clue(dev)
    dev.do("propose", word=idea, target=cleo.seat)
    button(page, f"Dev proposes {idea} to Owls").click()
    expect(page.get_by_role("textbox", name="Word to ask Owls")).to_have_value(idea)
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-team-asking", [SMALL_PHONE, PHONE_ON_ITS_SIDE, SHORT_LAPTOP])

    own = unused_word(table, lambda word: word.startswith("Z"))
    field(page).fill(own)
    button(page, "Propose").click()
    dev.until(lambda: dev.play["proposals"].get(ana.seat) == {"word": own, "target": cleo.seat})

    # Dev is quicker, and the rivals are so quick that it is the Foxes' turn again when Ana presses Enter.
    table.move(dev, "ask", target=cleo.seat, word=idea)
    expect(group(page, "Latest clue")).to_contain_text("Dev (Foxes) asked Owls")
    dev.do("mark", row=cleo.seat, letter=(letter := unseen_by(dev)[0]), mark="yes")
    expect(cell(page, "Owls", letter)).to_have_accessible_name(f"Owls, {letter}: marked yes")
    until_the_foxes_ask(table)
    clues = len(table.play["clues"])
    expect(prompt(page)).to_contain_text("Your turn")
    field(page).press("Enter")
    expect(stage(page).get_by_role("alert")).to_have_text(
        f"Dev played {idea} after you began this word. Enter plays {own}."
    )
    assert len(dev.sync().play["clues"]) == clues
    field(page).press("Enter")
    dev.until(lambda: len(dev.play["clues"]) > clues)
    assert (dev.play["clues"][-1]["word"], dev.play["clues"][-1]["player"]) == (own, ana.seat)


def test_a_team_shares_its_answer_and_loses_no_letter_to_a_quicker_teammate(server, devices):
    table = in_teams(server, 6, 3)
    ana, dev = table.players[0], table.players[3]
    table.play_until("answering", 4)
    mine, his, crossed, other, *_ = unseen_by(ana)
    dev.do("mark", row="rogue", letter=crossed, mark="no")
    page = devices.seat(ana, SMALL_PHONE, clock=True)
    answer_form(page)
    choice(page, mine).click()
    choice(page, crossed).click()
    dev.until(lambda: dev.play["marks"]["rogue"] == {mine: "maybe", crossed: "no"})
    dev.do("mark", row="rogue", letter=his, mark="maybe")
    expect(chosen(page)).to_have_text([mine, his, crossed])
    button(page, "Seal our answer").click()
    expect(page.get_by_role("dialog")).to_contain_text("This is final for your whole team.")

    table.move(dev, "answer", rogues=mine + his + other)
    expect(prompt(page)).to_contain_text(f"Dev sealed {mine}, {his}, {other}. Waiting for Whales and Owls to answer")
    expect(page.get_by_role("dialog")).to_have_count(0)
    table.play_until("answering", 5)
    answer_form(page)
    expect(chosen(page)).to_have_text([mine, his, crossed])


def test_the_tv_the_result_and_the_review_name_teams_and_who_moved(server, devices):
    table = in_teams(server, 8, 4)
    ana, eli = table.players[0], table.players[4]
    table.move(eli, "open", word=(opening := unused_clue(eli.play, eli.play["hand"])))
    table.play_until("answering", 6)
    tv = devices.tv(table.room)
    expect(tv.locator(".dossier-folder-tab")).to_have_text(["Foxes", "Whales", "Owls", "Frogs"])
    expect(group(tv, "Clues about Foxes").get_by_role("img", name="Eli for Foxes")).to_be_visible()

    table.move(eli, "answer", rogues=(rogues := rogues_of(table)))
    while table.play["phase"] != "finished":
        player = table.at(table.play["waiting"][0])
        table.move(player, "answer", rogues=player.play["hand"][:3])
    expect(tv.get_by_role("row", name="Foxes")).to_contain_text(re.compile("Ana and Eli.*by Eli"))
    assert fits_without_scrolling(tv)
    check_screen(tv, "wordde-team-tv-result", [TV])
    page = devices.seat(ana, SMALL_PHONE)
    expect(page.get_by_role("heading", name="Your team, the Foxes, wins!")).to_be_visible()

    page = open_analysed(server, devices, table, SMALL_PHONE)
    expect(page.get_by_role("heading", level=1)).to_have_text("Foxes win!")
    check_moments(page, report_of(server, table))
    expect(page.get_by_role("article").first).to_contain_text(
        "Ana answered in rounds 4 and 5. Eli answered in round 6."
    )
    captions = Replay(page).captions(eli.seat)
    assert captions[0].startswith("Foxes are dealt")
    assert captions[1].startswith(f"Eli opens with {opening}, and Foxes hold")
    assert f"Eli (Foxes) names {rogues[0]}, {rogues[1]} and {rogues[2]}." in captions
