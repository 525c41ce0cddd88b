import multiprocessing
import os
import signal

import pytest

from tests.harness import Server
from tests.players import plain_move


def with_bots(server, game, bots, **options):
    table = server.table(game, 1, **options)
    for _ in range(bots):
        table.move(table.owner, "add_bot", level="easy")
    return table


def play_out(player):
    """Play this seat to the end of the game, while bots play the rest."""
    while player.view["status"] != "finished":
        if player.play["phase"] == "round_over":
            player.do("next_round")
        elif not any(player.seat in wait["seats"] for wait in player.view["waiting"]):
            player.read()
        else:
            type_, fields = plain_move(player.view)
            answer = player.attempt(type_, **({"word": "fuzzy"} if type_ == "guess" else fields))
            assert answer.get("code") in (None, "clue_used")


def rows(player, side):
    return len(player.play["sides"][side]["rows"])


@pytest.mark.parametrize("chosen", [False, True], ids=["before choosing", "after choosing"])
def test_the_game_goes_on_when_a_reviewing_host_leaves(server, chosen):
    table = server.table("party", 2, start=True, first_host="s1", review="host")
    guesser = table.players[1]
    if chosen:
        table.move(table.owner, "secret", word="house")
    table.owner.do("leave")
    guesser.until(lambda: guesser.play["phase"] == "guessing")
    guesser.do("guess", word="zzzzz")
    guesser.until(lambda: guesser.play["sides"][1]["verdict"])
    guesser.do("guess", word="fuzzy")
    guesser.until(lambda: guesser.play["sides"][1]["rows"][0]["state"] == "scored")
    assert (guesser.view["owner"], guesser.view["players"][0]["bot"]) == ("s2", True)


def test_a_bot_plays_out_the_last_board_when_its_guesser_is_removed(server):
    table = server.table("party", 4, start=True, first_host="s1")
    table.move(table.owner, "secret", word="house")
    for guesser in table.players[1:3]:
        table.move(guesser, "guess", word="house")
    table.owner.do("remove", seat="s4")
    table.owner.until(lambda: table.owner.play["phase"] == "round_over")
    assert rows(table.owner, 3) >= 1
    assert [side["scores"] for side in table.owner.play["sides"][:3]] == [[None], [1], [1]]


def test_the_game_goes_on_when_the_player_on_turn_leaves(server):
    table = server.table("wordde", 3, start=True)
    table.play_until("asking", 1)
    leaver = table.at(table.play["waiting"][0])
    leaver.do("leave")
    table.watcher.until(lambda: len(table.play["clues"]) == 4)
    assert table.play["clues"][-1]["by"] == leaver.seat


def test_a_game_ends_when_its_last_person_leaves(server):
    table = with_bots(server, "party", 1)
    table.move(table.owner, "start")
    table.move(table.owner, "leave")
    assert table.watcher.view["status"] == "lobby"


def test_bots_carry_on_after_a_crashed_worker_and_after_a_restart(server):
    table = with_bots(server, "wordde", 2)
    table.move(table.owner, "start")
    table.owner.until(lambda: len(table.owner.play["clues"]) == 2)
    workers = multiprocessing.active_children()
    assert workers
    for worker in workers:
        os.kill(worker.pid, signal.SIGKILL)
    type_, fields = plain_move(table.owner.view)
    table.owner.do(type_, **fields)
    table.owner.until(lambda: table.owner.play["waiting"] == ["s1"])
    type_, fields = plain_move(table.owner.view)
    table.owner.do(type_, **fields)
    table.owner.until(lambda: table.owner.play["waiting"] == ["s1"])
    server.stop()
    server.start()
    table.reconnect()
    play_out(table.owner)
    assert len(table.owner.play["clues"]) == 21


def test_a_bot_races_a_person_at_a_persons_pace_and_then_at_one_that_the_host_can_follow(tmp_path):
    with Server(tmp_path / "rooms.db", bot_delay=None) as server:
        table = server.table("party", 2, first_host="s1")
        table.move(table.owner, "add_bot", level="easy")
        table.move(table.owner, "start")
        table.move(table.owner, "secret", word="fjord")
        server.until_nothing_thinks()
        server.advance(15)
        table.move(table.players[1], "guess", word="fjord")
        assert rows(table.watcher, 2) == 0
        server.advance(0.5)
        table.watcher.until(lambda: rows(table.watcher, 2) == 1)
        server.until_nothing_thinks()
        server.advance(3.4)
        table.owner.do("chat", text="not yet")
        assert rows(table.owner, 2) == 1
        server.jump(-3600)
        server.advance(2.6)
        table.watcher.until(lambda: rows(table.watcher, 2) == 2)
