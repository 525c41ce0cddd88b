import re

from playwright.sync_api import expect

from tests.browser.case.pages import ROWS, lit, mark, read_to_the_end, reasons, take_hint
from tests.browser.clock import advance
from tests.browser.devices import SMALL_PHONE, TV
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import button, cell, field, group, stage, unseen_by, unused_word


def proven_rogues(server, player):
    def is_rogue(letter):
        path = f"/api/rooms/{player.view['room']}/proofs"
        return (server.post(path, {"row": "rogue", "letter": letter}, player.token).json()["steps"] or [{}])[-1]

    return [letter for letter in unseen_by(player) if is_rogue(letter).get("holds")]


def accuse(page, letters):
    sheet = page.get_by_role("dialog")
    while (picked := sheet.locator("[aria-pressed=true]")).count():
        picked.first.click()
    for letter in letters:
        sheet.locator(f"[data-letter={letter}]").click()
    button(sheet, "Accuse").click()


def test_a_training_case_has_hints_that_point_before_they_tell_and_leads_to_another(server, devices):
    me = server.table("case", 1, start=True, level=1).owner
    rogues = proven_rogues(server, me)
    page = devices.seat(me, SMALL_PHONE, clock=True)
    mark(page, "Rogues", rogues[0], "no")
    button(page, "Hint").click()
    expect(reasons(page)).to_contain_text(f"Your mark on {rogues[0]} in the rogues’ row is wrong")
    mark(page, "Rogues", rogues[0], "maybe")
    advance(page, 1)

    button(page, "Hint").click()
    expect(button(page, "Show me")).to_be_visible()
    expect(lit(page, "lit-yes, .lit-no")).to_have_count(0)
    button(page, "Close").click()
    take_hint(page)
    step = me.sync().view["assist"]["hint"]["step"]
    expect(lit(page, "found")).to_have_text(list(step["letters"]))
    expect(page.locator(".dossier-clue.lit").first).to_be_in_viewport(ratio=0.9)
    assert fits_without_scrolling(page)
    check_screen(page, "case-hint")
    mark(page, ROWS[step["row"]], step["letters"], "yes" if step["holds"] else "no")
    advance(page, 1)

    button(page, "Accuse").click()
    accuse(page, [letter for letter in unseen_by(me) if letter not in rogues][:3])
    expect(page.get_by_role("dialog")).to_contain_text("are not the three rogues")
    check_screen(page, "case-accusation")
    accuse(page, rogues)
    expect(stage(page)).to_contain_text("Solved with 3 hints")
    review = devices.open(f"/g/{me.sync().view['game_id']}", SMALL_PHONE)
    button(page, "Another one").click()
    expect(cell(page, "Rogues", "A")).to_be_visible()
    assert (me.sync().play["options"]["level"], me.play["hints"]) == (1, 0)

    proof = review.get_by_role("article").filter(has_text=f"Why {rogues[0]} is rogue")
    expect(proof).to_contain_text("Step 1 of")
    assert read_to_the_end(proof)[-1].endswith(f"So {rogues[0]} is rogue.")
    check_screen(review, "case-review")


def test_a_full_case_counts_questions_and_ends_beside_the_experts(server, devices):
    table = server.table("case", 1, start=True)
    me = table.owner
    page, tv = devices.seat(me, SMALL_PHONE), devices.tv(table.room)
    page.get_by_role("radio", name="Ask Ben").check()
    word = unused_word(table, lambda word: len(set(word) & set(unseen_by(me))) >= 4)
    field(page).fill(word)
    page.keyboard.press("Enter")
    expect(stage(page)).to_contain_text("14 questions left")
    expect(group(tv, "Clues about Ben").get_by_role("img", name=word)).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
    assert fits_without_scrolling(page)
    check_screen(page, "case-asking")
    check_screen(tv, "case-tv", [TV])

    button(page, "Accuse").click()
    accuse(page, me.play["hand"][:3])
    expect(page.get_by_role("dialog")).to_contain_text("That cost 2 questions")
    button(page, "Give up").click()
    button(page.get_by_role("dialog", name=re.compile("see the rogues")), "Give up").click()
    expect(group(page, "Your questions").get_by_role("listitem")).to_have_count(2)
    result = me.sync().play["result"]
    expect(stage(page)).to_contain_text(f"Par is {result['par']}.")
    expect(group(page, "The expert’s").get_by_role("listitem")).to_have_count(len(result["expert"]))
    check_screen(page, "case-result")
    check_screen(tv, "case-tv-result", [TV])

    page.get_by_role("link", name="See the proof and the replay").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The rogues got away")
    expect(group(page, "The expert’s")).to_contain_text("3 suspects left")
    expect(page.locator(".after-moments")).to_contain_text(re.compile(rf"{word} ruled out \d\d?% of the deals"))
    check_screen(page, "case-review-full")
    page.goto("/rules/case")
    expect(page.get_by_role("heading", name="A full case")).to_be_visible()
    check_screen(page, "case-rules")
