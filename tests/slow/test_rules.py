import pytest

from tests.slow.steps import DAY, HOUR, SlowRoom, restart


@pytest.mark.parametrize(("patience", "days"), [("day", 1), ("three_days", 3)])
def test_a_stand_in_can_be_called_only_after_the_owners_patience(server, patience, days):
    room = SlowRoom(server, "party", 2, settings={"patience": patience}, first_host="s2")
    server.advance(days * DAY - HOUR)
    ana = room.visit(0)
    assert ana.attempt("call_stand_in", seat="s2")["message"] == "Give them 1 h more"
    server.advance(HOUR)
    ana.do("call_stand_in", seat="s2")


@pytest.mark.parametrize("settings", [{"patience": "never"}, {"pace": "live", "stand_ins": False}])
def test_the_owner_can_do_without_stand_ins(server, settings):
    room = SlowRoom(server, "party", 2, settings=settings, first_host="s2")
    server.advance(20 * DAY)
    assert room.visit(0).attempt("call_stand_in", seat="s2")["kind"] == "room.no_stand_ins"


def test_no_clock_runs_until_the_room_is_live_again(server):
    table = server.table("party", 2, start=True, first_host="s1", timer=60)
    table.move(table.owner, "secret", word="house")
    table.move(table.owner, "settings", settings={"pace": "slow"})
    server.advance(2 * DAY)
    guesser = table.at("s2").sync()
    assert (guesser.play["sides"][1]["rows"], guesser.play["sides"][1]["deadline"]) == ([], None)
    table.move(table.owner, "settings", settings={"pace": "live"})
    guesser.until(lambda: guesser.play["sides"][1]["deadline"])
    assert table.owner.attempt("call_stand_in", seat="s2")["kind"] == "room.stand_in_too_soon"
    server.advance(60)
    guesser.until(lambda: guesser.play["sides"][1]["rows"])


def test_a_new_patience_keeps_the_time_already_waited(server):
    room = SlowRoom(server, "party", 2, first_host="s2")
    began = room.listed(1)["waiting_since"]
    server.advance(2 * DAY)
    ana = room.visit(0)
    for patience in ("never", "day"):
        ana.do("settings", settings={"patience": patience})
        assert room.listed(1)["waiting_since"] == began
    ana.do("call_stand_in", seat="s2")


def test_a_missed_reveal_is_kept_for_its_own_seat_and_holds_no_later_secret(server):
    room = SlowRoom(server, "party", 3, first_host="s1")
    ana, ben, cleo = map(room.visit, range(3))
    ana.do("secret", word="house")
    ben.do("guess", word="house")
    cleo.do("guess", word="house")
    ana.do("catch_up", game_number=1, count=1)
    ana.do("next_round")
    next(each for each in (ben, cleo) if each.sync().play["host"] == each.play["side"]).do("secret", word="plank")

    def reveals(player):
        return server.get(f"/api/rooms/{room.name}/reveals", player.token)

    assert reveals(ana).json() == {"views": []}
    for player in (ben, cleo):
        assert [(view["round"], view["secret"]) for view in reveals(player).json()["views"]] == [(1, "HOUSE")]
        assert "PLANK" not in reveals(player).text
    assert server.get(f"/api/rooms/{room.name}/reveals").json()["code"] == "bad_token"


def test_a_game_under_way_keeps_its_rooms_name_for_90_days(server):
    room = SlowRoom(server, "party", 2)
    same_name = {"name": "Zed", "game": "party", "room": room.name}
    restart(server, 89 * DAY)
    assert server.post("/api/rooms", same_name).status_code == 409
    restart(server, 2 * DAY)
    assert server.post("/api/rooms", same_name).status_code == 201


def test_an_absent_owner_keeps_a_slow_room_for_a_week(server):
    room = SlowRoom(server, "party", 2)
    restart(server, 6 * DAY)
    ben = room.visit(1)
    assert ben.sync().view["owner"] == "s1"
    server.advance(DAY)
    ben.until(lambda: ben.view["owner"] == "s2")


def test_the_home_page_lists_a_waiting_game_however_many_rooms_came_after_it(server):
    room = SlowRoom(server, "party", 2, first_host="s2")
    for _ in range(13):
        server.advance(60)
        server.post("/api/rooms", {"name": "Ben", "game": "party", "person": room.people[1].key}).raise_for_status()
    assert room.listed(1)["your_turn"]
