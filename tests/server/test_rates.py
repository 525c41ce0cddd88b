"""How often an address, a seat and a socket may do things. The clock stands still unless a test moves it."""

from itertools import count
from math import ceil
from random import Random

import pytest

from tests.clock import ManualClock
from tests.server.parts import NEW_ROOM, browser, eventually, first_frame, raw_answer, raw_connection, refusal
from wordroom.protocol.refusals import RateReason
from wordroom.refusal import Refusal
from wordroom.server import connections
from wordroom.server.limits import MOST_SOCKETS, Limits, Rate, SharedRate

ELSEWHERE = {"X-Forwarded-For": "203.0.113.5"}


@pytest.fixture
def server(serve):
    return serve(rate_limits=True, trusted_proxies=("127.0.0.1",))


def allowed(attempt):
    """How many attempts in a row are not rate limited."""
    for number in range(2000):
        answer = attempt()
        if isinstance(answer, dict):
            if answer.get("code") == "rate_limited":
                return number
        elif answer.status_code == 429:
            assert refusal(answer) == (429, "rate_limited")
            return number
    raise AssertionError("no limit was met")


def test_a_rate_allows_its_burst_says_how_long_to_wait_and_saves_up_no_more_than_a_burst():
    clock = ManualClock()
    rate = Rate(clock, True, RateReason.MOVES, 3, 5000)
    for rest, tries in [(0, 3), (5, 1), (3600, 3)]:
        clock.advance(rest)
        for _ in range(tries):
            rate.spend("ana")
        with pytest.raises(Refusal, match="Too many moves: try again in 5 s"):
            rate.spend("ana")


def test_a_rate_forgets_those_who_have_rested_and_only_those():
    clock = ManualClock()
    rate = Rate(clock, True, RateReason.MOVES, 1, 1000)
    for key in range(10_000):
        clock.advance(0.01)
        rate.spend(key)
        with pytest.raises(Refusal):
            rate.spend(max(0, key - 50))
    assert len(rate._rested_at) < 2000


def test_setting_the_clock_neither_limits_anyone_nor_lets_them_off():
    clock = ManualClock()
    rate = Rate(clock, True, RateReason.MOVES, 2, 5000)
    rate.spend("ana")
    clock.jump(-3600)
    rate.spend("ana")
    clock.jump(7200)
    with pytest.raises(Refusal, match="try again in 5 s"):
        rate.spend("ana")


@pytest.mark.parametrize("every_ms", [40, 1000, 2500])
def test_everyone_in_a_crowd_gets_in_after_the_wait_that_they_were_told(every_ms):
    clock, rng = ManualClock(), Random(every_ms)
    rate = SharedRate(clock, True, RateReason.MOVES, 200, every_ms)
    spend(rate, 200)
    waits = []
    for _ in range(rng.randrange(70, 200)):
        with pytest.raises(Refusal) as refused:
            rate.spend("127.0.0.1")
        waits.append(int(refused.value.message.split()[-2]))
    assert waits[-1] == ceil(len(waits) * every_ms / 1000)
    for wait in waits:
        clock.advance(wait - clock.monotonic() / 1000)
        rate.spend("127.0.0.1")


def spend(rate, times):
    for _ in range(times):
        rate.spend("127.0.0.1")


@pytest.mark.parametrize(
    ("limit", "method", "path", "body", "burst", "seconds", "more"),
    [
        ("requests", "GET", "/api/server", None, 20_000, 0.001, 2),
        ("rooms", "POST", "/api/rooms", NEW_ROOM, 2500, 2, 1),
        ("joins", "POST", "/api/rooms/nowhere/seats", {"name": "Ana"}, 2500, 0.1, 1),
        ("claims", "POST", "/api/rooms/nowhere/claims", {"name": "Ana"}, 600, 5, 1),
        ("replays", "GET", "/api/games/0123abcd/replay", None, 3000, 0.04, 1),
        ("qr_codes", "POST", "/api/qr", {"text": "A"}, 1500, 0.1, 1),
    ],
)
def test_each_address_has_a_burst_and_then_a_pace(server, caplog, limit, method, path, body, burst, seconds, more):
    client = browser(server)
    spend(getattr(server.node.limits, limit), burst - 5)
    assert allowed(lambda: client.request(method, path, json=body)) == 5
    assert client.request(method, path, json=body, headers=ELSEWHERE).status_code != 429
    assert client.get("/healthz").status_code == 200
    server.advance(seconds)
    assert allowed(lambda: client.request(method, path, json=body)) == more
    assert caplog.text.count("127.0.0.1 met a limit") == 1


def test_a_room_that_was_refused_is_not_counted(server):
    client = browser(server)
    spend(server.node.limits.rooms, 2495)
    assert {client.post("/api/rooms", json={**NEW_ROOM, "name": ""}).status_code for _ in range(10)} == {400}


def test_wrong_rejoin_codes_stop_the_guesser_and_not_the_player(server):
    table = server.table("party", 2)
    right = {"name": "Ana", "rejoin_code": table.owner.view["rejoin_code"]}
    seats = f"/api/rooms/{table.room}/seats"
    assert allowed(lambda: server.join(table.room.upper(), " ANA", rejoin_code="XXXX-XXXX")) == 10
    assert server.post(seats, right).status_code == 429
    assert {server.post(seats, right, headers=ELSEWHERE).status_code for _ in range(12)} == {201}
    server.advance(360)
    assert server.post(seats, right).status_code == 201


def test_a_rejoin_that_fails_for_another_reason_is_not_a_wrong_code(server):
    room = server.table("party", 1).room
    assert {server.join(room, "Ana\n!", rejoin_code="XXXX-XXXX").status_code for _ in range(12)} == {400}


def test_suggestions_are_limited_for_each_token(server):
    table = server.table("party", 2)

    def suggest(player):
        return server.post(f"/api/rooms/{table.room}/suggestions", token=player.token)

    assert [allowed(lambda player=player: suggest(player)) for player in table.players] == [20, 20]


@pytest.mark.parametrize(
    ("move", "fields", "burst", "seconds"), [("chat", {"text": "hi"}, 20, 1), ("start", {}, 120, 0.1)]
)
def test_each_seat_has_a_burst_of_moves_over_all_its_sockets(server, move, fields, burst, seconds):
    table = server.table("wordde", 2)
    ana, ben = table.players
    assert allowed(lambda: ana.attempt(move, **fields)) == burst
    assert server.connect(table.room, ana.token).refused(move, **fields) == "rate_limited"
    assert ben.attempt(move, **fields).get("code") != "rate_limited"
    server.advance(seconds)
    assert allowed(lambda: ana.attempt(move, **fields)) == 1


def test_reactions_beyond_the_limit_are_dropped_without_an_answer(server):
    ana, ben = server.table("party", 2).players
    for _ in range(20):
        ana.write(type="signal", kind="reaction", text="👍")
    assert ana.sync().received("error") == []
    assert len(ben.sync().received("signal")) == 12


def test_a_flood_of_frames_is_refused_one_by_one_and_the_socket_lives(server):
    player = server.table("party", 1).owner
    for _ in range(1000):
        player.write(type="ping")
    answers = [player.next("pong", "error") for _ in range(1000)]
    assert [answer.get("code") for answer in answers] == [None] * 300 + ["rate_limited"] * 700
    server.advance(0.025)
    player.do("chat", text="still here")


def test_an_address_may_connect_only_so_often(server):
    spend(server.node.limits.sockets, 2995)
    assert allowed(lambda: first_frame(server, "nowhere")) == 5
    assert first_frame(server, "nowhere", additional_headers=ELSEWHERE)["code"] == "no_such_room"
    server.advance(0.01)
    assert allowed(lambda: first_frame(server, "nowhere")) == 1


def test_an_address_may_hold_only_so_many_sockets(server):
    table = server.table("party", 1)
    quota = server.node.limits.open_sockets
    for _ in range(MOST_SOCKETS - 2):
        server.sockets.enter_context(quota.held_by("127.0.0.1"))
    assert first_frame(server, table.room)["code"] == "rate_limited"
    assert first_frame(server, table.room, additional_headers=ELSEWHERE)["type"] == "view"
    table.watcher.close()
    eventually(lambda: quota.total == MOST_SOCKETS)
    assert first_frame(server, table.room)["type"] == "view"


@pytest.mark.parametrize(
    ("settings", "status"),
    [({"rate_limits": True}, 429), ({"rate_limits": True, "trusted_proxies": ("127.0.0.1",)}, 200), ({}, 200)],
)
def test_an_address_may_hold_only_so_many_connections_unless_it_is_a_proxy(serve, monkeypatch, settings, status):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 5)
    server = serve(**settings)
    held = [raw_connection(server) for _ in range(5)]
    one_more = raw_connection(server, b"" if status == 429 else b"GET /healthz HTTP/1.1\r\n\r\n")
    assert raw_answer(one_more).status_code == status
    held[0].sendall(b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n")
    assert (raw_answer(held[0]).status_code, held[0].recv(1)) == (200, b"")
    assert server.get("/healthz").status_code == 200


def test_without_rate_limits_there_are_none(serve):
    player = serve().table("party", 1).owner
    for _ in range(350):
        assert player.refused("start") == "not_enough_players"


def test_a_class_of_32_behind_one_address_meets_no_limit(serve, caplog):
    caplog.set_level("DEBUG", "wordroom")
    server = serve(rate_limits=True)
    client, mistakes = browser(server), count()
    tables = [server.table("wordde", 4, start=True) for _ in range(8)]
    for _ in range(2):  # the wifi drops
        for table in tables:
            table.reconnect()
    pupils = [(table, player) for table in tables for player in table.players]
    for table, player in pupils:
        for game in ("party", "wordde"):  # each tries both games alone
            client.post("/api/rooms", json={**NEW_ROOM, "game": game})
        client.post("/api/qr", json={"text": table.room})
        client.post(f"/api/rooms/{table.room}/claims", json={"name": "Nobody"})
        for _ in range(2):
            client.post(
                f"/api/rooms/{table.room}/seats", json={"name": player.seat, "rejoin_code": str(next(mistakes))}
            )

    for letter in "ABC":
        for table, player in pupils:  # each second: ten keys, three marks, a reaction, a message and two polls
            for _ in range(10):
                player.write(type="signal", kind="typing", text=letter)
            player.write(type="signal", kind="reaction", text="🎉")
            for number, mark in enumerate(["no", "yes", "maybe"]):
                player.write(type="mark", id=f"{letter}{number}", row="rogue", letter=letter, mark=mark)
            player.write(type="chat", id=letter, text="hi")
            client.get(f"/api/rooms/{table.room}")
            client.get("/api/games/0123abcd/analysis")
        for _, player in pupils:
            player.sync()
        server.advance(1)

    assert [len(player.received("ack")) for _, player in pupils] == [3 * 4] * 32
    assert "refused as bad_rejoin_code" in caplog.text
    assert "rate_limited" not in caplog.text


def test_a_school_of_500_arrives_in_one_instant_and_each_taps_play_now_four_times(serve):
    server = serve(rate_limits=True)
    client, limits = browser(server), server.node.limits
    for _ in range(25):
        room = client.post("/api/rooms", json=NEW_ROOM).json()["room"]
        for pupil in range(19):
            assert client.post(f"/api/rooms/{room}/seats", json={"name": f"Pupil {pupil}"}).status_code == 201
    # The rest is counted without being carried out, which would take a minute.
    each = {"rooms": 4, "joins": 3, "sockets": 5, "requests": 30, "claims": 1, "qr_codes": 2, "replays": 5}
    for limit, times in each.items():
        spend(getattr(limits, limit), 500 * times)
    for _ in range(500 * 3):
        server.sockets.enter_context(limits.open_sockets.held_by("127.0.0.1"))
    assert first_frame(server, client.post("/api/rooms", json=NEW_ROOM).json()["room"])["type"] == "view"


@pytest.mark.parametrize(
    ("limit", "at_once", "every_seconds"),
    [
        ("requests", 500 * 3, 1),
        ("sockets", 500, 5),
        ("joins", 500, 60),
        ("rooms", 500, 20 * 60),
        ("replays", 500, 20),
        ("qr_codes", 500, 60),
        ("frames", 15, 1),
        ("moves", 5, 1),
        ("chat", 1, 2),
    ],
)
def test_a_school_can_keep_up_its_pace_long_after_every_burst_is_spent(limit, at_once, every_seconds):
    clock = ManualClock()
    rate = getattr(Limits(clock, enabled=True), limit)
    with pytest.raises(Refusal):  # noqa: PT012
        while True:
            rate.spend("the school")
    for _ in range(100):
        clock.advance(every_seconds)
        for _ in range(at_once):
            rate.spend("the school")
