"""Credit goes to whoever made the move."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.review.games import Replay, check_page, fetched, open_analysed, unfold
from tests.players import plain_move


def call_stand_in(server, table, seat):
    server.advance(90)
    table.move(table.owner, "call_stand_in", seat=seat)
    server.advance(15)


def ben_is_stood_in_for(server):
    """Ben guesses once, and a stand-in finishes his board. He is back to host, and Ana wastes every row."""
    table = server.table("party", 2, start=True, first_host="s1")
    ana, ben = table.players
    table.move(ana, "secret", word="TRAIN")
    table.move(ben, "guess", word="FUZZY")
    call_stand_in(server, table, ben.seat)
    ben.until(lambda: ben.play["phase"] == "round_over")
    table.move(ben, "dismiss_stand_in")
    table.move(ben, "next_round")
    table.move(ben, "secret", word="WATCH")
    for word in ["FUZZY", "MUMMY", "PUPPY", "JIFFY", "GIDDY", "VIVID"]:
        table.move(ana, "guess", word=word)
    return table


def test_a_stand_ins_moves_are_its_own_in_scores_replay_and_analysis(server, devices):
    table = ben_is_stood_in_for(server)
    moves = sum(step["by_bot"] for step in fetched(server, table)["events"] if step["event"]["type"] == "guessed")
    page = open_analysed(server, devices, table)
    expect(page.locator(".after-scores li", has_text="Ben")).to_contain_text(f"a bot made {moves} move")
    captions = Replay(page).captions()
    assert captions[2] == "Ben guesses FUZZY: no tiles."
    assert all(caption.startswith("Ben’s stand-in ") for caption in captions[3 : 3 + moves])
    assert "Ben picks WATCH." in captions

    ratings = page.locator(".after-ratings")
    expect(ratings.get_by_role("rowheader")).to_contain_text(["Ana", "Ben1 guess", "Ben’s stand-in"])
    expect(ratings).not_to_contain_text("Sharpest")
    rows = page.locator(".after-guesses").first.locator(".after-notes i")
    expect(rows).to_have_text(["", *["Played by Ben’s stand-in."] * moves])
    expect(page.locator(".after-outcome, .after-moments, .after-facts").filter(has_text="Ben found")).to_have_count(0)
    check_page(page, "after-stand-in")


def test_a_record_that_does_not_say_who_moved_is_taken_no_further(server, devices):
    table = ben_is_stood_in_for(server)
    record = fetched(server, table)
    for step in record["events"]:
        del step["by_bot"]
    for player in record["players"]:
        del player["left"]
    server.stop()
    with closing(sqlite3.connect(server.settings.database)) as database, database:
        database.execute("UPDATE records SET record = ?", [json.dumps(record).encode()])
    server.start()

    page = open_analysed(server, devices, table)
    expect(page.locator(".after-scores li", has_text="Ben")).to_contain_text("a bot may have made some moves")
    assert Replay(page).captions()[1:3] == ["Ana picks TRAIN.", "Ben (or a stand-in) guesses FUZZY: no tiles."]
    expect(page.locator(".after-ratings").get_by_role("rowheader")).to_contain_text(["Ana", "Ben (or a stand-in)"])
    expect(page.locator(".after-ratings")).not_to_contain_text("Sharpest")
    expect(page.locator(".after-moments")).to_contain_text("(or a stand-in)")
    expect(page.locator(".after")).not_to_contain_text("’s stand-in")


def test_one_who_made_every_move_and_left_wins_nothing_and_had_no_bot(server, devices):
    table = server.table("party", 3, start=True, first_host="s1")
    ana, ben, cleo = table.players
    for host, guessers in ((ana, [ben, cleo]), (ben, [ana, cleo]), (cleo, [ben, ana])):
        table.move(host, "secret", word="HOUSE")
        for player in guessers:
            for word in {ben: ["SLATE"], ana: ["FUZZY", "MUMMY"], cleo: ["FUZZY", "MUMMY", "PUPPY"]}[player]:
                table.move(player, "guess", word=word)
            table.move(player, "guess", word="HOUSE")
            if (host, player) == (cleo, ben):
                table.move(ben, "leave")
        if host is not cleo:
            table.move(ana, "next_round")

    page = open_analysed(server, devices, table)
    expect(page.get_by_role("heading", level=1)).to_have_text("Ana wins!")
    expect(page.locator(".after-place")).to_have_text(["1", "2", "–"])
    expect(page.locator(".after-scores .hint")).to_have_text(["", "", "left before the end"])
    expect(page.locator(".after-moments")).to_contain_text("Ben, who did not finish the game, so the win went to Ana")
    expect(page.locator(".after-ratings tr", has_text="Ben").locator(".hint")).to_have_text("")
    assert Replay(page).captions()[-1].endswith("Ana wins the game!")
    expect(page.locator(".party-scores .won")).to_contain_text(["Ana"])
    check_page(page, "after-left")


def test_the_bot_that_finished_for_a_removed_player_has_its_questions_and_answers(server, devices):
    table = server.table("wordde", 3, start=True)
    ana, ben, cleo = table.players
    table.play_until("asking", 2)
    table.move(ana, "remove", seat=cleo.seat)

    def awaited():
        return next((player for player in (ana, ben) if player.seat in table.play["waiting"]), None)

    while (player := table.watcher.until(lambda: awaited() or table.play["phase"] == "finished")) is not True:
        type_, fields = plain_move(player.sync().view)
        table.move(player, type_, **fields)
    ana.until(lambda: ana.view["game_id"])

    page = open_analysed(server, devices, table)
    expect(page.locator(".after-scores li").last).to_contain_text("Cleowas removed; a bot made 8 moves")
    expect(page.get_by_role("heading", level=1)).not_to_contain_text("Cleo")
    cleos = [caption for caption in Replay(page).captions() if caption.startswith("Cleo")]
    assert [caption.startswith("Cleo’s stand-in") for caption in cleos] == [False] * 2 + [True] * 8
    expect(page.get_by_role("article").filter(has=page.get_by_role("heading", name="Cleo"))).to_contain_text(
        "Cleo’s stand-in answered in rounds 4, 5 and 6."
    )
    expect(page.locator(".after-scene .dossier-clue", has_text="Cleo’s stand-in")).to_have_count(5)
    page.get_by_role("radio", name="Cleo").check()
    expect(page.locator(".after-clues li", has_text="by Cleo’s stand-in")).to_have_count(5)
    unfold(page)
    check_page(page, "after-wordde-removed")
