"""Limits of size and of patience. They hold even with rate limits off."""

import json
import socket

import pytest

from tests.players import PATIENCE, open_socket
from tests.server.parts import (
    NEW_ROOM,
    eventually,
    finished_game,
    first_frame,
    last_words,
    open_connections,
    raw_answer,
    raw_connection,
    refusal,
)
from wordroom.archive import archive
from wordroom.rooms.model.rules import play, seating
from wordroom.rooms.runtime import registry
from wordroom.rooms.runtime import viewers as audience
from wordroom.server import limits, outbox
from wordroom.workers import pool as workers


def padded(fields, size):
    text = json.dumps(fields)
    return text + " " * (size - len(text))


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def test_a_body_may_be_just_so_large(shared):
    def create(content):
        return shared.request("POST", "/api/rooms", content=content)

    assert create(padded(NEW_ROOM, limits.LARGEST_BODY)).status_code == 201
    assert refusal(create(padded(NEW_ROOM, limits.LARGEST_BODY + 1))) == (413, "too_large")
    assert refusal(create(iter([b" " * 10_000] * 200))) == (413, "too_large")


def test_a_frame_that_is_too_large_is_refused_and_a_huge_one_closes_the_socket(shared):
    player = shared.table("party", 1).owner
    player.socket.send(padded({"type": "lock", "id": "a"}, limits.LARGEST_FRAME + 1))
    error = player.next("error")
    assert (error["id"], error["code"]) == ("a", "too_large")
    player.socket.send(padded({"type": "lock", "id": "a"}, limits.LARGEST_FRAME))
    assert player.next("ack", "error")["type"] == "ack"
    player.socket.send(" " * (limits.LARGEST_FRAME_READ + 1))
    assert last_words(player.socket)[1] == 1009


def test_json_may_be_just_so_deep_and_brackets_in_text_do_not_count(shared):
    player = shared.table("party", 1).owner
    player.do("chat", text='\\"' + "[" * 100, extra=nested(limits.DEEPEST_JSON - 1))
    assert player.refused("chat", text="hi", extra=nested(limits.DEEPEST_JSON)) == "bad_request"
    assert refusal(shared.request("POST", "/api/rooms", content="[" * 16_000)) == (400, "bad_request")


def test_headers_that_never_end_are_refused(shared):
    connection = raw_connection(shared, b"GET / HTTP/1.1\r\nCookie: " + b"x" * limits.LARGEST_HEAD)
    assert refusal(raw_answer(connection)) == (413, "too_large")
    assert connection.recv(1) == b""


@pytest.mark.parametrize("padding", [b"Cookie: " + b"x" * 60_000 + b"\r\n", b"A: b\r\n" * 10_000], ids=["one", "many"])
@pytest.mark.parametrize("upgrade", [b"", b"Connection: Upgrade\r\nUpgrade: websocket\r\n"], ids=["plain", "socket"])
def test_headers_that_are_too_long_are_refused_though_they_arrive_whole(server, caplog, padding, upgrade):
    body = json.dumps({**NEW_ROOM, "room": "padded"}).encode()
    head = b"POST /api/rooms HTTP/1.1\r\nContent-Length: %d\r\n" % len(body)
    connection = raw_connection(server, head + upgrade + padding + b"\r\n" + body)
    assert refusal(raw_answer(connection)) == (413, "too_large")
    assert server.get("/api/rooms/padded").status_code == 404
    assert caplog.messages == []


def test_headers_are_counted_for_each_request_and_not_for_the_connection(shared):
    connection = raw_connection(shared)
    for _ in range(5):
        connection.sendall(b"GET /healthz HTTP/1.1\r\nCookie: " + b"x" * (limits.LARGEST_HEAD // 2) + b"\r\n\r\n")
        assert raw_answer(connection).status_code == 200


def settle(server):
    """Wait until the server has read all that was sent to it before now."""
    assert server.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    "beginning", [b"GET /heal", b"\r\n", b'POST /api/rooms HTTP/1.1\r\nContent-Length: 40\r\n\r\n{"name"']
)
def test_a_request_that_never_finishes_is_refused(server, beginning):
    connection = raw_connection(server, beginning)
    settle(server)
    server.advance(limits.REQUEST_WITHIN_MS / 1000)
    assert refusal(raw_answer(connection)) == (408, "bad_request")
    assert connection.recv(1) == b""


def test_a_slow_request_that_finishes_in_time_is_answered(server):
    connection = raw_connection(server, b"GET /heal")
    settle(server)
    server.jump(3600)
    server.advance(limits.REQUEST_WITHIN_MS / 1000 - 1)
    connection.sendall(b"thz HTTP/1.1\r\n\r\n")
    assert raw_answer(connection).status_code == 200


def test_a_connection_that_asks_for_nothing_more_is_closed_without_a_word(server):
    silent = raw_connection(server)
    answered_early = raw_connection(server, b"POST /nothing HTTP/1.1\r\nContent-Length: 2\r\n\r\n")
    assert raw_answer(answered_early).status_code == 404
    answered_early.sendall(b"{}")
    settle(server)
    server.advance(limits.REQUEST_WITHIN_MS / 1000)
    assert silent.recv(1) == answered_early.recv(1) == b""


def test_a_socket_that_never_says_hello_is_closed_and_one_that_did_is_kept(server):
    table = server.table("party", 1)
    silent = open_socket(server, table.room)
    settle(server)
    server.advance(limits.HELLO_WITHIN_MS / 1000)
    (error,), _ = last_words(silent)
    assert (error["code"], error["message"]) == ("bad_request", "No hello came within 10 s")
    for _ in range(3):
        server.advance(limits.READ_WITHIN_MS / 1000)
    table.owner.do("chat", text="still here")


def test_a_room_takes_so_many_watchers_and_its_players_still_get_in(server):
    table = server.table("party", 1)
    for _ in range(audience.MOST_WATCHERS - 1):
        server.connect(table.room)
    assert first_frame(server, table.room)["code"] == "room_full"
    assert first_frame(server, table.room, table.owner.token)["type"] == "view"


def test_a_seat_with_too_many_sockets_loses_its_oldest(shared):
    table = shared.table("party", 1)
    tabs = [shared.connect(table.room, table.owner.token) for _ in range(audience.MOST_SOCKETS_FOR_A_SEAT)]
    assert last_words(table.owner.socket)[0][-1]["code"] == "rate_limited"
    tabs[0].do("chat", text="still here")


def test_a_room_has_so_many_seats_even_for_those_who_would_wait(shared):
    room = shared.table("party", 1).room
    answers = [shared.join(room, f"Player {n}", next_game=True) for n in range(seating.MOST_SEATS)]
    assert {answer.status_code for answer in answers[:-1]} == {201}
    assert refusal(answers[-1]) == (409, "room_full")


def test_a_seat_has_so_many_moves_in_a_game_and_the_others_keep_theirs(shared, monkeypatch):
    monkeypatch.setattr(play, "MOST_MOVES_IN_A_GAME", 3)
    monkeypatch.setattr(play, "MOST_MOVES_PER_PLAYER", 1)
    host, guesser = shared.table("party", 2, start=True, first_host="s1").players
    host.do("secret", word="house")
    for _ in range(2):
        host.do("set_timer", seconds=None)
    assert host.refused("set_timer", seconds=None) == "rate_limited"
    guesser.do("guess", word="house")


def test_marks_do_not_use_up_a_seats_moves(shared, monkeypatch):
    monkeypatch.setattr(play, "MOST_MOVES_IN_A_GAME", 1)
    table = shared.table("wordde", 3, start=True)
    for letter in "AB":
        table.owner.do("mark", row="rogue", letter=letter, mark="maybe")
    table.play_until("asking")


def test_with_too_much_thinking_queued_more_is_refused_and_moves_go_on(server):
    table = server.table("party", 2, start=True)
    server.node.services.workers.queued = workers.MOST_QUEUED_JOBS
    answer = server.post(f"/api/rooms/{table.room}/suggestions", token=table.side(0).token)
    assert refusal(answer) == (429, "rate_limited")
    table.play_until("round_over")


def test_with_too_many_analyses_waiting_another_is_refused_and_its_record_is_not(shared, monkeypatch):
    monkeypatch.setattr(archive, "MOST_ANALYSES_WAITING", 0)
    game = f"/api/games/{finished_game(shared)}"
    assert refusal(shared.get(f"{game}/analysis")) == (429, "rate_limited")
    assert shared.get(game).status_code == 200


def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(server):
    idle, _busy = server.table("party", 2, start=True), server.table("party", 2)
    before = idle.watcher.play
    for player in [*idle.players, idle.watcher]:
        player.close()
    eventually(lambda: server.node.limits.open_sockets.total == 3)
    eventually(lambda: server.advance(registry.IDLE_MS / 1000) or len(server.node.registry) == 1)
    assert server.connect(idle.room).play == before


HEAVY_TEXT = ("e" + "\N{COMBINING ACUTE ACCENT}" * 4) * 500


def stop_reading(server, table):
    """A watcher whose phone has frozen, with small buffers at both ends so that they fill soon."""
    frozen = socket.socket()
    frozen.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    frozen.connect(("127.0.0.1", server.port))
    watcher = open_socket(server, table.room, sock=frozen, max_queue=1, ping_interval=None)
    watcher.send('{"type": "hello"}')
    assert json.loads(watcher.recv(PATIENCE))["type"] == "view"
    (connection,) = [
        each for each in open_connections(server) if each.get_extra_info("peername") == frozen.getsockname()
    ]
    connection.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    for _ in range(60):
        table.owner.do("chat", text=HEAVY_TEXT)
    assert server.call(connection.get_write_buffer_size) > 0
    return watcher, connection


def test_a_client_that_stops_reading_slows_nobody_and_is_dropped(server):
    table = server.table("party", 2, start=True)
    _, frozen = stop_reading(server, table)
    table.play_until("round_over")
    server.advance(limits.READ_WITHIN_MS / 1000)
    assert frozen in open_connections(server)
    server.advance(limits.READ_WITHIN_MS / 1000)
    eventually(lambda: frozen not in open_connections(server))
    table.owner.do("chat", text="still here")


def test_frames_do_not_pile_up_for_a_client_that_stops_reading(server, monkeypatch):
    monkeypatch.setattr(outbox, "LARGEST_BACKLOG", 100 * len(HEAVY_TEXT.encode()))
    table = server.table("party", 1)
    stop_reading(server, table)
    assert server.node.limits.open_sockets.total == 3
    for _ in range(100):
        table.owner.do("chat", text=HEAVY_TEXT)
    eventually(lambda: server.node.limits.open_sockets.total == 2)


def test_a_client_that_reads_again_in_time_misses_nothing(server):
    table = server.table("party", 1)
    watcher, _ = stop_reading(server, table)
    server.advance(limits.READ_WITHIN_MS / 1000)
    table.owner.do("chat", text="last")
    frames = iter(lambda: json.loads(watcher.recv(PATIENCE)).get("text"), "last")
    assert list(frames).count(HEAVY_TEXT) == 60


def test_a_client_that_stops_reading_does_not_hold_up_a_stop(serve, caplog):
    server = serve()
    stop_reading(server, server.table("party", 1))
    server._web.should_exit = True
    server._thread.join(PATIENCE)
    assert caplog.messages == []  # uvicorn reports a shutdown that has run out of time
