from collections import Counter


def names(players):
    return [player["name"] for player in players]


def test_the_lobby_says_how_many_are_missing_and_then_anyone_may_start(server):
    table = server.table("wordde", 2)
    assert table.owner.view["cannot_start"]["message"] == "WordDe Challenge needs 1 more player"
    third = server.connect(table.room, server.join(table.room, "Cleo").json()["token"])
    assert third.view["cannot_start"] is None
    assert table.watcher.refused("start") == "not_allowed"
    third.do("start", game_number=0)
    assert third.view["status"] == "playing"
    assert table.owner.refused("start") == "not_allowed"


def test_a_late_start_does_not_begin_another_game(server):
    table = server.table("party", 2, start=True)
    table.play_until("finished")
    assert table.owner.refused("start", game_number=0) == "stale"
    table.move(table.owner, "start", game_number=1)
    assert table.side(0).refused("secret", word="house", game_number=1) == "stale"


def test_options_merge_and_a_change_of_game_resets_them(server):
    table = server.table("party", 2, timer=60)
    table.move(table.owner, "configure", options={"fast": True})
    assert (table.watcher.view["options"]["timer"], table.watcher.view["options"]["fast"]) == (60, True)
    table.move(table.owner, "configure", game="wordde", options={"assist": "facts"})
    assert table.watcher.view["options"] == {"assist": "facts", "clue_ban": "table", "teams": False}
    table.move(table.owner, "configure", game="party")
    assert table.watcher.view["options"]["timer"] is None


def test_a_malformed_move_is_refused_as_that_before_it_is_not_allowed(server):
    guest = server.table("party", 2).players[1]
    assert guest.refused("configure", options={"timer": 45}) == "bad_request"
    assert guest.refused("configure", options={"timer": 60}) == "not_allowed"


def test_options_can_still_change_after_the_chosen_first_host_has_left(server):
    table = server.table("party", 3)
    table.move(table.owner, "configure", options={"first_host": "s3"})
    table.move(table.players[2], "leave")
    table.move(table.owner, "configure", options={"fast": True})
    table.move(table.owner, "start")
    assert len(table.play["sides"]) == 2


def test_the_set_up_cannot_change_during_a_game(server):
    owner = server.table("party", 2, start=True).owner
    for move, fields in [("configure", {}), ("add_bot", {"level": "easy"}), ("join_team", {"team": 1})]:
        assert owner.refused(move, **fields) == "not_allowed"


def test_a_move_of_the_other_game_is_not_allowed(server):
    assert server.table("party", 2, start=True).owner.refused("open", word="house") == "not_allowed"


def test_an_even_split_spreads_people_and_bots_over_the_teams(server):
    table = server.table("party", 3)
    for _ in range(4):
        table.move(table.owner, "add_bot", level="easy")
    assert table.owner.refused("split_teams", teams=3) == "not_allowed"
    table.move(table.owner, "configure", options={"teams": True})
    table.move(table.owner, "split_teams", teams=3)
    players = table.watcher.view["players"]
    assert sorted(Counter(player["team"] for player in players).values()) == [2, 2, 3]
    assert {player["team"] for player in players if not player["bot"]} == {0, 1, 2}


def test_only_the_owner_moves_someone_else(server):
    table = server.table("party", 3, teams=True)
    assert table.players[1].refused("join_team", team=1, seat="s3") == "not_allowed"
    assert table.players[1].refused("sit_out", seat="s3") == "not_allowed"
    table.move(table.owner, "join_team", team=1, seat="s3")
    assert table.watcher.view["players"][2]["team"] == 1


def test_with_more_people_than_the_game_seats_some_must_sit_out(server):
    table = server.table("party", 6)
    table.move(table.owner, "configure", game="wordde")
    assert table.owner.refused("start") == "room_full"
    table.move(table.players[2], "sit_out")
    table.move(table.owner, "start")
    assert names(table.watcher.view["bench"]) == ["Cleo"]
    assert table.players[2].play["hand"] is None
    assert table.players[2].refused("open", word="house") == "not_allowed"


def test_bots_do_not_play_by_themselves(server):
    owner = server.table("party", 1).owner
    owner.do("add_bot", level="easy")
    owner.do("add_bot", level="easy")
    owner.do("sit_out")
    assert owner.refused("start") == "not_enough_players"


def test_a_bot_takes_a_free_name_and_only_a_free_seat(server):
    owner = server.table("wordde", ["sprocket"]).owner
    for _ in range(4):
        owner.do("add_bot", level="expert")
    assert names(owner.view["players"]) == ["sprocket", "Gadget", "Cog", "Widget", "Bolt"]
    assert owner.refused("add_bot", level="easy") == "room_full"


def test_a_latecomer_is_seated_for_the_next_game_if_they_ask(server):
    table = server.table("party", 2, start=True)
    assert server.join(table.room, "Late").json()["code"] == "game_in_progress"
    late = server.connect(table.room, server.join(table.room, "Late", next_game=True).json()["token"])
    assert (names(late.view["players"]), names(late.view["bench"])) == (["Ana", "Ben"], ["Late"])
    table.step()
    late.until(lambda: late.play["phase"] == "guessing")
    assert late.play == table.play
    table.play_until("finished")
    late.do("start")
    assert len(late.play["sides"]) == 3


def test_a_seat_beyond_the_games_size_sits_out(server):
    table = server.table("wordde", 5)
    sixth = server.connect(table.room, server.join(table.room, "Sixth", next_game=True).json()["token"])
    assert (names(sixth.view["bench"]), sixth.view["cannot_start"]) == (["Sixth"], None)


def test_a_room_has_forty_seats_at_most(server):
    room = server.table("party", 1).room
    assert {server.join(room, f"P{n}", next_game=True).status_code for n in range(39)} == {201}
    assert server.join(room, "One more", next_game=True).json()["code"] == "room_full"


def test_the_room_counts_wins_and_lists_its_games_for_seats_only(server):
    table = server.table("party", 2, first_host="s1")
    game_ids = []
    for _ in range(2):
        table.move(table.players[1], "start")
        table.play_until("finished")
        game_ids.append(table.watcher.view["game_id"])
    table.move(table.owner, "start")
    table.reconnect()
    games = table.owner.sync().received("history")[-1]["games"]
    assert [(game["game_id"], game["winners"]) for game in games] == [(game_id, ["Ana"]) for game_id in game_ids]
    assert [player["wins"] for player in table.watcher.view["players"]] == [2, 0]
    assert not any(game_id in str(table.watcher.sync().frames) for game_id in game_ids)


def test_the_first_host_is_drawn_from_those_who_are_online(server):
    table = server.table("party", 2)
    for name in ("Cleo", "Dev"):
        server.join(table.room, name)
    hosts = set()
    for _ in range(12):
        table.move(table.owner, "start")
        hosts.add(table.play["sides"][0]["seats"][0])
        table.move(table.owner, "abandon")
    assert hosts <= {"s1", "s2"}


def test_setting_up_what_is_already_set_still_brings_everyone_a_view(server):
    table = server.table("party", 2)
    seq = table.owner.do("configure", game="party")["seq"]
    assert table.owner.seq == table.watcher.sync().seq == seq
