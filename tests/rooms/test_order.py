"""The owner's Start, chat, muting, deleted lines, neutral names and removals that stick."""

from tests.rooms.test_chat import in_teams, signals, texts


def names(viewer):
    return [each["name"] for each in viewer.sync().view["players"]]


def test_start_can_be_kept_for_the_owner_whose_sleeping_phone_does_not_give_it_away(server):
    table = server.table("party", 3)
    ana, ben, cleo = table.players
    table.move(ana, "settings", settings={"start": "owner"})
    assert ben.refused("start") == "not_allowed"
    ana.close()
    ben.until(lambda: not ben.view["players"][0]["online"])
    server.advance(899)
    assert ben.refused("start") == "not_allowed"
    server.advance(1)
    ben.until(lambda: ben.view["owner"] == ben.seat)
    assert ben.refused("remove", seat=cleo.seat) == ben.refused("settings", settings={"chat": "off"}) == "not_allowed"
    ben.do("start")


def test_whoever_holds_the_room_for_its_owner_cannot_end_its_family_setting(server):
    table = server.table("party", 2)
    ana, ben = table.players
    table.move(ana, "settings", settings={"family": True})
    ana.close()
    ben.until(lambda: not ben.view["players"][0]["online"])
    server.advance(60)
    ben.until(lambda: ben.view["owner"] == ben.seat)
    assert ben.refused("settings", settings={"family": False}) == "not_allowed"
    ben.do("settings", settings={"stand_ins": False})


def test_chat_can_be_cut_down_to_reactions_or_to_nothing(server):
    table = in_teams(server)
    ana, ben = table.players[:2]
    for chat, reaction in (("reactions", "👍"), ("off", "🔥")):
        table.move(ana, "settings", settings={"chat": chat})
        assert ben.refused("chat", text="hi") == ben.refused("chat", text="hi", channel="team") == "not_allowed"
        ben.write(type="signal", kind="reaction", text=reaction)
        ben.sync()
    assert signals(table.watcher) == [(ben.seat, "reaction", "👍")]


def test_a_muted_player_is_silent_and_only_they_and_the_owner_know(server):
    table = server.table("party", 3)
    ana, ben, cleo = table.players
    assert cleo.refused("mute", seat=ben.seat) == "not_allowed"
    assert ana.refused("mute", seat=ana.seat) == "bad_target"
    ana.do("mute", seat=ben.seat)
    assert ben.refused("chat", text="hi") == ben.refused("rename", name="Let me talk") == "not_allowed"
    ben.write(type="signal", kind="reaction", text="👍")
    assert ben.sync().view["order"]["muted"] == ana.view["order"]["muted"] == [ben.seat]
    assert signals(cleo) == []
    assert cleo.view["order"] is None
    ana.do("mute", seat=ben.seat, muted=False)
    ben.do("chat", text="hi")


def test_a_deleted_line_is_taken_back_from_those_who_have_it_and_never_sent_again(server):
    table = server.table("party", 2)
    ana, ben = table.players
    ben.do("chat", text="rude")
    ben.do("chat", text="polite")
    line = ana.sync().received("chat")[0]["line"]
    assert ben.refused("delete_line", line=line) == "not_allowed"
    ana.do("delete_line", line=line)
    assert ana.refused("delete_line", line=line) == "bad_target"
    assert table.watcher.sync().received("notice")[-1]["deleted"] == line
    server.stop()
    server.start()
    assert texts(server.connect(table.room)) == ["polite"]


def test_a_neutral_name_replaces_the_old_one_everywhere_in_mid_game_and_stays(server):
    table = server.table("party", ["Ana", "Rude Name", "Player 1"], start=True)
    ana, ben, _ = table.players
    ben.do("chat", text="hi")
    table.move(ana, "neutral_name", seat=ben.seat)
    table.play_until("finished")
    assert names(table.watcher) == ["Ana", "Player 2", "Player 1"]
    assert ben.refused("rename", name="Rude Name") == "not_allowed"
    latecomer = server.connect(table.room, ana.token).sync()
    assert "Rude" not in str(latecomer.frames) + server.get(f"/api/games/{ana.view['game_id']}").text


def test_someone_removed_is_kept_out_by_browser_and_by_person_but_not_by_address(server):
    table = server.table("party", 1, host="computer")
    key = server.post("/api/people", {"name": "Ben"}).json()["token"]
    seat = server.join(table.room, "Ben", browser="phone", person=key).json()["seat"]
    table.owner.do("remove", seat=seat)
    server.stop()
    server.start()
    by_header = server.post(f"/api/rooms/{table.room}/seats", {"name": "Bo"}, token=key)
    tries = [server.join(table.room, "Bo", browser="phone"), server.join(table.room, "Bo", person=key), by_header]
    assert [each.json()["kind"] for each in tries] == ["room.kept_out"] * 3
    assert server.join(table.room, "Cleo", browser="tablet").status_code == 201

    ana = server.connect(table.room, table.owner.token)
    assert ana.view["order"]["removed"] == [{"seat": seat, "name": "Ben"}]
    ana.do("allow_back", seat=seat)
    assert server.join(table.room, "Ben", browser="phone", person=key).status_code == 201


def test_someone_who_left_can_come_back(server):
    table = server.table("party", 1)
    server.connect(table.room, server.join(table.room, "Ben", browser="phone").json()["token"]).do("leave")
    assert server.join(table.room, "Ben", browser="phone").status_code == 201
