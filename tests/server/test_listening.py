import socket

import pytest

from tests.server.parts import open_connections
from wordroom.server import listening
from wordroom.server.listening import likeliest_lan_address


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
    assert likeliest_lan_address(interfaces) == expected


@pytest.mark.parametrize("address", ["192.168.1.5", None])
def test_with_lan_invites_carry_the_lan_address_if_there_is_one(serve, monkeypatch, address):
    monkeypatch.setattr(listening, "_lan_address", lambda: address)
    server = serve(lan=True)
    assert server.get("/api/server").json()["invite_url"] == (address and f"http://{address}:{server.port}/")


def test_small_frames_are_sent_at_once_and_not_held_for_company(server):
    server.table("party", 1)
    transport = next(each.transport for each in open_connections(server) if each.scheme == "ws")
    assert transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
