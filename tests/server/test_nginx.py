"""A whole game through a real nginx, with TLS and under a sub-path, set up by the file that hosts are given."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from websockets.sync.client import connect

from tests import players
from tests.harness import Reachable
from tests.programs import make_certificate, program
from tests.server.parts import SCRIPT, eventually, first_frame, refusal

EXAMPLE = Path(__file__).parents[2] / "deploy/nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


@contextmanager
def nginx(folder, port, changes):
    site = EXAMPLE.read_text()
    for old, new in changes.items():
        assert old in site
        site = site.replace(old, new)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    config = f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {paths} {site} }}"
    (folder / "nginx.conf").write_text(config)

    def listening():
        assert process.poll() is None, "nginx stopped"
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    with subprocess.Popen([program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            eventually(listening)
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("strips", "knows_its_address"),
    [(True, True), (False, True), (True, False)],
    ids=["prefix stripped", "prefix kept", "prefix stripped and no public url"],
)
def test_a_game_is_played_under_a_sub_path(
    serve, certificates, tmp_path, monkeypatch, caplog, strips, knows_its_address
):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
        origin = f"https://127.0.0.1:{port}"
        public_url = f"{origin}/games/" if knows_its_address else None
        server = serve(public_url=public_url, trusted_proxies=("127.0.0.1",), metrics=True, rate_limits=True)
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/example.com": str(certificates),
        "127.0.0.1:8000/": f"127.0.0.1:{server.port}{'/' if strips else ''}",
    }
    trust = ssl.create_default_context(cafile=certificates / "fullchain.pem")

    def connect_through_nginx(url, **arguments):
        address = url.replace(f"ws://127.0.0.1:{port}", f"wss://127.0.0.1:{port}/games")
        return connect(address, **{"ssl": trust, "origin": origin, **arguments})

    monkeypatch.setattr(players, "connect", connect_through_nginx)
    outside = Reachable(port)
    with (
        nginx(tmp_path, port, changes),
        httpx.Client(base_url=f"{origin}/games", verify=trust, headers={"Origin": origin}, trust_env=False) as client,
        outside.sockets,
    ):
        outside.request = client.request
        page = client.get("/r/game%20night")
        base = urljoin(str(page.url), re.search(r'<base href="(.*?)">', page.text)[1])
        assert base == f"{origin}/games/"
        assert f"wss://127.0.0.1:{port}" in page.headers["content-security-policy"].split()
        assert client.get(urljoin(base, "assets/app.js")).content == SCRIPT
        assert client.get(f"{origin}/games", follow_redirects=True).url == base
        assert refusal(client.get("/metrics")) == (404, "not_found")

        table = outside.table("party", 2, start=True)
        table.play_until("finished")
        assert client.get(f"/api/games/{table.owner.view['game_id']}").json()["game"] == "party"
        client.post("/api/rooms", json={"name": "Ana", "game": "party", "room": "Zoë night"})
        assert outside.connect("Zoë night").view["room"] == "Zoë night"
        assert caplog.messages == []
        assert first_frame(outside, table.room, origin="https://example.org")["code"] == "not_allowed"


def test_no_log_of_nginx_holds_a_games_address_when_the_server_is_down(certificates, tmp_path, capfd):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        changes = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/example.com": str(certificates),
            ":8000/": f":{deaf.getsockname()[1]}/",
            "server_name": "error_log stderr; server_name",
        }
        with nginx(tmp_path, port, changes):
            answer = httpx.get(f"https://127.0.0.1:{port}/games/g/0123abcd", verify=False, trust_env=False)
    assert answer.status_code == 502
    assert "0123abcd" not in capfd.readouterr().err
