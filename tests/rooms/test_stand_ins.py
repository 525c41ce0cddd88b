def guessing(server, players, **options):
    table = server.table("party", players, start=True, first_host="s1", **options)
    table.move(table.owner, "secret", word="house")
    return table


def stood_in(player):
    return [each["seat"] for each in player.view["players"] if each["stand_in"]]


def call(server, table, caller, seat):
    server.advance(90)
    table.move(caller, "call_stand_in", seat=seat)


def test_after_90_seconds_and_a_warning_a_bot_plays_for_the_idle(server):
    table = guessing(server, 2)
    server.advance(89)
    assert table.owner.refused("call_stand_in", seat="s2") == "not_allowed"
    server.advance(1)
    table.move(table.owner, "call_stand_in", seat="s2")
    assert table.players[1].view["waiting"][0]["stand_in_at"] == server.clock.now() + 15_000
    server.advance(14)
    table.owner.do("chat", text="nearly")
    assert stood_in(table.owner) == []
    server.advance(1)
    table.owner.until(lambda: table.owner.play["phase"] == "round_over")
    assert stood_in(table.owner) == ["s2"]


def test_the_owner_can_be_stood_in_for_and_the_record_says_so(server):
    table = server.table("party", 2)
    table.move(table.owner, "configure", options={"first_host": "s2"})
    table.move(table.owner, "start")
    ben = table.players[1]
    table.move(ben, "secret", word="house")
    call(server, table, ben, "s1")
    server.advance(15)
    ben.until(lambda: ben.play["phase"] == "round_over")
    ben.do("next_round")
    ben.until(lambda: ben.play["phase"] == "guessing")
    while ben.view["status"] != "finished":
        ben.do("guess", word="fuzzy")
    record = server.get(f"/api/games/{ben.view['game_id']}").json()
    assert [(player["bot"], player["helped_by_bot"]) for player in record["players"]] == [(None, True), (None, False)]


def test_a_dismissed_warning_gives_another_90_seconds(server):
    table = guessing(server, 2)
    call(server, table, table.owner, "s2")
    table.move(table.players[1], "dismiss_stand_in")
    server.advance(89)
    assert table.owner.refused("call_stand_in", seat="s2") == "not_allowed"
    assert stood_in(table.owner) == []


def test_a_move_ends_the_warning(server):
    table = guessing(server, 2)
    call(server, table, table.owner, "s2")
    table.move(table.players[1], "guess", word="train")
    assert table.watcher.view["waiting"][0]["stand_in_at"] is None


def test_the_person_takes_over_again_by_acting(server):
    table = guessing(server, 2)
    call(server, table, table.owner, "s2")
    server.advance(15)
    table.owner.until(lambda: table.owner.play["phase"] == "round_over")
    table.move(table.players[1], "next_round")
    assert stood_in(table.watcher) == []
    table.move(table.players[1], "secret", word="train")


def test_others_moves_do_not_put_off_the_call(server):
    table = guessing(server, 3)
    server.advance(60)
    table.move(table.players[2], "guess", word="train")
    server.advance(30)
    table.move(table.owner, "call_stand_in", seat="s2")
    assert table.owner.refused("call_stand_in", seat="s3") == "not_allowed"


def test_no_stand_in_for_oneself_or_for_someone_who_is_not_awaited(server):
    table = guessing(server, 2)
    server.advance(90)
    assert table.players[1].refused("call_stand_in", seat="s1") == "not_allowed"
    assert table.players[1].refused("call_stand_in", seat="s2") == "not_allowed"


def test_a_team_needs_a_bot_only_when_all_its_people_are_gone_or_idle(server):
    table = guessing(server, 4, teams=True)
    assert table.play["sides"][1]["seats"] == ["s2", "s4"]
    table.move(table.players[1], "leave")
    table.move(table.players[3], "guess", word="train", row=0)
    call(server, table, table.owner, "s4")
    assert len(table.play["sides"][1]["rows"]) == 1
    server.advance(15)
    table.owner.until(lambda: table.owner.play["phase"] == "round_over")


def test_a_stand_in_does_not_play_while_no_person_is_online(server):
    table = guessing(server, 2)
    call(server, table, table.owner, "s2")
    for player in table.players:
        player.close()
    watcher = table.watcher
    watcher.until(lambda: not any(player["online"] for player in watcher.view["players"]))
    server.advance(15)
    watcher.until(lambda: stood_in(watcher))
    server.until_nothing_thinks()
    assert watcher.sync().play["sides"][1]["rows"] == []
    server.connect(table.room, table.owner.token)
    watcher.until(lambda: watcher.play["phase"] == "round_over")
