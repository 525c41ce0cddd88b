"""What a host can do from the command line while a server runs, on both databases."""

import json
from pathlib import Path

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON, Person
from tests.players import PATIENCE, Table, open_socket
from tests.server.parts import eventually, first_frame, last_words
from wordroom.clock import Clock

DAY_MS = 86_400_000
TODAY = (Clock().now() - NOON) // DAY_MS  # a command goes by the real clock


def rows(server, table, what="*"):
    return [tuple(row) for row in server.call(server.node.store.select, f"SELECT {what} FROM wordroom.{table}")]


def stored(server):
    """Every log and record and, on SQLite, every byte of the files."""
    kept = [
        *rows(server, "entries", "events"),
        *rows(server, "records", "record"),
        *rows(server, "checkpoints", "state"),
    ]
    files = [file.read_bytes() for file in (Path("rooms.db"), Path("rooms.db-wal")) if file.exists()]
    return b"".join([*(each for (each,) in kept), *files])


def play(table):
    table.move(table.owner, "start")
    table.play_until("finished")
    return table.owner.view["game_id"]


def test_a_room_is_listed_and_deleted_only_once_the_host_agrees(server, host):
    assert host("rooms") == "There are no rooms.\n"
    made = server.post("/api/rooms", {"name": "Zoë", "game": "party", "room": "-Rowdy"}).json()
    rowdy = Table(server, "-Rowdy", [made["token"], server.join("-Rowdy", "Ben").json()["token"]])
    calm, game = server.table("wordde", 3), play(rowdy)
    rowdy.owner.do("chat", text="something nasty")
    Person(server, "Ana").daily(TODAY)
    listed = {room["room"]: (room["game"], room["status"], room["games"]) for room in host("rooms", "--json")}
    assert listed == {"-Rowdy": ("party", "finished", [game]), calm.room: ("wordde", "lobby", [])}
    assert "Zoë, Ben" in host("rooms")

    asked = host("delete-room", "--", "-rowdy", typed="n\n", status=1)
    assert "the room -Rowdy, its chat and 1 finished game. Seated there: Zoë, Ben" in asked
    assert "add --yes" in host("delete-room", "--", "-rowdy", status=1)
    rowdy.owner.do("chat", text="still here")

    host("delete-room", "https://games.example/r/-Rowdy/tv#key", typed="y\n")
    for viewer in (rowdy.owner, rowdy.watcher):
        assert last_words(viewer.socket)[0][-1]["kind"] == "server.room_deleted"
    assert [server.join("-Rowdy", "Late").status_code, server.get(f"/api/games/{game}").status_code] == [404, 404]
    assert (b"something nasty" in stored(server), rows(server, "results")) == (False, [])
    assert "There is no room called '-Rowdy'" in host("delete-room", "--yes", "--", "-Rowdy", status=1)
    calm.move(calm.owner, "start")


def test_a_deleted_game_leaves_the_room_its_log_and_its_players_figures(server, host):
    table, cleo = server.table("party", 2), Person(server, "Cleo")
    cleo.join(table)
    first = play(table)
    table.move(table.owner, "configure", options={"first_host": "s1"})
    table.move(table.owner, "start")
    table.move(table.owner, "secret", word="fjord")
    table.move(table.players[1], "guess", word="fjord")
    table.move(table.players[2], "guess", word="fjord")
    table.play_until("finished")
    second, wins = table.owner.view["game_id"], [player["wins"] for player in table.owner.view["players"]]
    assert b"FJORD" in stored(server)

    assert "played by Ana, Ben, Cleo" in host("delete-game", f"http://games.example/g/{second}", typed="y\n")
    table.owner.until(lambda: table.owner.view["status"] == "lobby")
    assert [server.get(f"/api/games/{second}{page}").status_code for page in ("", "/replay", "/analysis")] == [404] * 3
    assert b"FJORD" not in stored(server)
    assert [game["game_id"] for game in cleo.ask("GET", "/api/me/history")["games"]] == [first]
    assert "No finished game has that id" in host("delete-game", "--yes", second, status=1)

    table.move(table.owner, "start")
    table.step()
    host("delete-game", "--yes", first)
    before = table.play
    server.stop()
    server.start()
    table.reconnect()
    assert (table.play, [player["wins"] for player in table.owner.view["players"]]) == (before, wins)
    assert not any(frame["games"] for frame in table.owner.sync().received("history"))
    table.play_until("finished")


def test_a_person_is_found_by_any_name_and_erased(server, host):
    table, person = server.table("party", ["Ana", "Untied"]), Person(server, "Wilhelmina")
    seat = person.join(table)
    seat.do("chat", text="my address is")
    seat.do("rename", name="Billie")
    game = play(table)
    person.solve(TODAY)
    [found] = host("people", "--name", "BILL", "--json")
    assert (found["name"], found["seats"]) == ("Wilhelmina", [{"room": table.room, "name": "Billie"}])
    assert f"Billie in {table.room}" in host("erase-person", found["id"], typed="n\n", status=1)

    assert host("erase-person", "--yes", found["id"]) == "Erased Wilhelmina.\n"
    assert last_words(seat.socket)[0][-1]["code"] == "bad_token"
    assert person.me["code"] == "bad_token"
    ids = {each["name"]: each["id"] for each in host("people", "--room", table.room, "--json")}
    assert list(ids) == ["Ana", "Untied"]
    host("erase-person", "--yes", ids["Untied"])
    assert [each["name"] for each in server.get(f"/api/games/{game}").json()["players"]] == ["Ana", *["Someone"] * 2]
    assert [each for each in (b"Wilhelmina", b"Billie", b"my address", b"Untied") if each in stored(server)] == []
    assert "Nobody has the id" in host("erase-person", "--yes", found["id"], status=1)


def test_a_ban_disconnects_outlasts_a_restart_and_can_be_lifted(server, host):
    table, theirs = server.table("party", 1), {"X-Forwarded-For": "2001:db8::5"}
    watcher = open_socket(server, table.room, additional_headers=theirs)
    watcher.send('{"type": "hello"}')
    assert json.loads(watcher.recv(PATIENCE))["type"] == "view"

    assert host("ban", "2001:DB8::77") == "Banned 2001:db8::/64.\n"
    assert last_words(watcher)[0][-1]["kind"] == "server.banned"
    table.owner.do("chat", text="still here")
    server.stop()
    assert [ban["address"] for ban in host("bans", "--json")] == ["2001:db8::/64"]
    server.start()
    assert server.get("/api/server", headers=theirs).status_code == 403

    host("unban", "2001:db8::/64")
    server.until(lambda: not server.node.barred.addresses)
    assert first_frame(server, table.room, additional_headers=theirs)["type"] == "view"
    assert "is not banned" in host("unban", "2001:db8::5", status=1)


def test_pruning_while_serving_takes_only_what_is_old_and_people_only_when_asked(database, host):
    with Server(database, ManualClock(Clock().now() - 15 * DAY_MS)) as server:
        old, visited = server.table("party", 2), server.table("party", 2)
        gone, regular = Person(server, "Gone"), Person(server, "Regular")
        gone.join(old)
        regular.join(old)
        regular.join(visited)
        game = play(old)
    with Server(database) as server:
        gone.server = regular.server = server
        visited.reconnect(server)
        assert "1 room and 1 finished game, from before" in host("prune", "--older-than=2w", typed="n\n", status=1)
        assert host("prune", "--older-than=16d", "--people") == "Deleted 0 rooms, 0 finished games and 0 people.\n"
        assert host("prune", "--older-than=2w") == "Deleted 1 room and 1 finished game.\n"
        assert [server.get(path).status_code for path in (f"/api/games/{game}", f"/api/rooms/{old.room}")] == [404] * 2
        assert (gone.me["name"], sorted(rows(server, "results", "seat"))) == ("Gone", [("s3",), ("s4",)])

        assert "0 finished games and 1 person" in host("prune", "--older-than=2w", "--people")
        assert (gone.me["code"], rows(server, "results", "seat")) == ("bad_token", [("s4",)])
        assert regular.ask("GET", "/api/me/history")["tallies"]["party"]["played"] == 1
        visited.move(visited.owner, "start")


def test_a_room_with_someone_in_it_is_never_pruned(database, host):
    clock = ManualClock(Clock().now() - 2 * 3_600_000 + 60_000)
    with Server(database, clock) as server:
        table = server.table("party", 1)
        server.jump(7140)
        if server.node.store.shared:
            assert "over two hours old" in host("prune", "--older-than=1h", status=1)
        else:
            assert host("prune", "--older-than=1h").startswith("Deleted 0 rooms")
        table.owner.do("chat", text="still here")


def test_a_server_that_keeps_data_for_an_age_deletes_it_unasked(database):
    with Server(database, keep_for=3 * DAY_MS) as server:
        table, person = server.table("party", 2), Person(server, "Cleo")
        person.join(table)
        play(table)
    for days, left in [(2, 1), (2, 0)]:
        server.clock.advance(days * DAY_MS // 1000)
        with Server(database, server.clock, keep_for=3 * DAY_MS) as server:
            in_an_hour = [(server.clock.now() + 3_600_000,)]
            eventually(lambda server=server, due=in_an_hour: rows(server, "due_work", "due") == due)
            assert [len(rows(server, each)) for each in ("rooms", "records", "people", "person_keys")] == [left] * 4


def test_a_room_that_has_given_up_its_name_is_deleted_by_its_id(database, host):
    with Server(database, ManualClock(Clock().now() - 8 * DAY_MS)) as server:
        table = server.table("party", 2)
        game = play(table)
    with Server(database) as server:
        server.post("/api/rooms", {"name": "Cleo", "game": "party", "room": table.room}).raise_for_status()
        assert f"id:1 (was {table.room})" in host("rooms")
        host("delete-game", "--yes", game)
        assert [(room["room"], room["games"]) for room in host("rooms", "--json")] == [(table.room, []), ("id:1", [])]
        host("delete-room", "--yes", "id:1")
        assert [room["players"] for room in host("rooms", "--json")] == [["Cleo"]]
