"""The wire beneath the conversation: handshakes, fragments, pings, writes and barred addresses."""

import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.players import PATIENCE, open_socket
from tests.server.parts import (
    eventually,
    first_frame,
    last_words,
    open_connections,
    raw_answer,
    raw_connection,
    refusal,
)

UPGRADE = (
    b"GET /api/rooms/any/socket HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
PING, PONG = b"\x89\x00", b"\x8a\x80\0\0\0\0"


def servers_end(server, client):
    (transport,) = [
        each for each in open_connections(server) if each.get_extra_info("peername") == client.getsockname()
    ]
    return transport.get_protocol()


def test_an_address_that_is_no_sockets_and_a_bad_handshake_are_refused(shared):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{shared.port}/healthz", proxy=None)
    assert raw_answer(raw_connection(shared, UPGRADE.replace(b"13", b"12"))).status_code == 400


def test_a_connection_that_has_served_a_request_can_become_a_socket(server):
    connection = raw_connection(server, b"GET /healthz HTTP/1.1\r\n\r\n")
    assert raw_answer(connection).status_code == 200
    connection.sendall(UPGRADE)
    assert raw_answer(connection).status_code == 101
    server.advance(60)
    assert b"No hello came" in connection.recv(1000)


def test_a_message_may_come_in_fragments_that_split_a_letter(shared):
    player = shared.table("party", 1).owner
    message = '{"type": "chat", "id": "a", "text": "é"}'.encode()
    player.socket.send([message[:-3], b"", message[-3:]], text=True)
    assert player.next("chat")["text"] == "é"


def test_text_that_is_not_utf8_closes_the_socket_and_logs_nothing(shared, caplog):
    player = shared.table("party", 1).owner
    player.socket.send(b"\xff", text=True)
    assert last_words(player.socket)[1] == 1007
    assert caplog.messages == []


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_of_any_length_arrives_whole(shared, size):
    socket = open_socket(shared, "any")
    shared.call(servers_end(shared, socket.socket).send, b"x" * size)
    assert socket.recv(PATIENCE) == "x" * size


def test_all_that_a_move_sends_to_a_socket_takes_one_write(server, monkeypatch):
    ana, _ = server.table("party", 2).players
    transport, writes = servers_end(server, ana.sync().socket.socket).transport, []
    write = transport.write
    monkeypatch.setattr(transport, "write", lambda data: (writes.append(data), write(data)))
    ana.do("lock", locked=True)
    (data,) = writes
    assert b'"locked"' in data
    assert b'"ack"' in data


def test_a_silent_client_is_pinged_and_is_dropped_only_if_it_does_not_answer(server):
    connection = raw_connection(server, UPGRADE)
    assert raw_answer(connection).status_code == 101
    socket = servers_end(server, connection)
    for answer in (PONG, None):
        server.call(socket.look_for_life)
        server.call(socket.look_for_life)
        assert connection.recv(100) == PING
        if answer:
            connection.sendall(answer)
            eventually(lambda: socket._silent_looks == 0)
    server.call(socket.look_for_life)
    assert connection.recv(100) == b""


def test_a_clients_ping_is_answered(shared):
    assert open_socket(shared, "any").ping().wait(PATIENCE)


def test_a_barred_address_loses_its_sockets_and_is_refused_until_it_is_let_back(serve):
    server = serve(trusted_proxies=("127.0.0.1",))
    table, theirs = server.table("party", 1), {"X-Forwarded-For": "203.0.113.5"}
    watcher = open_socket(server, table.room, additional_headers=theirs)
    watcher.send('{"type": "hello"}')
    assert json.loads(watcher.recv(PATIENCE))["type"] == "view"

    server.call(server.node.barred.bar, frozenset({"203.0.113.5"}))
    frames, code = last_words(watcher)
    assert (frames[-1]["kind"], code) == ("server.banned", 1008)
    assert first_frame(server, table.room, additional_headers=theirs)["kind"] == "server.banned"
    assert {refusal(server.get(path, headers=theirs)) for path in ("/", "/api/server")} == {(403, "not_allowed")}
    table.owner.do("chat", text="still here")

    server.call(server.node.barred.bar, frozenset())
    assert first_frame(server, table.room, additional_headers=theirs)["type"] == "view"
