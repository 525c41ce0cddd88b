"""The real command, in a process of its own."""

import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness import Server
from tests.server.parts import NEW_ROOM, last_words, refusal

resource = pytest.importorskip("resource")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs another process's limits")


def after(preparation):
    """Python's arguments for running the command once this code has run."""
    return "-c", f"{preparation}\nfrom wordroom.cli import main\nmain()"


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_in_mid_play_stops_it_cleanly_with_every_stored_move_acknowledged(serve, how):
    server = serve("--database", "rooms.db", "--no-rate-limits")
    host = server.table("party", 2, start=True).side(0)
    server.post(f"/api/rooms/{host.view['room']}/suggestions", token=host.token).raise_for_status()  # starts a worker
    table = server.table("party", 1)
    for number in range(400):
        table.owner.write(type="chat", id=str(number), text=str(number))
    table.owner.next("ack")

    assert server.stop(how) == 0
    assert last_words(table.watcher.socket)[1] == 1012
    with suppress(ConnectionClosed):
        table.owner.until(lambda: False)
    assert [line[20:] for line in server.log.splitlines()[-2:]] == [
        "INFO    Stopping: moves in flight are being stored",
        "INFO    Stopped",
    ]
    with Server("rooms.db") as again:
        last_stored = again.connect(table.room).sync().received("chat")[-1]["text"]
    assert table.owner.received("ack")[-1]["id"] == last_stored


@pytest.mark.parametrize("file", ["rooms.db", "rooms.db-wal"])
def test_no_acknowledged_move_is_lost_to_a_deleted_file_and_a_kill(serve, file):
    server = serve("--database", "rooms.db", "--no-rate-limits")
    table = server.table("party", 1)
    for number in range(105):
        if number == 50:
            Path(file).unlink()
        table.owner.do("chat", text=str(number))
    server.stop(signal.SIGKILL)
    assert f"{file} went missing while being served" in server.log
    with Server("rooms.db") as again:
        assert again.connect(table.room).sync().received("chat")[-1]["text"] == "104"
        assert again.call(again.node.store.read, 1, 0)[-1].seq == table.owner.received("ack")[-1]["seq"]


def test_a_second_server_on_the_same_file_gets_one_line(server):
    command = [sys.executable, "-m", "wordroom", "serve", "--port=0", "--database", server.settings.database]
    Path("words.txt").write_text("cat")
    result = subprocess.run([*command, "--allow-words=words.txt"], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "")
    assert re.fullmatch(r"wordroom: Another Wordroom is already using .*\n", result.stderr)


def test_with_lan_the_printed_address_is_the_one_in_invites_whatever_the_terminal(serve):
    no_route = "from wordroom.server import listening; listening.default_route_address = lambda: None"
    server = serve("--lan", python=after(no_route), PYTHONIOENCODING="cp1252")
    invite_url = server.get("/api/server").json()["invite_url"]
    assert f"Wordroom is at http://localhost:{server.port}/" in server.printed
    if invite_url is None:
        assert "No LAN address was found" in server.printed
    else:
        assert f"go to {invite_url}" in server.printed
        assert "#" * 14 in server.printed


def test_house_words_change_the_dictionary_and_what_is_skipped_is_named(serve):
    Path("ours.txt").write_text("Words\r\nzorro\r\ncat\r\n", encoding="utf-16")
    Path("banned.csv").write_text("house,Mouse")
    Path("empty.txt").touch()
    server = serve("--allow-words=ours.txt", "--deny-words=banned.csv", "--deny-words=empty.txt")
    host = server.table("party", 2, start=True).side(0)
    assert host.refused("secret", word="HOUSE") == "unknown_word"
    host.do("secret", word="ZORRO")
    server.stop()
    for line in (
        "WARNING ours.txt, line 3: skipped 'cat'",
        "INFO    Allowing 1 word from ours.txt",
        "INFO    Denying 2 words from banned.csv",
        "WARNING empty.txt, the list is empty",
        "WARNING Denying 0 words from empty.txt",
    ):
        assert line in server.log


def test_the_fullest_log_of_a_whole_game_holds_no_secret_and_no_line_of_a_players(serve):
    server = serve("--log-level=debug", "--trusted-proxy=127.0.0.1")
    table = server.table("party", 2, start=True)
    ana = table.owner
    code = ana.view["rejoin_code"]
    table.side(0).refused("secret", word="BOOKS")
    ana.do("chat", text="psst\nFORGED")
    ana.refused("FORGED\nFORGED")
    rejoined = server.post(
        f"/api/rooms/{table.room}/seats", {"name": "Ana", "rejoin_code": code}, headers={"Idempotency-Key": "SESAME"}
    )
    server.get(f"/api/rooms/{table.room}", ana.token)
    server.get("/api/rooms/a%0AFORGED")
    server.get("/api/server", headers={"X-Forwarded-For": b"a\x85b"})
    garbled = server.connect(table.room).socket
    garbled.send(b"\xff", text=True)
    assert last_words(garbled)[1] == 1007
    table.play_until("finished")
    game_id = ana.view["game_id"]
    for path in (f"/api/games/{game_id}", f"/api/games/{game_id}/replay", f"/g/{game_id}"):
        server.get(path)
    server.stop()

    assert "refused as bad_secret" in server.log
    assert "GET /api/games/{game_id}/replay" in server.log
    secrets = [*table.tokens, rejoined.json()["token"], code, game_id, "HOUSE", "BOOKS", "TRAIN", "SESAME", "FORGED"]
    assert [secret for secret in secrets if secret in server.log + server.printed] == []
    assert all(re.match(r"\d{4}-\d\d-\d\d ", line) for line in server.log.splitlines())


@on_linux
def test_on_a_full_disk_moves_are_unavailable_and_service_returns_by_itself(serve):
    server = serve("--database", "rooms.db", "--no-rate-limits")
    table = server.table("party", 2)
    ana, ben = table.players
    ana.do("chat", text="before")
    roomy = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (Path("rooms.db-wal").stat().st_size, roomy[1]))

    assert ana.refused("chat", id="again", text="during") == "unavailable"
    assert refusal(server.get("/healthz")) == (503, "unavailable")
    assert refusal(server.post("/api/rooms", {**NEW_ROOM, "room": "later"})) == (503, "unavailable")
    assert refusal(server.join(table.room, "Cleo")) == (503, "unavailable")
    assert server.connect(table.room).view["players"] == ben.sync().view["players"]
    assert [line["text"] for line in ben.received("chat")] == ["before"]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, roomy)
    assert server.get("/healthz").status_code == 200
    for _ in range(2):
        ana.do("chat", id="again", text="during")
    assert [line["text"] for line in ben.sync().received("chat")] == ["before", "during"]
    assert server.post("/api/rooms", {**NEW_ROOM, "room": "later"}).status_code == 201
    assert server.join(table.room, "Cleo").status_code == 201
    assert server.stop() == 0
    assert "The database is unavailable" in server.log
    assert "ERROR" not in server.log


@on_linux
def test_it_takes_all_the_open_files_that_it_may(serve):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    server = serve(python=after(f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))"))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)[0] == min(hard, 1 << 20)


def test_it_serves_without_uvloop_and_without_what_only_some_flags_need(serve):
    absent = ["uvloop", "numpy", "prometheus_client", "segno", "ifaddr", "asyncpg", "platformdirs"]
    server = serve("--database=rooms.db", python=after(f"import sys; sys.modules.update(dict.fromkeys({absent}))"))
    assert "start it again with --lan" in server.printed
    server.table("party", 2, start=True).play_until("guessing")
    assert server.stop(signal.SIGINT) == 0


def test_a_worker_pays_nothing_for_importing_the_command():
    code = "import sys, wordroom; had = set(sys.modules); import wordroom.cli; print(*set(sys.modules) - had)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "wordroom.cli\n"
