"""Plain ways to talk to a server, and to read what it says."""

import json
import socket
import time
from http.client import HTTPResponse

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.players import PATIENCE, open_socket

SCRIPT = b"console.log('hello');" * 50
NEW_ROOM = {"name": "Ana", "game": "party"}


def browser(server, **arguments):
    """An HTTP client that keeps its connection, for many requests in a row."""
    client = httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False, **arguments)
    return server.sockets.enter_context(client)


def refusal(answer):
    body = answer.json()
    assert body["message"]
    return answer.status_code, body["code"]


def first_frame(server, room, token=None, **arguments):
    socket = open_socket(server, room, **arguments)
    try:
        socket.send(json.dumps({"type": "hello", "token": token}))
    except ConnectionClosed:
        assert socket.protocol.close_rcvd, "it was refused before its hello, and should have been told why"
    return json.loads(socket.recv(PATIENCE))


def last_words(socket):
    """Every frame until the server closes the socket, and the code with which it did."""
    frames = []
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            frames.append(json.loads(socket.recv(PATIENCE)))
    return frames, closed.value.rcvd and closed.value.rcvd.code


def raw_connection(server, data=b""):
    connection = server.sockets.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
    connection.sendall(data)
    return connection


def raw_answer(connection):
    response = HTTPResponse(connection)
    response.begin()
    return httpx.Response(response.status, content=response.read())


def open_connections(server):
    return server.call(server._web._connections.transports)


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)
    return result


def finished_game(server):
    table = server.table("party", 2, start=True)
    table.play_until("finished")
    return table.owner.view["game_id"]
