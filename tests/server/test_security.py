"""Other sites' pages, the content security policy, and whose word is taken for a player's address."""

import pytest
from starlette.datastructures import Headers

from tests.server.parts import NEW_ROOM, first_frame, refusal
from wordroom.server.origin import ForeignOrigin, check_origin


@pytest.mark.parametrize(
    ("origin", "host", "public_url"),
    [
        ("http://192.168.1.5:8000", "192.168.1.5:8000", None),
        ("http://[::1]:8000", "[::1]:8000", None),
        ("https://example.com", "Example.COM", None),
        ("https://example.com", "example.com:443", None),
        ("https://example.com:8443", "example.com", None),
        ("https://example.com", "127.0.0.1:8000", "https://example.com/games/"),
        ("http://localhost:8000", "localhost:8000", "https://example.com/"),
    ],
)
def test_the_servers_own_pages_are_let_in_however_a_proxy_spells_the_host(origin, host, public_url):
    assert check_origin(Headers({"origin": origin, "host": host}), public_url) is None


@pytest.mark.parametrize(
    "origin",
    [
        "https://example.org",
        "https://example.com.example.org",
        "https://games.example.com",
        "https://example.com:8443",
        "http://example.com",
        "http://127.0.0.1:8001",
        "http://127.0.0.1",
        "null",
        "",
        "http://[",
        "https://example.com:port",
    ],
)
def test_any_other_page_is_not(origin):
    with pytest.raises(ForeignOrigin):
        check_origin(Headers({"origin": origin, "host": "127.0.0.1:8000"}), "https://example.com/")


def test_another_sites_page_can_neither_watch_nor_take_a_seat_and_the_host_is_told_once(server, caplog):
    room = server.table("party", 1).room
    assert first_frame(server, room, origin=server.url)["type"] == "view"
    assert first_frame(server, room, origin="https://example.org")["code"] == "not_allowed"
    foreign = {"Origin": "https://example.org", "X-Forwarded-Host": "example.org"}
    assert refusal(server.post("/api/rooms", NEW_ROOM, headers=foreign)) == (403, "not_allowed")
    assert caplog.text.count("'https://example.org'. If that is yours, set --public-url") == 1


def test_a_proxy_that_drops_the_upgrade_is_named_in_the_log(server, caplog):
    assert refusal(server.get("/api/rooms/friday/socket")) == (400, "bad_request")
    assert "A proxy has to pass on the Upgrade" in caplog.text


def policy_of(answer):
    return {name: sources for name, *sources in map(str.split, answer.headers["content-security-policy"].split(";"))}


@pytest.mark.parametrize("path", ["/", "/assets/app.js", "/healthz", "/nothing"])
def test_every_answer_forbids_framing_sniffing_and_code_from_elsewhere(shared, path):
    answer = shared.get(path)
    policy = policy_of(answer)
    assert (policy["default-src"], policy["frame-ancestors"]) == (["'self'"], ["'none'"])
    assert policy.keys().isdisjoint({"script-src", "style-src"})
    assert (answer.headers["x-content-type-options"], answer.headers["referrer-policy"]) == ("nosniff", "no-referrer")
    assert {"server", "access-control-allow-origin"}.isdisjoint(answer.headers)


def test_the_policy_spells_out_the_pages_own_socket_and_no_other(serve):
    server = serve(public_url="https://example.com/games/")
    here = f"127.0.0.1:{server.port}"
    sources = ["'self'", f"ws://{here}", f"wss://{here}", "ws://example.com", "wss://example.com"]
    assert policy_of(server.get("/r/friday"))["connect-src"] == sources


def counted_against(server, caplog, forwarded_for):
    caplog.set_level("DEBUG", "wordroom")
    server.get("/api/server", headers={"X-Forwarded-For": forwarded_for})
    return [message for message in caplog.messages if "asked for" in message][-1].split()[0]


@pytest.mark.parametrize("proxies", [(), ("10.0.0.0/8",)])
def test_forwarded_headers_from_anyone_else_are_ignored_and_the_host_is_told_once(serve, caplog, proxies):
    server = serve(trusted_proxies=proxies)
    assert {counted_against(server, caplog, each) for each in ("203.0.113.5", "203.0.113.6")} == {"127.0.0.1"}
    assert 'content="http://' in server.get("/", headers={"X-Forwarded-Proto": "https"}).text
    assert caplog.text.count("--trusted-proxy") == 1


def test_a_named_proxy_is_believed_but_not_what_its_client_wrote(serve, caplog):
    server = serve(trusted_proxies=("127.0.0.1/32", "10.0.0.0/8"))
    assert counted_against(server, caplog, "198.51.100.1, 203.0.113.5, 10.1.2.3") == "203.0.113.5"
    assert 'content="https://' in server.get("/", headers={"X-Forwarded-Proto": "https"}).text
    assert "--trusted-proxy" not in caplog.text


def test_an_ipv6_household_is_one_address(serve, caplog):
    server = serve(trusted_proxies=("127.0.0.1",))
    assert counted_against(server, caplog, "2001:db8:0:1::beef") == "2001:db8:0:1::/64"
    assert counted_against(server, caplog, "::ffff:203.0.113.5") == "203.0.113.5"
