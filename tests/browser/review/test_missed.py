from playwright.sync_api import expect

from tests.browser.case.pages import read_to_the_end
from tests.browser.devices import SMALL_PHONE
from tests.browser.review.games import open_analysed
from tests.browser.screens import check_screen
from tests.browser.wordde.pages import asking, name_of, rogues_of, unused_word


def test_the_analysis_proves_a_rogue_that_the_clues_gave_away_and_an_answer_left_out(server, devices):
    table, players = asking(server, round_=4)
    me, rogue = players[0], rogues_of(table)[0]
    for asker, target in zip(players, players[1:] + players[:1], strict=True):
        hand = set(target.play["hand"])
        word = unused_word(table, lambda word, hand=hand: rogue in word and not set(word) & hand)
        table.move(asker, "ask", target=target.seat, word=word)
    table.move(me, "answer", rogues=me.play["hand"][:3], agents={})
    table.play_until()

    page = open_analysed(server, devices, table, SMALL_PHONE)
    file = page.locator(".after-file").filter(has=page.get_by_role("heading", name=name_of(table, me)))
    file.get_by_text("could have been proved").click()
    file.locator("summary", has_text=f"Round 4: {rogue} was rogue, and it was not named").click()
    expect(file).to_contain_text("Step 1 of")
    assert read_to_the_end(file)[-1].endswith(f"So {rogue} is rogue.")
    check_screen(page, "wordde-missed")
