import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE
from tests.browser.relay import Relay
from tests.browser.screens import check_screen, fits_without_scrolling
from tests.browser.wordde.pages import (
    asking,
    button,
    cell,
    field,
    group,
    key,
    name_of,
    prompt,
    stage,
    tab_to,
    unseen_by,
)

_SHAPE = """(letter) => {
  const { borderRadius, borderStyle } = getComputedStyle(letter);
  return [borderRadius, borderStyle, getComputedStyle(letter, "::before").content].join();
}"""


def test_a_tap_on_the_board_or_in_a_clue_cycles_one_mark_which_is_kept(server, devices):
    table, (rival, me, _) = asking(server, round_=2)
    page, name = devices.seat(me, SMALL_PHONE), name_of(table, rival)
    page.get_by_role("radio", name=name).check()
    word = next(clue["word"] for clue in table.play["clues"] if clue["target"] == rival.seat)
    letter = next(letter for letter in word if letter in unseen_by(me))
    on_board, in_clue = cell(page, name, letter), group(page, word).locator(f"[data-letter={letter}]")
    before = me.seq
    steps = ((on_board, "marked no"), (in_clue, "marked yes"), (on_board, "marked maybe"), (in_clue, "not marked"))
    shapes = set()
    for tapped, state in steps:
        tapped.click()
        for drawn in (on_board, in_clue):
            expect(drawn).to_have_accessible_name(f"{name}, {letter}: {state}")
        shapes.add(on_board.locator(".dossier-letter").evaluate(_SHAPE))
    assert len(shapes) == len(steps), "each mark must differ by more than its colour"

    on_board.evaluate("(cell) => { for (let tap = 0; tap < 6; tap++) cell.click() }")
    me.until(lambda: me.seq >= before + 10 and me.play["marks"].get(rival.seat) == {letter: "yes"})
    expect(on_board).to_have_accessible_name(f"{name}, {letter}: marked yes")

    for given, state in ((me.play["hand"][0], "your own agent"), (me.play["revealed"], "a spare")):
        cell(page, name, given).click()
        expect(cell(page, name, given)).to_have_accessible_name(f"{name}, {given}: {state}")
    assert fits_without_scrolling(page)
    expect(group(page, "Rogues")).to_be_in_viewport(ratio=0.99)

    table.step()
    expect(prompt(page)).to_have_text("Your turn to ask")
    expect(cell(page, name, me.play["revealed"])).to_be_focused()
    check_screen(page, "wordde-marking")
    button(page, "Ask").click()
    expect(key(page, letter)).to_have_accessible_name(f"{letter}, marked yes")
    assert me.sync().play["marks"] == {rival.seat: {letter: "yes"}}
    page.reload()
    page.get_by_role("radio", name=name).check()
    expect(key(page, letter)).to_have_accessible_name(f"{letter}, marked yes")


def test_a_mark_shows_before_the_server_has_answered(server, devices):
    table, (_, me, _) = asking(server)
    held = []

    def hold_marks(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda text: held.append(text) if '"mark"' in text else upstream.send(text))

    page = devices.seat(me, LAPTOP, before=lambda page: page.route_web_socket(re.compile("socket"), hold_marks))
    marked = cell(page, "Rogues", unseen_by(me)[0])
    marked.dblclick()
    table.step()
    expect(prompt(page)).to_contain_text("Your turn")
    expect(marked).to_have_accessible_name(re.compile("marked yes$"))
    assert len(held) == 1, "the second mark waits for the first"


def test_marks_made_offline_and_a_half_typed_question_survive_a_reload(server, devices):
    table, (_, me, rival) = asking(server)
    name, relay = name_of(table, rival), Relay(server)
    page = devices.seat(me, LAPTOP, via=relay)
    relay.stall()
    letters = unseen_by(me)[:4]
    for letter in letters:
        cell(page, "Rogues", letter).dblclick()
    stage(page).get_by_role("radio", name=name).check()
    page.keyboard.type("cra")
    expect(group(page, "Rogues")).to_contain_text("4 marked yes: 1 too many")
    page.reload()
    assert not me.sync().play["marks"]

    table.play_until("asking", 2)
    relay.mend()
    page.reload()
    me.until(lambda: me.play["marks"].get("rogue") == dict.fromkeys(letters, "yes"))
    expect(field(page)).to_have_value("CRA")
    expect(stage(page).get_by_role("radio", name=name)).to_be_checked()
    relay.close()


def test_the_clue_board_is_one_tab_stop_with_arrow_keys_inside(server, devices):
    table, (_, me, _) = asking(server)
    first, second = (name_of(table, player) for player in table.players if player is not me)
    page = devices.seat(me, LAPTOP)
    tab_to(page, group(page, "Clue board"))
    for press, row, letter in (
        ("ArrowRight", first, "B"),
        ("ArrowDown", second, "B"),
        ("End", "Rogues", "Z"),
        ("ArrowUp", second, "Z"),
        ("ArrowLeft", second, "Y"),
    ):
        page.keyboard.press(press)
        expect(cell(page, row, letter)).to_be_focused()
    page.keyboard.press("Tab")
    expect(stage(page).get_by_role("radio", name=first)).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(cell(page, second, "Y")).to_be_focused()
    page.keyboard.type("cr")
    expect(field(page)).to_have_value("CR")
