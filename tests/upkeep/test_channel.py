"""The way from a command to the server that holds a SQLite file."""

import json
import socket
import stat
from pathlib import Path

from tests.harness import Server
from wordroom import __version__


def test_it_is_a_socket_for_the_servers_user_alone_and_goes_with_the_server(wordroom):
    control = Path("rooms.db-control")
    control.write_text("left by a server that was killed")
    with Server("rooms.db"):
        assert (control.is_socket(), stat.S_IMODE(control.stat().st_mode)) == (True, 0o600)
        assert wordroom("rooms", "--database", "rooms.db") == (0, "There are no rooms.\n", "")
    assert not control.exists()


def test_where_there_can_be_no_socket_an_order_needs_the_key_in_a_private_file(wordroom):
    database = Path("deep" * 30, "rooms.db")
    control = database.with_name("rooms.db-control")
    with Server(database) as server:
        assert stat.S_IMODE(control.stat().st_mode) == 0o600
        with socket.create_connection(("127.0.0.1", json.loads(control.read_text())["port"])) as stranger:
            order = {"type": "SetBan", "address": "203.0.113.9", "banned": True}
            stranger.sendall(json.dumps({"key": "", "version": __version__, "order": order}).encode() + b"\n")
            assert stranger.recv(100) == b""
        assert wordroom("ban", "203.0.113.5", "--database", database)[0] == 0
        assert server.node.barred.addresses == {"203.0.113.5"}


def test_a_server_that_cannot_be_reached_is_reported(wordroom):
    with Server("rooms.db"):
        Path("rooms.db-control").unlink()
        status, _, errors = wordroom("rooms", "--database", "rooms.db")
        assert (status, "does not answer at rooms.db-control" in errors) == (1, True)
