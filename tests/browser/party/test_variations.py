import json
import re

from playwright.sync_api import expect

from tests.browser.clock import advance, pause, resume
from tests.browser.devices import LAPTOP, SMALL_PHONE, TV
from tests.browser.party.pages import (
    announced,
    begin,
    button,
    expect_row,
    field,
    guess,
    prompt,
    row,
    totals,
    type_word,
    words_played,
)
from tests.browser.screens import check_screen, fits_without_scrolling


def moves_sent(page, into):
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: into.append(json.loads(frame))))


def test_the_lobby_sets_every_option(server, devices):
    table = server.table("party", 3)
    page = devices.seat(table.owner)
    page.get_by_text("More options").click()
    page.get_by_label("90 s").click()
    for name in ("Fast mode", "Hard mode", "Teams", "Host review", "Everyday secrets"):
        page.get_by_role("switch", name=name).click()
    page.get_by_label("Rounds").select_option("8")
    page.get_by_label("First Host").select_option(label="Cleo’s team")
    chosen = {"timer": 90, "fast": True, "teams": True, "review": "host", "secrets": "everyday"}
    table.owner.until(lambda: table.owner.view["options"]["first_host"])
    chosen |= {"hard": True, "host": "rotate", "rounds": 8, "first_host": table.players[2].seat}
    assert table.owner.view["options"] == chosen
    expect(page.locator(".party-more summary")).to_contain_text("90 s timer · Fast mode · Hard mode · Teams")
    check_screen(page, "party-options")


def test_the_host_reviews_in_order_of_arrival_by_tap_or_keyboard(server, devices):
    table = begin(server, 4, review="host")
    ana, ben, cleo, dev = table.players
    sent = []
    host = devices.seat(ana, SMALL_PHONE, before=lambda blank: moves_sent(blank, sent))
    desk = host.get_by_role("region", name="Review")
    guess(table, dev, "BALSA")
    button(desk, "L, no tile").click(click_count=2)
    guess(table, ben, "ALOFT")
    guess(table, cleo, "CRATE")
    expect(desk.get_by_role("group", name="Waiting guesses").get_by_role("button")).to_have_text(["Dev", "Ben", "Cleo"])
    # The yellow may go on either A.
    button(desk, "A, no tile").last.click(click_count=2)
    check_screen(host, "party-reviewing")
    button(desk, "Send tiles").click()
    expect_row(host, 1, "BALSA", "--Y-Y", "Board of Dev")

    expect(button(desk, "A, no tile")).to_be_focused()
    host.keyboard.type("ygn")
    host.keyboard.press("ArrowLeft")
    host.keyboard.type("gyg\n")
    expect_row(host, 1, "ALOFT", "YGGYG", "Board of Ben")
    expect(desk.get_by_role("group", name="CRATE, from Cleo")).to_be_visible()
    expect(host.get_by_role("img", name="Wrong tiles")).to_have_count(0)
    reviews = [(move["round"], move["row"], move["word"]) for move in sent if move["type"] == "review"]
    assert reviews == [(1, 0, "BALSA"), (1, 0, "ALOFT")]


def test_a_challenge_is_settled_before_both_and_a_correction_frees_the_rows_below(server, devices):
    table = begin(server, 2, review="host")
    ana, ben = table.players
    host, guesser = devices.seat(ana, LAPTOP), devices.seat(ben, SMALL_PHONE)
    type_word(guesser, "qwert")
    expect(prompt(guesser)).to_have_text("Waiting for tiles from Ana")
    check_screen(guesser, "party-pending")
    button(host, "Challenge").click()
    for page in (host, guesser):
        expect(page.locator(".party")).to_contain_text("Challenge upheld: QWERT is not in the dictionary.")

    type_word(guesser, "books")
    button(host, "Challenge").click()
    for page in (host, guesser):
        expect(page.locator(".party")).to_contain_text("Challenge failed: BOOKS is a word.")
    button(host, "Send tiles").click()
    expect_row(guesser, 1, "BOOKS", "-----")
    guess(table, ben, "GLOAT")
    table.move(ana, "review", side=1, tiles="-GGGG")
    expect_row(guesser, 2, "GLOAT", "-GGGG")
    expect(row(host, 1, "Board of Ben").get_by_role("img", name="Wrong tiles")).to_be_visible()
    expect(guesser.get_by_role("img", name="Wrong tiles")).to_have_count(0)
    check_screen(host, "party-wrong-row")

    button(guesser, "Explain row 2").click()
    button(host, "Correct row 1 for Ben").click()
    expect(prompt(guesser)).to_have_text("Row 1 was wrong and is corrected. The rows below are free again.")
    expect_row(guesser, 1, "BOOKS", "--G--")
    expect(row(guesser, 2)).to_be_empty()
    assert fits_without_scrolling(guesser)
    check_screen(guesser, "party-corrected")

    guess(table, ben, "BLOAT")
    table.move(ana, "review", side=1, tiles="-----")
    expect_row(guesser, 2, "BLOAT", "-----")
    expect(guesser.get_by_role("dialog")).to_have_count(0)
    type_word(guesser, "float")
    expect(row(guesser, 2).get_by_role("img", name="Wrong tiles")).to_be_visible()


def test_the_timer_follows_the_servers_clock_warns_and_forfeits_a_row(server, devices):
    table = begin(server)
    ana, ben, cleo = table.players
    sent = []

    def prepare(blank):
        blank.clock.set_system_time(server.clock.now() / 1000 + 300)
        moves_sent(blank, sent)

    host, page = devices.seat(ana), devices.seat(ben, SMALL_PHONE, clock=True, before=prepare)
    expect(field(page)).to_be_editable()
    pause(page)
    button(host, "Timer").click()
    host.get_by_label("60 s").click()
    clock = page.locator(".prompt").get_by_role("timer")
    expect(clock).to_have_text("1:00")
    resume(page)

    page.keyboard.type("sto")
    server.advance(51)
    guess(table, cleo, "GLOAT")
    expect(announced(page).filter(has_text="seconds left")).to_have_count(1)
    expect(clock).to_contain_class("urgent")
    server.advance(9)
    expect(row(page, 1)).to_have_text("Out of time")
    expect(prompt(page)).to_have_text("Time ran out on row 1. Type your second guess.")
    page.keyboard.type("ne\n")
    expect_row(page, 2, "STONE", "-YG--")
    assert [(move["round"], move["row"]) for move in sent if move["type"] == "guess"] == [(1, 1)]
    assert fits_without_scrolling(page)
    check_screen(page, "party-timed")


def test_the_tv_shows_that_the_clocks_are_held_while_no_player_is_online(server, devices):
    table = begin(server, 2, timer=60)
    page = devices.tv(table.room)
    expect(page.get_by_role("timer")).to_be_visible()
    for player in table.players:
        player.close()
    expect(prompt(page)).to_have_text("The clocks are held until a player is back.")
    expect(page.get_by_role("img", name="Clock held")).to_be_visible()
    assert fits_without_scrolling(page)
    check_screen(page, "party-tv-held", [TV])


def test_in_fast_mode_the_first_to_find_it_ends_the_round_and_equal_totals_share_the_win(server, devices):
    table = begin(server, 3, fast=True)
    ana, ben, cleo = table.players
    page = devices.seat(ben)
    type_word(page, "float")
    expect(page.get_by_text("Fast mode: highest total wins")).to_be_visible()
    expect(totals(page)).to_have_text(["0", "1", "0"])
    table.watcher.sync()
    for host, finder in ((ben, None), (cleo, ana)):
        table.move(ana, "next_round")
        table.move(host, "secret", word="HOUSE")
        if finder:
            guess(table, finder, "HOUSE")
        else:
            guess(table, ana, *["TRAIN"] * 6)
            guess(table, cleo, *["TRAIN"] * 6)
    expect(page.get_by_role("heading", name="You and Ana share the win!")).to_be_visible()
    expect(page.locator(".party-winners p")).to_have_text("Highest total: 1 point each, 1 more than Cleo.")
    check_screen(page, "party-shared-win")


def test_teammates_see_each_others_typing_and_adopt_a_proposal_with_a_tap(server, devices):
    table = server.table("party", 32, teams=True)
    table.move(table.owner, "split_teams", teams=4)
    table.move(table.owner, "start")
    hosts, ours = ([table.at(seat) for seat in side["seats"]] for side in table.play["sides"][:2])

    host = devices.seat(hosts[0], SMALL_PHONE)
    expect(prompt(host)).to_have_text("Your team hosts. Pick a secret word.")
    hosts[1].write(type="signal", kind="proposal", text="FLOAT")
    host.get_by_role("button", name="proposes FLOAT").click()
    assert fits_without_scrolling(host)
    check_screen(host, "party-team-choosing")
    button(host, "Set the secret").click()

    page = devices.seat(ours[0], SMALL_PHONE, clock=True)
    expect(field(page)).to_be_editable()
    page.keyboard.type("crane")
    button(page, "Propose").click()
    advance(page, 0.3)
    heard = ours[1]
    heard.until(lambda: heard.play["proposals"] == {ours[0].seat: "CRANE"})
    heard.until(lambda: {"type": "signal", "seat": ours[0].seat, "kind": "typing", "text": "CRANE"} in heard.frames)

    ours[1].write(type="signal", kind="proposal", text="GLOAT")
    ours[2].write(type="signal", kind="typing", text="sto")
    expect(page.get_by_role("group", name="Teammates")).to_contain_text("is typing STO")
    page.get_by_role("button", name="proposes GLOAT").click()
    expect(field(page)).to_have_value("GLOAT")
    assert fits_without_scrolling(page)
    check_screen(page, "party-team-guessing")

    # The proposer plays it first: it must not be left here to be played again.
    guess(table, ours[1], "GLOAT")
    expect_row(page, 1, "GLOAT", "-GGGG")
    expect(field(page)).to_have_value("")
    type_word(page, "float")
    expect(prompt(page)).to_contain_text("Found in 2!")
    assert words_played(ours[1]) == ["GLOAT", "FLOAT"]

    table.watcher.sync()
    table.play_until()
    expect(page.locator(".party-winners h2")).to_have_text(re.compile("(Foxes|Whales|Owls|Frogs) win!"))
    check_screen(page, "party-team-result")
