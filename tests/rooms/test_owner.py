import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.players import open_socket
from wordroom.rooms.model.events import OwnershipLent


def go_offline(table, player):
    player.close()
    table.watcher.until(lambda: not {p["seat"]: p for p in table.watcher.view["players"]}[player.seat]["online"])


def closing_error(player):
    error = player.next("error")
    with pytest.raises(ConnectionClosed):
        player.read()
    return error["code"]


@pytest.mark.parametrize(
    ("move", "fields"),
    [
        ("configure", {"game": "wordde"}),
        ("add_bot", {"level": "easy"}),
        ("remove", {"seat": "s1"}),
        ("lock", {}),
        ("hand_over", {"seat": "s2"}),
        ("split_teams", {"teams": 2}),
    ],
)
def test_the_owners_tools_are_the_owners_alone(server, move, fields):
    assert server.table("party", 2, teams=True).players[1].refused(move, **fields) == "not_allowed"


def test_when_the_owner_leaves_the_next_person_in_seat_order_owns_the_room(server):
    table = server.table("party", 4)
    table.move(table.owner, "hand_over", seat="s3")
    table.move(table.players[2], "leave")
    assert table.watcher.view["owner"] == "s4"
    table.move(table.players[3], "add_bot", level="easy")
    table.move(table.players[3], "leave")
    assert table.watcher.view["owner"] == "s1"


def test_whoever_joins_an_empty_room_owns_it(server):
    table = server.table("party", 1)
    table.move(table.owner, "leave")
    assert table.watcher.view["owner"] is None
    assert server.connect(table.room, server.join(table.room, "Ben").json()["token"]).view["owner"] == "s2"


def test_a_locked_room_opens_when_its_last_person_leaves(server):
    table = server.table("party", 1)
    table.owner.do("lock")
    table.owner.do("leave")
    assert server.join(table.room, "Ana").status_code == 201


def test_after_a_minute_offline_the_next_online_person_holds_the_room_until_the_owner_is_back(server):
    table = server.table("party", 3)
    go_offline(table, table.players[1])
    go_offline(table, table.owner)
    deputy = table.players[2]
    server.advance(59)
    assert deputy.refused("add_bot", level="easy") == "not_allowed"
    server.advance(1)
    deputy.do("add_bot", level="easy")
    assert (deputy.view["owner"], deputy.view["owner_away"]) == ("s3", "s1")
    assert deputy.refused("hand_over", seat="s2") == deputy.refused("remove", seat="s1") == "not_allowed"
    back = server.connect(table.room, table.owner.token)
    back.do("remove", seat="s4")
    assert (back.view["owner"], back.view["owner_away"]) == ("s1", None)


def test_going_offline_is_never_leaving(server):
    table = server.table("wordde", 3, start=True)
    player = table.players[1]
    go_offline(table, player)
    server.advance(24 * 3600)
    assert server.connect(table.room, player.token).play["hand"] == player.play["hand"]


@pytest.mark.parametrize("start", [False, True])
def test_a_removed_players_socket_token_and_code_stop_working(server, start):
    table = server.table("party", 3, start=start)
    removed = table.players[1]
    code = removed.view["rejoin_code"]
    table.owner.do("remove", seat=removed.seat)
    assert closing_error(removed) == "bad_token"
    assert server.join(table.room, "Ben", rejoin_code=code).json()["code"] == "bad_rejoin_code"
    assert server.get(f"/api/rooms/{table.room}", removed.token).json()["you"] is None


def test_a_leave_is_acknowledged_before_every_socket_of_the_seat_closes(server):
    table = server.table("party", 2)
    other_device = server.connect(table.room, table.players[1].token)
    table.players[1].do("leave")
    assert (closing_error(table.players[1]), closing_error(other_device)) == ("bad_token", "bad_token")


def test_a_locked_room_gives_no_new_seats_and_admits_watchers_only_by_its_tv_link(server):
    table = server.table("party", 2)
    assert table.watcher.view["tv_key"] is None
    tv = server.connect(table.room, tv_key=table.owner.view["tv_key"])
    table.owner.do("lock")
    assert closing_error(table.watcher) == "room_locked"
    tv.until(lambda: tv.view["locked"])
    assert server.join(table.room, "Cleo", next_game=True).json()["code"] == "room_locked"
    stranger = open_socket(server, table.room)
    stranger.send('{"type": "hello", "tv_key": "guess"}')
    assert "room_locked" in stranger.recv()
    assert server.join(table.room, "Ben", rejoin_code=table.players[1].view["rejoin_code"]).status_code == 201
    table.owner.do("lock", locked=False)
    assert server.join(table.room, "Cleo").status_code == 201


def test_an_abandoned_game_returns_to_the_lobby_and_leaves_no_record(server):
    table = server.table("wordde", 3, start=True)
    assert table.players[1].refused("abandon") == "not_allowed"
    table.move(table.owner, "abandon", game_number=1)
    assert (table.watcher.view["status"], table.play, table.owner.sync().received("history")) == ("lobby", None, [])
    table.move(table.owner, "start")
    assert table.owner.refused("abandon", game_number=1) == "stale"


def test_a_removed_player_cannot_watch_a_locked_room_by_the_tv_link_that_they_knew(server):
    table = server.table("party", 2)
    known = table.players[1].view["tv_key"]
    table.owner.do("remove", seat="s2")
    table.owner.do("lock")
    socket = open_socket(server, table.room)
    socket.send(json.dumps({"type": "hello", "tv_key": known}))
    assert json.loads(socket.recv())["code"] == "room_locked"
    assert server.connect(table.room, tv_key=table.owner.view["tv_key"]).view["locked"]


def test_a_node_that_is_late_to_hear_that_the_owner_is_online_does_not_lend_the_room_again(server):
    table = server.table("party", 2)
    go_offline(table, table.owner)
    server.advance(60)
    deputy = table.players[1]
    deputy.until(lambda: deputy.view["owner"] == "s2")
    live = server.call(server.node.registry.room, table.room)
    server.call(live.commit, None, lambda room, here: [OwnershipLent(None)])  # as another node would store it
    assert deputy.refused("lock") == "not_allowed"


def test_a_seat_that_is_heard_of_before_its_joining_shows_as_online_once_it_has_joined(server):
    table = server.table("party", 1)
    server.call(server.call(server.node.registry.room, table.room).online_elsewhere, frozenset({"s2"}))
    server.join(table.room, "Ben")
    assert table.owner.sync().view["players"][1]["online"]
