"""What a seat's holder can do with it, and what a stranger cannot."""

import httpx
import pytest

from tests.players import open_socket


def closing_error(player):
    return player.next("error")


def test_a_device_is_told_of_another_however_much_has_been_said_since(server):
    table = server.table("party", 2)
    ben = table.players[1]
    server.join(table.room, "Ben", rejoin_code=ben.view["rejoin_code"])
    for number in range(101):
        table.owner.do("chat", text=str(number))
    assert server.connect(table.room, ben.token).view["sign_ins"] == [{"at": server.clock.now(), "approved": False}]
    assert table.owner.view["sign_ins"] == []


def test_signing_out_others_ends_their_sockets_tokens_and_the_old_code(server):
    table = server.table("wordde", 3, start=True)
    ben, code = table.players[1], table.players[1].view["rejoin_code"]
    other = server.connect(table.room, server.join(table.room, "Ben", rejoin_code=code).json()["token"])
    second_tab = server.connect(table.room, ben.token)
    ben.do("sign_out_others")
    assert closing_error(other)["code"] == "bad_token"
    assert (other.view["rejoin_code"], other.play["hand"]) == (None, None)
    assert ben.view["rejoin_code"] not in str(other.frames)
    assert server.get(f"/api/rooms/{table.room}", other.token).json()["you"] is None
    assert server.join(table.room, "Ben", rejoin_code=code).json()["code"] == "bad_rejoin_code"
    assert ben.view["sign_ins"] == []
    second_tab.do("chat", text="still here")
    assert server.join(table.room, "Ben", rejoin_code=ben.view["rejoin_code"]).status_code == 201


def test_a_player_can_take_any_free_name_between_games_and_the_finished_game_keeps_the_old_one(server):
    table = server.table("party", 2, start=True)
    assert table.owner.refused("rename", name="Zoë") == "not_allowed"
    table.play_until("finished")
    assert table.owner.refused("rename", name=" BEN") == "name_taken"
    assert table.owner.refused("rename", name="") == "bad_name"
    table.move(table.owner, "rename", name="ANA")
    table.move(table.owner, "rename", name="\u200fزوي\u200e")
    assert [table.watcher.view[part][0]["name"] for part in ("players", "line_up")] == ["زوي", "Ana"]
    assert server.join(table.room, "Ana").status_code == 201


def test_a_stranger_who_holds_a_sleeping_room_can_set_up_a_game_and_undo_nothing(server):
    table = server.table("party", 2, start=True)
    for player in table.players:
        player.close()
    table.watcher.until(lambda: not any(player["online"] for player in table.watcher.view["players"]))
    eve = server.connect(table.room, server.join(table.room, "Eve", next_game=True).json()["token"])
    server.advance(60)
    eve.until(lambda: eve.view["owner"] == eve.seat)
    assert eve.view["caretaker"]
    for move, fields in {"remove": {"seat": "s2"}, "abandon": {}, "lock": {}, "sit_out": {"seat": "s2"}}.items():
        assert eve.refused(move, **fields) == "not_allowed"
    ben = server.connect(table.room, table.players[1].token)
    ben.do("abandon")
    assert (ben.view["owner"], ben.view["caretaker"]) == ("s2", False)
    ben.close()
    eve.until(lambda: eve.view["status"] == "lobby" and eve.view["owner"] == eve.seat)
    assert eve.refused("configure", game="wordde") == "not_allowed"
    eve.do("add_bot", level="easy")
    eve.do("start")


def test_the_old_tv_link_of_a_locked_room_ends_with_a_removal_and_all_are_told(server):
    table = server.table("party", 3)
    tv = server.connect(table.room, tv_key=table.owner.view["tv_key"])
    table.owner.do("lock")
    table.owner.do("remove", seat="s2")
    error = closing_error(tv)
    assert error["code"] == "room_locked"
    assert "new one" in error["message"]
    assert table.owner.received("notice")[-1]["kind"] == "tv_link"


def test_whoever_is_sat_out_by_the_owner_is_told(server):
    table = server.table("party", 3)
    table.move(table.players[2], "sit_out")
    table.move(table.owner, "sit_out", seat="s2")
    notices = table.players[1].sync().received("notice")
    assert [notice["seat"] for notice in notices if notice["kind"] == "sat_out"] == ["s2"]


def test_a_cookie_keeps_a_seat_for_its_own_room_and_only_while_its_token_works(server):
    table, other = server.table("party", 2), server.table("party", 2)
    path, bearer = f"/api/rooms/{table.room}/cookie", {"Authorization": f"Bearer {table.tokens[1]}"}
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.put(path).json()["code"] == browser.get(path).json()["code"] == "bad_token"
        assert browser.put(path, headers={**bearer, "Origin": "http://elsewhere.example"}).status_code == 403
        cookie = browser.put(path, headers=bearer).headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert "SameSite=strict" in cookie
        assert browser.get(path).json() == {"room": table.room, "seat": "s2", "token": table.tokens[1], "name": "Ben"}
        assert "cookie" not in browser.get(f"/api/rooms/{other.room}/cookie").request.headers
        browser.delete(path)
        assert browser.get(path).status_code == 403
        browser.put(path, headers=bearer)
        table.owner.do("remove", seat="s2")
        assert browser.get(path).status_code == 403


def test_a_cookie_opens_no_socket(server):
    table = server.table("party", 2)
    socket = open_socket(server, table.room, additional_headers={"Cookie": f"wordroom_seat={table.tokens[0]}"})
    socket.send('{"type": "hello"}')
    assert '"you":null' in socket.recv()


@pytest.mark.parametrize("changes", [{"colour": "red"}, {"fast": 1}])
def test_an_option_that_the_game_lacks_is_refused(server, changes):
    assert server.table("party", 2).owner.refused("configure", options=changes) == "bad_request"
