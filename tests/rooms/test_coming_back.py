def claim(server, table, name="Ben"):
    return server.post(f"/api/rooms/{table.room}/claims", {"name": name}).json()


def status(server, table, made):
    table.owner.do("chat", text="settled?")  # a move waits for whatever the room has to do first
    return server.get(f"/api/rooms/{table.room}/claims", made["token"]).json()["status"]


def with_ben_offline(server, players):
    table = server.table("wordde", players, start=True)
    table.players[1].close()
    table.owner.until(lambda: not table.owner.view["players"][1]["online"])
    return table


def test_the_rejoin_code_opens_the_seat_on_another_device_and_the_first_is_told_and_keeps_working(server):
    table = server.table("wordde", 3, start=True)
    ben = table.players[1]
    ben.do("mark", row="rogue", letter="Q", mark="maybe")
    typed = ben.view["rejoin_code"].lower().replace("-", " ")
    granted = server.join(table.room, " BEN", rejoin_code=typed).json()
    assert server.connect(table.room, granted["token"]).play == ben.play
    for told in (ben, table.watcher):
        notice = told.sync().received("notice")[-1]
        assert (notice["kind"], notice["seat"]) == ("new_device", ben.seat)
    ben.do("mark", row="rogue", letter="Q", mark=None)


def test_neither_a_name_alone_nor_anothers_code_opens_a_seat(server):
    table = with_ben_offline(server, 3)
    assert server.join(table.room, "Ben").json()["code"] == "name_taken"
    assert server.join(table.room, "Ben", next_game=True).json()["code"] == "name_taken"
    for code in ("", table.owner.view["rejoin_code"]):
        assert server.join(table.room, "Ben", rejoin_code=code).json()["code"] == "bad_rejoin_code"


def test_more_than_half_of_the_others_online_can_let_a_device_in(server):
    table = with_ben_offline(server, 5)
    made = claim(server, table)
    assert table.watcher.sync().view["claims"] == []
    assert [(each["claim"], each["needed"]) for each in table.owner.sync().view["claims"]] == [(made["claim"], 3)]
    for voter in (0, 0, 2):
        table.players[voter].do("vote", claim=made["claim"], approve=True)
    assert status(server, table, made) == "waiting"
    assert server.get(f"/api/rooms/{table.room}", made["token"]).json()["you"] is None
    table.players[3].do("vote", claim=made["claim"], approve=True)
    assert status(server, table, made) == "approved"
    assert server.connect(table.room, made["token"]).play["hand"] == table.players[1].play["hand"]


def test_a_claim_fails_once_it_cannot_reach_a_majority(server):
    table = with_ben_offline(server, 3)
    made = claim(server, table)
    table.owner.do("vote", claim=made["claim"], approve=False)
    assert status(server, table, made) == "refused"
    assert table.players[2].refused("vote", claim=made["claim"], approve=True) == "not_allowed"


def test_a_claim_fails_when_the_seats_own_device_comes_back(server):
    table = with_ben_offline(server, 3)
    made = claim(server, table)
    server.connect(table.room, table.players[1].token)
    assert status(server, table, made) == "refused"


def test_a_claim_runs_out_and_can_then_be_made_again(server):
    table = with_ben_offline(server, 3)
    made = claim(server, table)
    assert claim(server, table)["code"] == "no_approval"
    server.advance(120)
    assert status(server, table, made) == "refused"
    assert claim(server, table)["seat"] == "s2"


def test_a_seat_that_is_online_or_unknown_cannot_be_claimed(server):
    table = server.table("party", 2)
    assert "online now" in claim(server, table)["message"]
    assert "Nobody" in claim(server, table, "Zed")["message"]


def test_whoever_left_can_take_the_place_of_their_bot_after_the_game(server):
    table = server.table("party", 2, start=True)
    table.players[1].do("leave")
    assert server.join(table.room, "Ben", next_game=True).json()["code"] == "name_taken"
    table.owner.do("abandon")
    back = server.connect(table.room, server.join(table.room, "Ben").json()["token"])
    assert [(player["name"], player["bot"]) for player in back.view["players"]] == [("Ana", False), ("Ben", False)]


def test_a_restart_does_not_make_one_vote_a_majority(server):
    table = with_ben_offline(server, 5)
    made = claim(server, table)
    table.owner.do("vote", claim=made["claim"], approve=True)
    server.stop()
    server.start()
    table.owner = server.connect(table.room, table.owner.token)
    assert status(server, table, made) == "waiting"
