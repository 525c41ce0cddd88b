import re

from playwright.sync_api import expect

from tests.browser.clock import advance, pause, resume
from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.relay import Relay
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import (
    answer_form,
    asking,
    button,
    cell,
    choice,
    chosen,
    group,
    next_clue,
    outwait_stray_taps,
    prompt,
    stage,
    tab_to,
    unseen_by,
)


def answering(server, players=3, round_=4, **options):
    table = server.table("wordde", players, start=True, **options)
    table.play_until("answering", round_)
    return table


def test_what_replaces_the_keys_ignores_stray_taps_and_letters_and_no_draft_outlasts_its_round(server, devices):
    table, (me, *_) = asking(server, round_=4)
    page = devices.seat(me, SMALL_PHONE, clock=True)
    pause(page)
    page.keyboard.type(f"{next_clue(me)}\n")
    expect(group(page, "Clue board")).to_have_css("pointer-events", "none")
    outwait_stray_taps(page)

    for viewer in (*table.players, table.watcher):
        viewer.sync()
    table.play_until("answering")
    expect(button(page, "Seal my answer")).to_have_css("pointer-events", "none")
    expect(group(page, "Latest clue")).to_contain_text(table.play["clues"][-1]["word"])
    advance(page, 0.5)
    page.keyboard.type("qu")
    advance(page, 0.5)
    page.keyboard.type("i\n")
    outwait_stray_taps(page)
    resume(page)
    expect(group(page, "Your answer")).to_be_focused()
    expect(stage(page).get_by_role("alert")).to_be_empty()
    page.keyboard.type("z")
    expect(chosen(page)).to_have_text(["Z"])

    table.play_until("answering", 5)
    expect(group(page, "Your answer")).to_contain_text("7 points")
    expect(chosen(page)).to_have_count(0)


def test_an_answer_follows_the_whole_board_and_survives_a_refusal_and_other_answers(server, devices):
    table = answering(server)
    me, ben, cleo = table.players
    sure, unsure, cleared, third, fourth = unseen_by(me)[:5]
    for letter, mark in ((sure, "yes"), (unsure, "maybe"), (cleared, "no")):
        me.do("mark", row="rogue", letter=letter, mark=mark)
    page = devices.seat(me, SMALL_PHONE)
    expect(chosen(page)).to_have_text([sure, unsure])
    expect(group(page, "Your answer")).to_contain_text("4 points for each rogue")
    button(page, "Seal my answer").click()
    expect(stage(page).get_by_role("alert")).to_contain_text("exactly three")

    choice(page, third).click()
    choice(page, fourth).click()
    expect(stage(page).get_by_role("alert")).to_contain_text("take one off first")
    table.move(ben, "answer", rogues="XYZ")
    for rival in (ben, cleo):
        me.do("mark", row=rival.seat, letter=fourth, mark="no")
    expect(choice(page, fourth)).to_have_accessible_name(f"{fourth}: crossed out for every rival")
    expect(choice(page, fourth)).to_be_focused()
    expect(chosen(page)).to_have_text([sure, third, fourth])
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-answering")
    button(page, "Seal my answer").click()
    expect(prompt(page)).to_have_text(f"You sealed {sure}, {third}, {fourth}. Waiting for Cleo to answer")


def test_the_form_shows_the_odds(server, devices):
    me = answering(server, 5, assist="odds").owner
    odds = me.until(lambda: me.view["assist"])["odds"]["rogue"]
    letter = next(letter for letter, chance in odds.items() if 0 < chance < 1)
    page = devices.seat(me, LAPTOP)
    expect(choice(page, letter)).to_have_accessible_name(re.compile(r"\d+% chance"))
    on_board = cell(page, "Rogues", letter).locator(".dossier-chance").get_attribute("data-chance")
    expect(choice(page, letter).locator(".dossier-chance")).to_have_attribute("data-chance", on_board)


def test_the_last_answer_keeps_its_row_and_letters_and_asks_about_empty_places(server, devices):
    me, ben, cleo, dev, eli = answering(server, 5, 6).players
    for letter in ben.play["hand"]:
        me.do("mark", row=ben.seat, letter=letter, mark="yes")
    page = devices.seat(me, SMALL_PHONE)
    expect(group(page, "Your answer")).to_contain_text("10 points for each rogue, 2 for each agent")
    rogues, agents = unseen_by(me)[:3], dev.play["hand"][:3]
    for letter in rogues:
        choice(page, letter).click()
    stage(page).get_by_role("radio", name="Dev").check()
    choice(page, agents[0]).click()
    button(page, "Clue board").click()
    expect(prompt(page)).to_have_text("Time to give your answer")
    button(page, "Answer").click()
    choice(page, agents[1]).click()
    page.reload()
    choice(page, agents[2]).click()
    expect(chosen(page)).to_have_text(list(agents))
    check_screen(page, "wordde-last-answer-five")

    button(page, "Seal my answer").click()
    expect(page.get_by_role("dialog")).to_contain_text("You have left 9 places empty for Cleo, Dev and Eli")
    check_screen(page, "wordde-second-look")
    button(page, "Seal anyway").click()
    answer = me.until(lambda: me.play["answers"][2:])[0]
    assert answer["rogues"] == "".join(rogues)
    assert answer["agents"] == {ben.seat: ben.play["hand"], cleo.seat: "", dev.seat: agents, eli.seat: ""}


def test_enter_seals_what_was_typed_after_a_second_look_that_points_out_ones_own_agent(server, devices):
    me = answering(server).owner
    own, (*first_two, third) = me.play["hand"][0], unseen_by(me)[-3:]
    page = devices.seat(me, LAPTOP)
    second_look = page.get_by_role("dialog")
    tab_to(page, group(page, "Letters for Rogues"))
    page.keyboard.type("".join(first_two) + "\n")
    expect(stage(page).get_by_role("alert")).to_contain_text("exactly three")
    expect(chosen(page)).to_have_text(first_two)

    choice(page, own).click()
    button(page, "Seal my answer").click()
    expect(second_look).to_contain_text(f"{own} is your own agent, so it cannot be rogue.")
    expect(button(page, "Change it")).to_be_focused()
    page.keyboard.press("Enter")
    expect(second_look).to_be_hidden()

    page.keyboard.press("Backspace")
    page.keyboard.type(f"{third}\n")
    expect(button(page, "Seal it")).to_be_focused()
    assert not me.sync().play["answers"]
    page.keyboard.press("Enter")
    assert me.until(lambda: me.play["answers"])[0]["rogues"] == "".join([*first_two, third])


def test_a_double_tap_does_not_skip_the_warning_and_a_seal_on_its_way_looks_pending(server, devices):
    me, relay = answering(server).owner, Relay(server)
    page = devices.seat(me, SMALL_PHONE, via=relay, clock=True, tap_guard=True)
    answer_form(page)
    page.keyboard.type(me.play["hand"][:3])
    pause(page)
    button(page, "Seal my answer").click()
    button(page, "Seal anyway").click()
    expect(page.get_by_role("dialog")).to_be_visible()

    advance(page, 0.8)
    relay.stall()
    button(page, "Seal anyway").click()
    expect(button(page, "Sealing…")).to_have_attribute("aria-busy", "true")
    page.keyboard.press("Backspace")
    expect(chosen(page)).to_have_count(3)
    resume(page)
    relay.mend()
    page.reload()
    expect(prompt(page)).to_contain_text(f"You sealed {', '.join(me.play['hand'][:3])}.")
    relay.close()
