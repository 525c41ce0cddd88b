"""Credit goes to whoever made the move, and a finished game keeps what was true of it."""

import pytest

from wordroom.rooms.model import events
from wordroom.rooms.model.rules import play


def record_of(server, player):
    return server.get(f"/api/games/{player.view['game_id']}").json()


def lose_to_the_bot(player):
    while player.view["status"] != "finished":
        if player.play["phase"] == "round_over":
            player.do("next_round")
        elif player.play["sides"][player.play["side"]]["may_guess"]:
            player.do("guess", word="fuzzy")
        else:
            player.read()


@pytest.mark.parametrize("how", ["left", "removed"])
def test_one_who_goes_does_not_win_and_their_bot_goes_when_the_game_ends(server, how):
    table = server.table("party", 2, start=True, first_host="s1")
    ana, ben = table.players
    table.move(ana, "secret", word="house")
    table.move(ben, "guess", word="house")
    table.move(ben, "leave") if how == "left" else table.move(ana, "remove", seat="s2")
    assert [ana.view["players"][1][key] for key in ("left", "removed")] == [True, how == "removed"]
    lose_to_the_bot(ana)
    record = record_of(server, ana)
    assert (record["scores"], record["winners"]) == ({"s1": 7, "s2": 1}, ["s1"])
    assert (ana.view["winners"], ana.play["winners"]) == (["s1"], [0])
    assert [(player["left"], player["helped_by_bot"]) for player in record["players"]] == [(None, False), (how, True)]
    moves = [(step["event"]["type"], step["by_bot"]) for step in record["events"] if step["event"].get("by") == "s2"]
    assert moves == [("guessed", False), ("secret_set", True)]
    assert [player["name"] for player in ana.view["players"] + ana.view["bench"]] == ["Ana"]
    assert ana.view["line_up"] == record["players"]


def test_a_bot_on_a_team_does_not_keep_it_in_the_running_once_its_people_have_left(server):
    table = server.table("party", 2, teams=True, first_host="s1")
    ana, ben = table.players
    table.move(ana, "add_bot", level="easy")
    for seat, team in (("s1", 0), ("s2", 1), ("s3", 1)):
        table.move(ana, "join_team", seat=seat, team=team)
    table.move(ana, "start")
    table.move(ana, "secret", word="house")
    table.move(ben, "guess", word="house")
    table.move(ben, "leave")
    lose_to_the_bot(ana)
    assert ana.view["winners"] == ["s1"]


def test_one_who_made_every_move_before_leaving_had_no_help(server):
    table = server.table("wordde", 3, start=True)
    table.play_until("answering", 6)
    table.step()
    table.move(table.players[0], "leave")
    table.play_until("finished")
    record = record_of(server, table.watcher)
    assert not any(player["helped_by_bot"] for player in record["players"])
    assert record["winners"]
    assert "s1" not in [*record["winners"], *table.play["result"]["winners"]]


def test_a_finished_game_keeps_its_teams(server):
    table = server.table("party", 4, start=True, teams=True)
    table.play_until("finished")
    before = table.watcher.view["line_up"]
    table.move(table.owner, "join_team", team=3)
    assert table.watcher.view["line_up"] == before
    assert [player["team"] for player in before] == [0, 1, 0, 1]


def test_wins_stay_with_someone_who_leaves_and_comes_back(server):
    table = server.table("party", 2, first_host="s1")
    table.move(table.owner, "configure", options={"first_host": "s2"})
    table.move(table.owner, "start")
    table.play_until("finished")
    assert table.watcher.view["winners"] == ["s2"]
    table.move(table.players[1], "leave")
    back = server.connect(table.room, server.join(table.room, "BEN").json()["token"])
    assert [player["wins"] for player in back.view["players"]] == [0, 1]


def test_someone_who_left_in_mid_game_is_given_one_answer_and_a_seat_for_the_next(server):
    table = server.table("wordde", 5, start=True)
    table.move(table.players[1], "leave")
    assert server.join(table.room, "Ben").json()["code"] == "game_in_progress"
    assert "join for the next" in server.post(f"/api/rooms/{table.room}/claims", {"name": "Ben"}).json()["message"]
    back = server.connect(table.room, server.join(table.room, "Ben", next_game=True).json()["token"])
    assert back.play["hand"] is None
    table.move(table.owner, "abandon")
    assert [player["name"] for player in table.watcher.view["players"]] == ["Ana", "Cleo", "Dev", "Eli", "Ben"]


def test_marks_have_a_limit_that_leaves_the_game_playable(server, monkeypatch):
    monkeypatch.setattr(play, "MOST_NOTES_IN_A_GAME", 3)
    table = server.table("wordde", 3, start=True)
    for letter in "ABC":
        table.owner.do("mark", row="rogue", letter=letter, mark="no")
    assert table.owner.refused("mark", row="rogue", letter="D", mark="no") == "rate_limited"
    table.play_until("asking")


def test_options_that_a_newer_server_stored_are_kept_and_the_game_plays(server):
    table = server.table("party", 2)
    live = server.call(server.node.registry.room, table.room)
    newer = events.Configured("party", {**table.owner.view["options"], "sparkle": 3})
    server.call(live.commit, None, lambda _room, _here: [newer])
    table.move(table.owner, "configure", options={"fast": True})
    table.move(table.owner, "start")
    table.play_until("finished")
    assert record_of(server, table.watcher)["options"]["sparkle"] == 3
