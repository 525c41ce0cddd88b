from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.shell.steps import control_clock, outwait_stray_taps, pause_clock
from tests.browser.wordde.pages import (
    BRIEFED,
    announcements,
    asking,
    button,
    choice,
    chosen,
    field,
    group,
    key,
    name_of,
    next_clue,
    prompt,
    stage,
    unseen_by,
    unused_word,
)


def test_an_opening_clue_survives_refusals_and_other_openings(server, devices):
    table = server.table("wordde", 3, start=True)
    me, rival, _ = table.players
    hand = me.play["hand"]
    page = devices.seat(me, SMALL_PHONE)
    button(page, "No thanks").click()
    page.reload()
    expect(key(page, hand[0])).to_have_accessible_name(f"{hand[0]}, your own agent")
    expect(button(page, "Brief me")).to_be_hidden()

    foreign = unused_word(table, lambda word: len(set(word) - set(hand)) == 5)
    for word, reason in (("MUMMY", "repeats M"), ("QQQQZ", "QQQQZ"), (foreign, "none of your agents")):
        field(page).fill(word)
        page.keyboard.press("Enter")
        expect(stage(page).get_by_role("alert")).to_contain_text(reason)
        expect(field(page)).to_have_value(word)
    assert fits_without_scrolling(page)

    theirs = next_clue(rival)
    word = unused_word(table, lambda word: len(set(word)) == 5 and word[0] in hand and set(word) != set(theirs))
    field(page).fill(word[:3])
    table.move(rival, "open", word=theirs)
    expect(group(page, "Clues about Ben")).to_contain_text(theirs)
    expect(field(page)).to_be_focused()
    page.keyboard.type(word[3:])
    expect(page.locator(".word-cell.own")).to_have_count(len(set(word) & set(hand)))
    check_screen(page, "wordde-opening")
    page.keyboard.press("Enter")
    expect(prompt(page)).to_have_text("Waiting for Cleo to open")


def test_a_question_goes_to_the_chosen_rival_and_a_repeated_letter_counts_once(server, devices):
    table, (me, *rivals) = asking(server, 5, round_=6)
    target, name = rivals[2], name_of(table, rivals[2])
    page = devices.seat(me, SMALL_PHONE, kept=BRIEFED)
    stage(page).get_by_role("radio", name=name).check()
    used = table.play["clues"][0]["word"]
    page.keyboard.type(f"{used}\n")
    expect(stage(page).get_by_role("alert")).to_contain_text("has been played")
    assert fits_without_scrolling(page)

    field(page).fill("LEVEL")
    expect(stage(page)).to_contain_text("E and L are repeated: each counts once")
    check_screen(page, "wordde-asking-five")
    button(page, f"Ask {name}").click()
    count = len(set("LEV") & set(target.play["hand"]))
    expect(group(page, "Latest clue")).to_contain_text(f"You asked {name}")
    expect(group(page, "Latest clue").get_by_role("img", name=f"count {count}")).to_be_visible()
    page.get_by_role("radio", name="All", exact=True).check()
    expect(group(page, "Player board").get_by_role("listitem")).to_have_count(31)
    check_screen(page, "wordde-overview-five")


def test_each_clue_and_spare_is_announced_once_and_a_word_can_be_drafted_meanwhile(server, devices):
    table, (me, second, third) = asking(server)
    table.step()
    page = devices.seat(me, LAPTOP)
    expect(prompt(page)).to_have_text(f"{name_of(table, second)} is thinking")
    page.keyboard.type("quick\n")
    expect(stage(page).get_by_role("alert")).to_contain_text("not your turn")
    table.move(second, "ask", target=me.seat, word="JUMPY")
    table.move(third, "ask", target=second.seat, word="WALTZ")
    me.do("mark", row="rogue", letter=unseen_by(me)[0], mark="maybe")
    expect(group(page, "Clue board").locator(".wordde-alphabet .maybe")).to_have_count(1)
    counts = [clue["count"] or "none" for clue in table.play["clues"][-2:]]
    two, three = name_of(table, second), name_of(table, third)
    expect(announcements(page)).to_have_text(
        [
            f"{two} asked you: JUMPY. You hold {counts[0]}.",
            f"{three} asked {two}: WALTZ. {two} holds {counts[1]}.",
            "Round 2.",
            f"{table.play['revealed']} is a spare.",
        ]
    )
    expect(field(page)).to_be_focused()
    expect(field(page)).to_have_value("QUICK")
    expect(stage(page).get_by_role("alert")).to_be_empty()


def test_what_replaces_the_keys_ignores_stray_taps_and_letters_and_no_draft_outlasts_its_round(server, devices):
    table, (me, *_) = asking(server, round_=4)
    page = devices.seat(me, SMALL_PHONE, before=control_clock)
    pause_clock(page)
    page.keyboard.type(f"{next_clue(me)}\n")
    expect(group(page, "Clue board")).to_have_css("pointer-events", "none")
    outwait_stray_taps(page)

    for viewer in (*table.players, table.watcher):
        viewer.sync()
    table.play_until("answering")
    expect(button(page, "Seal my answer")).to_have_css("pointer-events", "none")
    page.clock.run_for(500)
    page.keyboard.type("qu")
    page.clock.run_for(500)
    page.keyboard.type("i")
    outwait_stray_taps(page)
    page.clock.resume()
    expect(choice(page, "A")).to_be_focused()
    page.keyboard.type("z")
    expect(chosen(page)).to_have_text(["Z"])

    table.play_until("answering", 5)
    expect(group(page, "Your answer")).to_contain_text("7 points")
    expect(chosen(page)).to_have_count(0)


def test_an_answer_starts_from_the_marks_and_survives_a_refusal_and_other_answers(server, devices):
    table = server.table("wordde", 3, start=True)
    table.play_until("answering")
    me, rival, _ = table.players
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
    table.move(rival, "answer", rogues="XYZ")
    me.do("mark", row="rogue", letter=fourth, mark="yes")
    expect(choice(page, fourth)).to_have_accessible_name(f"{fourth}: marked yes")
    expect(choice(page, fourth)).to_be_focused()
    button(page, "Clue board").click()
    button(page, "Answer").click()
    expect(chosen(page)).to_have_text([sure, unsure, third])
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-answering")
    button(page, "Seal my answer").click()
    expect(prompt(page)).to_have_text(f"You sealed {sure}, {unsure}, {third}. Waiting for Cleo to answer")


def test_the_last_answer_names_the_agents_marked_for_each_rival(server, devices):
    table = server.table("wordde", 5, start=True)
    table.play_until("answering", 6)
    me, ben, cleo, dev, eli = table.players
    for letter in ben.play["hand"]:
        me.do("mark", row=ben.seat, letter=letter, mark="yes")
    page = devices.seat(me, SMALL_PHONE)
    expect(group(page, "Your answer")).to_contain_text("10 points for each rogue, 2 for each agent")
    rogues = unseen_by(me)[:3]
    for letter in rogues:
        choice(page, letter).click()
    stage(page).get_by_role("radio", name="Dev").check()
    choice(page, dev.play["hand"][0]).click()
    assert fits_without_scrolling(page)
    check_screen(page, "wordde-last-answer-five")
    button(page, "Seal my answer").click()
    answer = me.until(lambda: me.play["answers"][2:])[0]
    assert answer["rogues"] == "".join(rogues)
    assert answer["agents"] == {ben.seat: ben.play["hand"], cleo.seat: "", dev.seat: dev.play["hand"][0], eli.seat: ""}
