"""Who is told of what, and when."""

import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import HOUR, NOON
from tests.push.steps import Subscriber, give_a_turn, room_with, rows, until_stored, wait


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
def test_a_turn_is_sent_once_through_a_restart_signed_and_with_no_secret(server, service, ben):
    key = ben.ask("GET", "/api/me/push")["key"]
    give_a_turn(server, ben, "Friday")
    server.stop()
    server.start()
    wait(server, 2, 20, 60)
    [post] = ben.inbox.posts
    news = {"kind": "turn", "room": "Friday", "game": "party", "who": None, "idle_at": None, "at_door": False}
    assert post.message == {"rooms": [news], "daily": False, "waiting": 1}
    assert post.signer == key
    assert post.claims == {"aud": service.origin, "sub": "https://127.0.0.1", "exp": NOON // 1000 + 2 + 12 * HOUR}
    assert (post.headers["Content-Encoding"], post.headers["TTL"]) == ("aes128gcm", str(24 * HOUR - 2))
    assert rows(server, "push_news") == []


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_two_nodes_share_one_key_and_know_who_is_looking_through_the_other(server, service, database):
    with Server(database, ManualClock(NOON), push_origins=(service.origin,)) as other:
        ben, cleo = Subscriber(server, service), Subscriber(other, service, "Cleo")
        assert ben.ask("GET", "/api/me/push")["key"] == cleo.ask("GET", "/api/me/push")["key"]
        give_a_turn(server, ben)
        ana, token = room_with(server, cleo)
        other.connect(ana.view["room"], token)
        ana.until(lambda: ana.view["players"][1]["online"])
        ana.do("secret", word="plank")
        until_stored(server)
        other.advance(2)
        wait(server, 2)
        wait(other, 0)
        assert (ben.inbox.take(), cleo.inbox.take()) == ([["turn"]], [])


@pytest.mark.parametrize("pace", ["slow", "live"])
@pytest.mark.parametrize(("hidden", "sent"), [(False, []), (True, [["turn"]])])
def test_nothing_is_sent_to_someone_who_is_looking_and_a_hidden_tab_is_not(server, ben, pace, hidden, sent):
    ana, token = room_with(server, ben, pace=pace)
    tab = server.connect(ana.view["room"], token)
    tab.write(type="ping", hidden=hidden)
    tab.next("pong")
    ana.do("secret", word="plank")
    wait(server, 2, 20)
    assert ben.inbox.take() == sent


def test_a_turn_in_a_slow_room_is_still_sent_if_its_player_goes_just_as_it_comes(server, ben):
    ana, token = room_with(server, ben)
    tab = server.connect(ana.view["room"], token)
    ana.do("secret", word="plank")
    wait(server, 2)
    assert ben.inbox.take() == []
    tab.close()
    ana.until(lambda: not ana.view["players"][1]["online"])
    wait(server, 60)
    assert ben.inbox.take() == [["turn"]]


def test_bursts_are_merged_and_what_is_no_longer_true_is_left_out(server, ben):
    give_a_turn(server, ben, "One")
    give_a_turn(server, ben, "Two")
    wait(server, 2)
    assert ben.inbox.take() == [["turn", "turn"]]
    give_a_turn(server, ben, "Three")
    give_a_turn(server, ben, "Four")[0].do("abandon")
    wait(server, 2)
    assert ben.inbox.take() == []
    wait(server, 18)
    [post] = ben.inbox.posts
    assert ([news["room"] for news in post.message["rooms"]], post.message["waiting"]) == (["Three"], 3)


def test_the_end_of_a_game_and_a_request_for_a_seat_are_sent(server, ben):
    table = server.table("party", ["Ana", "Cleo"], first_host="s1")
    tab = ben.join(table)
    table.move(table.owner, "start")
    table.play_until("round_over", 2)
    table.play_until("guessing")
    while table.play["phase"] != "finished":
        tab.write(type="ping", hidden=True)
        tab.next("pong")
        table.step()
    wait(server, 2, 20)
    assert ben.inbox.take() == [["ended"]]

    for name, socket, who in (("Cleo", table.players[1], "Cleo"), ("Ben", tab, None)):
        socket.close()
        table.watcher.until(
            lambda n=name: not next(p for p in table.watcher.view["players"] if p["name"] == n)["online"]
        )
        server.post(f"/api/rooms/{table.room}/claims", {"name": name}).raise_for_status()
        wait(server, 2)
        assert [(news["kind"], news["who"]) for news in ben.inbox.posts.pop().message["rooms"]][-1] == ("seat", who)
        wait(server, 20, 3600)


def test_a_kind_that_is_turned_off_is_not_sent_even_if_it_was_waiting(server, ben):
    give_a_turn(server, ben)
    until_stored(server)
    ben.subscribe(kinds=["ended"])
    wait(server, 2)
    assert (ben.inbox.take(), rows(server, "push_news")) == ([], [])


def test_the_puzzles_are_announced_at_nine_by_the_device_to_those_who_asked_and_have_not_begun(server, service, ben):
    cleo, dev = (Subscriber(server, service, name, kinds=["daily"], utc_offset=120) for name in ("Cleo", "Dev"))
    wait(server, 19 * HOUR - 10, 2)
    dev.daily(1)
    assert cleo.inbox.take() == []
    wait(server, 8, 2, 20)
    assert [each.inbox.take() for each in (ben, cleo, dev)] == [[], [["daily"]], []]
    wait(server, 24 * HOUR, 2, 20)
    assert [each.inbox.take() for each in (ben, cleo, dev)] == [[], [["daily"]], [["daily"]]]
    wait(server, 37 * HOUR, 2)
    assert cleo.inbox.take() == []  # the server missed the morning


def test_an_owner_hears_that_someone_is_at_the_door_but_not_their_name(server, ben):
    body = {"name": "Ben", "game": "party", "person": ben.key, "settings": {"door": "waiting"}}
    room = server.post("/api/rooms", body).json()["room"]
    server.join(room, "Rude Name", knock=True).raise_for_status()
    until_stored(server)
    wait(server, 2, 20)
    [news] = ben.inbox.posts.pop().message["rooms"]
    assert (news["kind"], news["who"], news["at_door"]) == ("seat", None, True)
