import asyncio
import socket
from contextlib import ExitStack, nullcontext
from unittest.mock import Mock

import pytest
import uvloop

from tests.clock import ManualClock
from tests.server.parts import open_connections
from tests.store.parts import until
from wordroom.server import listening
from wordroom.server.listening import likeliest_lan_address
from wordroom.server.node import open_node
from wordroom.server.running import WebServer
from wordroom.server.settings import Settings
from wordroom.server.websocket import WebSocket


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], "10.0.0.7"),
        ([("VirtualBox Host-Only Adapter", "192.168.56.1"), ("Wi-Fi", "172.20.10.2")], "172.20.10.2"),
        ([("utun3", "10.8.0.2"), ("en1", "10.0.0.7"), ("en0", "192.168.1.5")], "192.168.1.5"),
        ([("lo", "127.0.0.1"), ("eth0", "169.254.3.4")], None),
    ],
)
def test_the_lan_address_is_the_one_that_a_phone_could_reach(interfaces, expected):
    assert likeliest_lan_address(interfaces, None) == expected


@pytest.mark.parametrize(
    ("routed", "expected"),
    [("10.0.0.7", "10.0.0.7"), ("192.168.9.2", "192.168.9.2"), ("10.8.0.2", "192.168.9.2"), (None, "192.168.9.2")],
    ids=["wifi", "cable", "a VPN", "no route"],
)
def test_the_default_route_decides_unless_it_is_a_tunnel_and_finding_it_sends_nothing(monkeypatch, routed, expected):
    mac = [("bridge100", "192.168.2.1"), ("en0", "10.0.0.7"), ("en5", "192.168.9.2"), ("utun3", "10.8.0.2")]
    probe = Mock(spec=["connect", "getsockname"])  # any way of sending is an error
    probe.getsockname.return_value = (routed, 50_000)
    probe.connect.side_effect = None if routed else OSError("Network is unreachable")
    opener = Mock(return_value=nullcontext(probe))
    with monkeypatch.context() as patch:
        patch.setattr(socket, "socket", opener)
        assert likeliest_lan_address(mac, listening.default_route_address()) == expected
    opener.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)


@pytest.mark.parametrize("address", ["192.168.1.5", None])
def test_with_lan_invites_carry_the_lan_address_if_there_is_one(serve, monkeypatch, address):
    monkeypatch.setattr(listening, "_lan_address", lambda: address)
    server = serve(lan=True)
    assert server.get("/api/server").json()["invite_url"] == (address and f"http://{address}:{server.port}/")


def test_small_frames_are_sent_at_once_and_not_held_for_company(server):
    server.table("party", 1)
    transport = next(each for each in open_connections(server) if isinstance(each.get_protocol(), WebSocket))
    assert transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_crowd_is_let_in_several_at_a_time(tmp_path):
    crowd = 80

    async def turns_to_let_in():
        settings, turns = Settings(str(tmp_path / "rooms.db"), port=0), 0
        with listening.listen(settings) as listener, ExitStack() as clients:
            async with open_node(settings, None, ManualClock()) as node:
                web = WebServer(node, listener)
                serving = asyncio.create_task(web.serve_until_stopped())
                await until(lambda: web.started)
                for _ in range(crowd):
                    clients.enter_context(socket.create_connection(listener.getsockname()))
                while len(web._connections.transports()) < crowd:
                    await asyncio.sleep(0)
                    turns += 1
                web.should_exit = True
                await serving
        return turns

    assert uvloop.run(turns_to_let_in()) < crowd / 4
