from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import (
    BRIEFED,
    announcements,
    asking,
    button,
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
    expect(page.get_by_role("link", name="Take the lessons")).to_be_hidden()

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
    expect(group(page, "Clue board").locator(".dossier-alphabet .maybe")).to_have_count(1)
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


def test_enter_after_a_click_on_suggest_plays_the_word(server, devices):
    table, (me, second, _) = asking(server, assist="facts")
    page = devices.seat(me, LAPTOP)
    button(page, "Suggest").click()
    expect(field(page)).not_to_have_value("")
    word = field(page).input_value()
    page.keyboard.press("Enter")
    expect(group(page, "Latest clue")).to_contain_text(word)
    assert table.watcher.sync().play["waiting"] == [second.seat]


def test_nobody_is_offered_a_word_after_their_last_question(server, devices):
    table, (first, second, me) = asking(server, round_=6)
    table.step()
    page, third = devices.seat(first, LAPTOP), devices.seat(me, LAPTOP)
    expect(prompt(third)).to_have_text(f"You’re next. {name_of(table, second)} is thinking")
    expect(stage(third)).to_contain_text("You can type your next word")
    expect(stage(page)).to_contain_text("No more questions")
    table.play_until("answering")
    table.move(first, "answer", rogues="XYZ")
    expect(stage(page)).to_contain_text("The rogues are unmasked once everyone has answered")
    expect(field(page)).to_have_count(0)
    check_screen(page, "wordde-sealed")
