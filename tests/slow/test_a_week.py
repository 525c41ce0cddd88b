"""Slow games on each database, through restarts and with two nodes."""

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON
from tests.players import plain_move
from tests.slow.steps import DAY, HOUR, SlowRoom, restart


def test_three_friends_finish_wordde_in_a_week_and_are_never_online_together(database):
    with Server(database, ManualClock(NOON)) as server:
        room, shown, moves = SlowRoom(server, "wordde", 3), [0, 0, 0], 0
        while turns := [number for number in range(3) if room.listed(number)["your_turn"]]:
            player = room.visit(turns[0])
            view, news = player.view, len(player.play["clues"]) + len(player.play["revealed"])
            assert [each["seat"] for each in view["players"] if each["online"]] == [player.seat]
            assert view["missed"] == (
                {"seen": shown[turns[0]], "count": news, "games": []} if news > shown[turns[0]] else None
            )
            player.do("catch_up", game_number=1, count=news)
            shown[turns[0]] = news
            type_, fields = plain_move(view)
            player.do(type_, **fields)
            moves += 1
            restart(server, 7 * DAY / 30)

        assert moves == 3 + 18 + 9
        assert server.clock.now() == NOON + 7 * DAY * 1000
        assert all(room.listed(number)["missed_result"] for number in range(3))
        last = room.visit(0)
        record = server.get(f"/api/games/{last.view['game_id']}").json()
        assert not any(step["by_bot"] for step in record["events"])
        last.do("catch_up", game_number=1, count=last.view["missed"]["count"], ended=True)
        assert [room.listed(number)["missed_result"] for number in range(3)] == [False, True, True]


def test_bots_and_a_called_stand_in_move_after_a_restart_with_nobody_there(database):
    with Server(database, ManualClock(NOON)) as server:
        room = SlowRoom(server, "wordde", 2, bots=1, settings={"patience": "day"})
        room.move(0)
        restart(server, DAY + HOUR)
        caller = room.visit(0)
        caller.do("call_stand_in", seat="s2")
        restart(server, HOUR)
        room.let_time_pass_until(lambda: room.listed(0)["your_turn"])
        play = room.visit(0).play
        assert play["phase"] == "asking"
        assert sorted(clue["by"] for clue in play["clues"] if clue["round"] == 0) == ["s1", "s2", "s3"]


def test_two_nodes_do_each_piece_of_due_work_once(postgres):
    url = postgres.new_database()
    with Server(url, ManualClock(NOON)) as first:
        room = SlowRoom(first, "party", 2, host="computer")
        for number in (0, 1):
            room.visit(number).do("give_up")
        restart(first, HOUR - 60)
        with Server(url, ManualClock(NOON + HOUR * 1000)) as second:
            room.let_time_pass_until(lambda: second.advance(4) or room.listed(0)["your_turn"])
            assert [room.visit(0, node).play["round"] for node in (first, second)] == [2, 2]
