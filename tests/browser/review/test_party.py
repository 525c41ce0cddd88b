import re

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE
from tests.browser.review.games import (
    ODD_NAMES,
    Replay,
    against_bots,
    check_page,
    check_untranslated,
    eventful_party,
    fetched,
    from_the_final_screen,
    game_path,
    open_analysed,
    unfold,
)


def test_a_game_is_replayed_and_analysed_from_its_final_screen(server, devices):
    table = against_bots(server, "party", ["easy", "normal", "expert"])
    page = from_the_final_screen(server, devices, table)
    record, report = fetched(server, table), fetched(server, table, "/analysis")["report"]
    events = [step["event"] for step in record["events"]]
    replay = Replay(page)

    everything = replay.walk()
    assert len(everything) == len(events)
    for event, step in zip(events, everything, strict=True):
        assert event.get("word", "") in step["caption"]
        assert event.get("word", "") in step["scene"]

    # Until Ana finds the first word or its round ends, she has seen no word but her own.
    first = report["rounds"][0]
    own = next(board for board in first["boards"] if board["side"] == table.owner.play["side"])
    words = {row["word"] for board in first["boards"] for row in board["rows"]} | {first["secret"]["word"]}
    hidden = words - {row["word"] for row in own["rows"] if row["word"] != first["secret"]["word"]}
    as_ana = replay.walk(table.owner.seat)
    in_the_dark = as_ana[: own["rows"][-1]["event"] if own["solved"] else first["end_event"]]
    assert hidden.isdisjoint(re.findall("[A-Z]{5}", str(in_the_dark)))
    assert first["secret"]["word"] in as_ana[first["end_event"]]["caption"]

    replay.show()
    for moment in report["moments"]:
        page.get_by_role("button", name=moment["title"]).click()
        expect(replay.caption).to_have_text(everything[moment["event"]]["caption"])
        expect(replay.caption).to_be_in_viewport()

    figures = own["rows"][0]["figures"]
    guess = page.locator(".after-guesses li").first
    expect(guess).to_contain_text(f"{figures['words_before']:,} words")
    expect(guess.locator(".after-meter")).to_have_text([f"Skill {figures['skill']}", f"Luck {figures['luck']}"])
    expect(page.locator(".after-difficulty")).to_have_text([each["secret"]["difficulty"] for each in report["rounds"]])
    guess.get_by_role("button").click()
    expect(replay.caption).to_have_text(everything[own["rows"][0]["event"]]["caption"])
    page.get_by_role("button", name="Back to where you were").click()
    expect(guess.get_by_role("button")).to_be_focused()
    expect(guess).to_be_in_viewport()

    replay.show(table.owner.seat)
    replay.slider.fill(str(len(in_the_dark) - 1))
    check_page(page, "after-party")


def test_challenges_slips_and_forfeits_are_told_only_as_each_seat_saw_them(server, devices):
    table = eventful_party(server)
    page = open_analysed(server, devices, table, SMALL_PHONE)
    replay = Replay(page)
    host, first, second = ODD_NAMES[:3]

    everything = replay.captions()
    assert everything[3].startswith(f"{host} challenges QXZJV, and it is erased: ")
    assert everything[5] == f"{host} marks MOUSE: 2 green. That is a slip!"
    assert everything[8] == f"Row 1 is put right for {first}: 4 green. 1 row below it can be played again."
    assert replay.captions(table.side(1).seat)[5] == f"{host} marks MOUSE: 2 green."
    as_rival = replay.captions(table.side(2).seat)
    assert as_rival[1:4] == [
        f"{host} picks a secret word.",
        f"{first} makes a guess, and waits for the Host’s tiles.",
        f"The guess from {first} is erased, and its row is free again.",
    ]
    assert as_rival[9:11] == [f"{first} finds the word on row 2!", f"{second} runs out of time, and loses row 1."]

    unfold(page)
    expect(page.locator(".after-guesses").first.locator("li")).to_contain_text(
        ["Challenged and erased", "tiles were put right", "Erased when a row above", "Found"]
    )
    expect(page.locator(".after-guesses").nth(1)).to_contain_text("Out of time")
    expect(page.locator(".after-scores bdi", has_text=host)).to_have_text(host)
    check_untranslated(page, ODD_NAMES[:3])
    replay.show(table.side(0).seat)
    replay.slider.fill("8")
    left = fetched(server, table, "/analysis")["report"]["rounds"][0]["boards"][0]["rows"][1]["figures"]["words_after"]
    expect(replay.region.locator(".after-boards .hint").first).to_have_text(f"{left} words left")
    check_page(page, "after-party-eventful")


def test_a_challenge_that_changes_nothing_is_skipped_for_a_rival(server, devices):
    table = server.table("party", 3, start=True, review="host", first_host="s1")
    table.move(table.side(0), "secret", word="HOUSE")
    table.move(table.side(1), "guess", word="TRAIN")
    table.side(0).do("challenge", side=1)
    table.play_until("finished")
    replay = Replay(devices.open(game_path(table)))
    everything, as_rival = replay.captions(), replay.captions(table.side(2).seat)
    assert everything[3] == "Ana challenges TRAIN, but it is a word, and stands."
    assert as_rival[3] == "Ana marks the guess from Ben: no tiles."
    assert len(as_rival) == len(everything) - 1


def test_teams_that_tie_in_fast_mode_share_the_win(server, devices):
    table = server.table("party", ODD_NAMES, teams=True, fast=True)
    table.move(table.owner, "split_teams", teams=2)
    table.move(table.owner, "start")
    table.play_until("finished")
    page = open_analysed(server, devices, table)
    expect(page.get_by_role("heading", level=1)).to_contain_text("share the win")
    expect(page.locator(".after-place")).to_have_text(["1", "1"])
    expect(page.locator(".after-outcome")).to_contain_text("the highest total wins")
    for name in ODD_NAMES:
        expect(page.locator(".after-scores")).to_contain_text(name)
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("(Foxes and Whales|Whales and Foxes) share"))
    expect(page.locator(".after-moments")).to_contain_text(re.compile("(Foxes and Whales|Whales and Foxes) finished"))
    captions = Replay(page).captions(table.side(0).seat)
    assert re.match("The game begins. (Foxes|Whales) host first", captions[0])
    assert captions[2].startswith(f"{ODD_NAMES[table.players.index(table.side(1))]} guesses ")
    check_untranslated(page, ODD_NAMES)
    check_page(page, "after-party-teams")


def test_a_missed_round_is_told_board_by_board(server, devices):
    table = server.table("party", 3, start=True, first_host="s1")
    ana, ben, cleo = table.players
    misses = ["MOIST", "BUILD", "FJORD", "GLYPH", "VOUCH", "JUMPY"]
    for host, boards in [(ana, {ben: [*misses[:4], "CRANE"], cleo: misses}), (ben, {ana: misses, cleo: misses})]:
        table.move(host, "secret", word="CRANE")
        for player, words in boards.items():
            for word in words:
                table.move(player, "guess", word=word)
        table.move(ana, "next_round")
    table.play_until("finished")
    page = open_analysed(server, devices, table)
    unfold(page)
    expect(page.locator(".after-facts div:first-child dd")).to_contain_text(
        ["Ben found it on row 5. Cleo missed it.", "Ana missed it. Cleo missed it."]
    )
    expect(page.locator(".after-facts").filter(has_text="here it took")).to_have_count(0)
    expect(page.locator(".after-method")).to_contain_text("75 for one of two equally likely words, and 50 if")
