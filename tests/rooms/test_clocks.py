import asyncio

import pytest

from wordroom.store import Unavailable


@pytest.fixture
def table(server):
    table = server.table("party", 2, start=True, first_host="s1", timer=60)
    table.move(table.owner, "secret", word="house")
    return table


def board(player):
    return player.play["sides"][1]


def states(player):
    return [row["state"] for row in board(player)["rows"]]


def test_a_row_is_forfeited_when_its_time_is_up(server, table):
    server.advance(60)
    table.watcher.until(lambda: states(table.watcher) == ["forfeited"])
    assert board(table.watcher)["deadline"] == server.clock.now() + 60_000


def test_a_guess_just_before_the_deadline_counts(server, table):
    server.advance(59.999)
    table.move(table.players[1], "guess", word="train", row=0)
    assert states(table.watcher) == ["scored"]


def test_a_guess_at_the_deadline_is_late_even_if_the_alarm_has_not_rung(server, table):
    server.call(server.clock.alarms.clear)
    server.advance(60)
    assert table.players[1].refused("guess", word="house", row=0) == "stale"
    assert states(table.players[1]) == ["forfeited"]


def test_a_refused_word_does_not_restart_the_clock(server, table):
    deadline = board(table.watcher)["deadline"]
    server.advance(30)
    assert table.players[1].refused("guess", word="zzzzz") == "unknown_word"
    assert board(table.players[1])["deadline"] == deadline


def test_the_clocks_hold_while_no_person_is_online_and_go_on_from_there_on_a_return(server, table):
    server.advance(35)
    for player in table.players:
        player.close()
    table.watcher.until(lambda: table.play["clocks_held"])
    assert board(table.watcher)["deadline"] is None
    server.advance(3600)
    back = server.connect(table.room, table.owner.token)
    back.until(lambda: board(back)["deadline"])
    assert (states(back), board(back)["deadline"]) == ([], server.clock.now() + 25_000)


@pytest.mark.parametrize(("how", "seconds"), [("oversleep", 600), ("jump", 3600), ("jump", -10), ("jump", -3600)])
def test_no_time_is_lost_or_gained_when_the_server_sleeps_or_its_clock_is_set(server, table, how, seconds):
    server.advance(20)
    getattr(server, how)(seconds)
    server.advance(1)
    now = server.clock.now()
    table.watcher.until(lambda: now + 39_000 <= board(table.watcher)["deadline"] <= now + 40_000)
    assert table.watcher.view["waiting"][0]["idle_at"] - now in (89_000, 90_000)
    assert states(table.watcher) == []
    server.advance(40)
    table.watcher.until(lambda: states(table.watcher) == ["forfeited"])


def test_a_guess_that_arrives_as_the_server_wakes_counts(server, table):
    server.call(server.clock.alarms.clear)
    server.oversleep(600)
    table.move(table.players[1], "guess", word="train", row=0)
    assert states(table.watcher) == ["scored"]


def test_a_clock_set_back_while_the_server_was_down_does_not_put_off_a_stand_in(server, table):
    server.stop()
    server.clock.jump(-3600)
    server.start()
    back = server.connect(table.room, table.owner.token)
    back.do("chat", text="back")
    assert back.view["waiting"][0]["idle_at"] == server.clock.now() + 90_000


def test_one_player_dropping_out_does_not_hold_the_clock(server, table):
    table.players[1].close()
    table.watcher.until(lambda: not table.watcher.view["players"][1]["online"])
    server.advance(60)
    table.watcher.until(lambda: states(table.watcher) == ["forfeited"])


def test_nothing_is_forfeited_while_the_server_is_down(server, table):
    # A killed server sees nobody go, so it leaves the clocks running in the log.
    live = server.call(server.node.registry.room, table.room)
    server.call(setattr, live, "exit", lambda viewer: None)
    server.stop()
    server.clock.advance(3600)
    server.start()
    back = server.connect(table.room, table.players[1].token)
    back.do("chat", text="back")
    assert (states(back), board(back)["deadline"]) == ([], server.clock.now() + 60_000)


def test_a_game_of_forfeits_ends_with_a_record(server, table):
    for _ in range(2):
        while table.play["phase"] == "guessing":
            seq = table.watcher.seq
            server.advance(60)
            table.watcher.until(lambda seq=seq: table.watcher.seq > seq)
        if table.play["phase"] == "round_over":
            table.move(table.owner, "next_round")
            table.move(table.players[1], "secret", word="train")
    assert server.get(f"/api/games/{table.watcher.view['game_id']}").json()["scores"] == {"s1": 7, "s2": 7}


def test_a_bad_connection_does_not_lengthen_the_record(server, table):
    table.players[1].close()
    for _ in range(3):
        table.owner.close()
        table.watcher.until(lambda: table.play["clocks_held"])
        table.owner = server.connect(table.room, table.owner.token)
        table.watcher.until(lambda: not table.play["clocks_held"])
    table.reconnect()
    table.play_until("finished")
    events = server.get(f"/api/games/{table.watcher.view['game_id']}").json()["events"]
    assert [step["event"]["type"] for step in events[1:4]] == ["secret_set", "clocks_restarted", "guessed"]


def test_while_writes_fail_the_room_tries_once_a_second_and_then_starts_the_clock_again(server, table, monkeypatch):
    attempts = []

    async def disk_full(*arguments):
        attempts.append(server.clock.now())
        await asyncio.sleep(0)
        raise Unavailable("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(server.node.store, "append", disk_full)
        assert table.players[1].refused("guess", word="train") == "unavailable"
        for count in (2, 3):
            server.advance(100)
            server.until(lambda count=count: len(attempts) >= count)
            table.watcher.sync()
        assert len(attempts) == 3
    server.advance(1)
    table.watcher.until(lambda: board(table.watcher)["deadline"] == server.clock.now() + 60_000)
    assert states(table.watcher) == []
