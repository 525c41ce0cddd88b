import json
import re

from playwright.sync_api import expect

from tests.browser.case.pages import lit, mark, read_to_the_end, reasons, take_hint
from tests.browser.clock import advance
from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import asking, button, cell, field, group, name_of, stage, unseen_by, unused_word
from tests.players import view_after


def clear_a_letter(table, asker, target, viewer):
    """Ask about a word of which the target holds nothing. Gives the word and a letter that only it has settled."""
    asked = {letter for clue in table.play["clues"] for letter in clue["word"]}
    fresh = set(unseen_by(viewer)) - asked
    word = unused_word(table, lambda word: not set(word) & set(target.play["hand"]) and set(word) & fresh)
    table.move(asker, "ask", target=target.seat, word=word)
    return word, min(set(word) & fresh)


def test_a_proven_cell_is_explained_and_never_marked_and_a_mark_against_it_can_be_rubbed_out(server, devices):
    table, (asker, target, me) = asking(server, assist="facts")
    page, name = devices.seat(me, SMALL_PHONE), name_of(table, target)
    page.get_by_role("radio", name=name).check()
    _, letter = clear_a_letter(table, asker, target, me)
    settled = cell(page, name, letter)
    expect(settled).to_have_accessible_name(f"{name}, {letter}: not marked, proven no")
    settled.click()
    expect(reasons(page)).to_contain_text(f"has none of {name}’s letters. So {name} lacks {letter}.")
    expect(lit(page, "found")).to_have_text([letter])
    assert me.sync().play["marks"] == {}
    assert fits_without_scrolling(page)

    me.do("mark", row=target.seat, letter=letter, mark="yes")
    expect(settled).to_have_accessible_name(re.compile("marked yes, proven no, your mark contradicts the clues"))
    check_screen(page, "wordde-contradiction")
    button(page, "Rub it out").click()
    expect(settled).to_have_accessible_name(f"{name}, {letter}: not marked, proven no")


def test_a_hint_opens_the_folder_that_it_speaks_of_and_goes_once_it_is_marked(server, devices):
    table, (asker, target, me, *_) = asking(server, 5, assist="hints")
    clear_a_letter(table, asker, target, me)
    page = devices.seat(me, SMALL_PHONE, clock=True)
    take_hint(page)
    step = me.sync().view["assist"]["hint"]["step"]
    name = name_of(table, table.at(step["row"]))
    expect(page.get_by_role("radio", name=name)).to_be_checked()
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-hint")
    mark(page, name, step["letters"], "yes" if step["holds"] else "no")
    advance(page, 1)
    expect(group(page, "Hint")).to_have_count(0)
    expect(page.get_by_role("radio", name=name)).to_be_checked()
    page.get_by_role("button", name="Why").click()
    expect(reasons(page)).to_contain_text("So ")
    assert step["letters"][-1] in read_to_the_end(page)[-1].rpartition("So ")[2]


def test_odds_are_withdrawn_while_new_ones_are_worked_out_and_facts_are_not(server, devices):
    table, (asker, target, me) = asking(server, assist="odds")
    _, letter = clear_a_letter(table, asker, target, me)
    seen = len(table.play["clues"])

    def lose_later_assists(socket):
        view = None

        def pass_on(text):
            nonlocal view
            frame = json.loads(text)
            view = view_after(view, frame)
            if frame["type"] == "patch" and len(view["play"]["clues"]) > seen:
                frame = {"type": "view", "seq": frame["seq"], "now": frame["now"], "view": {**view, "assist": None}}
            socket.send(json.dumps(frame))

        socket.connect_to_server().on_message(pass_on)

    page = devices.seat(
        me, LAPTOP, clock=True, before=lambda page: page.route_web_socket(re.compile("socket"), lose_later_assists)
    )
    odds = me.until(lambda: me.view["assist"])["odds"]["rogue"]
    likeliest = max(odds, key=odds.get)
    chance = cell(page, "Rogues", likeliest)
    expect(chance).to_have_accessible_name(re.compile(r"\d+% chance"))
    shown = int(re.search(r"(\d+)%", chance.get_attribute("aria-label"))[1])
    assert abs(shown - 100 * odds[likeliest]) <= 0.5
    check_screen(page, "wordde-odds")

    table.step()
    expect(group(page, "Player board").get_by_role("listitem")).to_have_count(seen + 1)
    advance(page, 1)
    expect(chance).to_have_accessible_name(f"Rogues, {likeliest}: not marked")
    expect(group(page, "Clue board")).to_contain_text("Weighing the latest clue")
    expect(cell(page, name_of(table, target), letter)).to_have_accessible_name(re.compile("proven no"))


def test_a_suggestion_fills_in_the_word_and_its_target_and_plays_nothing(server, devices):
    table, (me, *_) = asking(server, 5, assist="odds")
    page = devices.seat(me, SMALL_PHONE)
    with page.expect_response(re.compile("suggestions")) as response:
        button(page, "Suggest").click()
    suggestion = response.value.json()
    expect(field(page)).to_have_value(suggestion["word"])
    expect(stage(page).get_by_role("radio", name=name_of(table, table.at(suggestion["target"])))).to_be_checked()
    assert table.watcher.sync().play["waiting"] == [me.seat]
    button(page, "Clue board").click()
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-odds-five")
