import pytest


@pytest.fixture
def table(server):
    table = server.table("party", 2, host="computer")
    table.move(table.owner, "settings", settings={"door": "waiting"})
    return table


def knock(table, name, **more):
    answer = table.server.join(table.room, name, knock=True, **more).raise_for_status().json()
    assert answer["at_door"]
    return answer


def status(table, visitor):
    return table.server.get(f"/api/rooms/{table.room}/claims", visitor["token"]).json()["status"]


def test_a_newcomer_is_seen_only_by_the_owner_until_let_in(server, table):
    assert server.join(table.room, "Cleo").json()["kind"] == "room.door"
    cleo, dev = knock(table, "Cleo"), knock(table, "Dev")
    assert server.join(table.room, "cleo", knock=True).json()["kind"] == "room.name_at_door"
    assert server.get(f"/api/rooms/{table.room}", cleo["token"]).json()["you"] is None
    assert [each["name"] for each in table.owner.sync().view["order"]["at_door"]] == ["Cleo", "Dev"]
    assert "Cleo" not in str(table.players[1].sync().frames + table.watcher.sync().frames)
    assert table.players[1].refused("answer_door", seats=[cleo["seat"]]) == "not_allowed"

    server.stop()
    server.start()
    table.reconnect()
    table.owner.do("answer_door", seats=[dev["seat"]])
    assert (status(table, cleo), status(table, dev)) == ("waiting", "approved")
    assert server.connect(table.room, dev["token"]).seat == dev["seat"]
    table.owner.do("answer_door", seats=[cleo["seat"], dev["seat"]], let_in=False)
    assert (status(table, cleo), status(table, dev)) == ("refused", "approved")
    assert knock(table, "Eli")["seat"] == "s5"


@pytest.mark.parametrize("name", ["Cleo", "Cleo\N{RIGHT-TO-LEFT MARK}"])
def test_a_knock_that_is_sent_again_is_the_same_knock(server, table, name):
    def ask():
        body, headers = {"name": name, "knock": True}, {"idempotency-key": "once"}
        return server.request("POST", f"/api/rooms/{table.room}/seats", json=body, headers=headers).json()

    first = ask()
    assert first["at_door"]
    assert ask() == first


def test_a_knock_can_be_taken_back_and_lapses_after_an_hour(server, table):
    cleo, dev = knock(table, "Cleo"), knock(table, "Dev")
    server.request("DELETE", f"/api/rooms/{table.room}/claims", headers={"authorization": f"Bearer {cleo['token']}"})
    assert (status(table, cleo), status(table, dev)) == ("refused", "waiting")
    table.owner.sync()
    server.advance(3600)
    table.owner.until(lambda: table.owner.view["order"] is None)
    assert status(table, dev) == "refused"


def test_opening_the_door_lets_in_as_many_as_there_are_seats_for(table):
    visitors = [knock(table, f"Pupil {number}") for number in range(39)]
    table.move(table.owner, "settings", settings={"door": "open"})
    assert len(table.owner.view["players"]) == 40
    assert table.owner.refused("answer_door", seats=[visitors[-1]["seat"]]) == "room_full"
    table.move(table.players[1], "leave")
    assert status(table, visitors[-1]) == "approved"


def test_one_whose_name_was_taken_meanwhile_is_sent_back_to_choose_another(table):
    cleo = knock(table, "Cleo")
    table.players[1].do("rename", name="Cleo")
    table.owner.do("answer_door", seats=[cleo["seat"]])
    assert status(table, cleo) == "refused"


def test_a_room_that_everyone_has_left_keeps_nobody_waiting(server, table):
    cleo = knock(table, "Cleo")
    for player in table.players:
        player.do("leave")
    assert status(table, cleo) == "refused"
    assert "at_door" not in server.join(table.room, "Cleo", knock=True).raise_for_status().json()


def test_behind_a_door_the_others_cannot_vote_the_owners_seat_away(server, table):
    table.owner.close()
    table.watcher.until(lambda: not table.watcher.view["players"][0]["online"])
    assert server.post(f"/api/rooms/{table.room}/claims", {"name": "Ana"}).json()["kind"] == "room.claim_no_voters"
