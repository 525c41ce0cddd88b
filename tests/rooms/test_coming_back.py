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


def test_a_newcomer_has_no_vote_on_a_seat_that_has_not_been_online_since(server):
    table = with_ben_offline(server, 3)
    strangers = [server.join(table.room, name, next_game=True).json()["token"] for name in ("Eve", "Mal")]
    server.stop()
    server.start()
    strangers = [server.connect(table.room, token) for token in strangers]
    made = claim(server, table)
    for stranger in strangers:
        assert stranger.refused("vote", claim=made["claim"], approve=True) == "not_allowed"
        assert stranger.view["claims"] == []
    table.owner = server.connect(table.room, table.owner.token)
    assert [each["needed"] for each in table.owner.view["claims"]] == [1]
    table.owner.do("vote", claim=made["claim"], approve=False)
    assert status(server, table, made) == "refused"


def test_a_newcomer_can_vote_once_the_seat_has_been_online_with_them(server):
    table = with_ben_offline(server, 3)
    eve = server.connect(table.room, server.join(table.room, "Eve", next_game=True).json()["token"])
    ben = server.connect(table.room, table.players[1].token)
    ben.do("chat", text="hello, Eve")
    ben.close()
    eve.until(lambda: ben.seq <= eve.seq and not eve.view["players"][1]["online"] and eve.received("chat"))
    table.owner.until(lambda: table.owner.received("chat") and not table.owner.view["players"][1]["online"])
    eve.do("vote", claim=claim(server, table)["claim"], approve=True)


def test_a_seat_that_has_met_nobody_cannot_be_claimed(server):
    room = server.post("/api/rooms", {"name": "Ana", "game": "party"}).json()["room"]
    server.connect(room, server.join(room, "Eve").json()["token"])
    assert server.post(f"/api/rooms/{room}/claims", {"name": "Ana"}).json()["code"] == "no_approval"


def everyone_goes(table):
    for player in table.players:
        player.close()
    table.watcher.until(lambda: not any(player["online"] for player in table.watcher.view["players"]))


def test_with_nobody_online_a_claim_waits_for_the_next_person_and_then_has_its_two_minutes(server):
    table = server.table("wordde", 3, start=True)
    everyone_goes(table)
    older, made = claim(server, table), claim(server, table)
    server.advance(5 * 3600)
    progress = server.get(f"/api/rooms/{table.room}/claims", made["token"]).json()
    assert (progress["status"], progress["voters_online"]) == ("waiting", 0)
    table.owner = server.connect(table.room, table.owner.token)
    assert status(server, table, older) == "refused"
    assert [each["expires_at"] for each in table.owner.view["claims"]] == [server.clock.now() + 120_000]
    table.owner.do("vote", claim=made["claim"], approve=True)
    assert status(server, table, made) == "approved"


def test_a_claim_that_nobody_came_for_ends_after_a_day(server):
    table = server.table("wordde", 3)
    everyone_goes(table)
    made = claim(server, table)
    server.advance(24 * 3600)
    table.owner = server.connect(table.room, table.owner.token)
    assert status(server, table, made) == "refused"


def test_a_cancelled_claim_cannot_be_approved_and_can_be_made_again(server):
    table = with_ben_offline(server, 3)
    made = claim(server, table)
    bearer = {"Authorization": f"Bearer {made['token']}"}
    assert server.request("DELETE", f"/api/rooms/{table.room}/claims").json()["status"] == "refused"
    assert status(server, table, made) == "waiting"
    assert server.request("DELETE", f"/api/rooms/{table.room}/claims", headers=bearer).json()["status"] == "refused"
    assert table.owner.refused("vote", claim=made["claim"], approve=True) == "not_allowed"
    assert claim(server, table)["seat"] == "s2"


def test_a_restart_does_not_make_one_vote_a_majority(server):
    table = with_ben_offline(server, 5)
    made = claim(server, table)
    table.owner.do("vote", claim=made["claim"], approve=True)
    server.stop()
    server.start()
    table.owner = server.connect(table.room, table.owner.token)
    assert status(server, table, made) == "waiting"
