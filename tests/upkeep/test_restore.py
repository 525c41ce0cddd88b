"""`wordroom restore`, into both databases."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.players import Table
from wordroom.store.contents import KEPT

FORMATS = sorted((Path(__file__).parents[1] / "stored").glob("format-*"))


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(file):
    tables = {name for (name,) in sql(file, "SELECT name FROM sqlite_master")} & KEPT.keys()
    return {table: rows for table in tables if (rows := set(sql(file, f"SELECT * FROM {table}")))}


@pytest.fixture
def backup():
    return Path(shutil.copy(FORMATS[-1] / "rooms.sqlite", "backup.db"))


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_backup_of_any_format_is_restored_row_for_row_and_plays_on(folder, database, host):
    file, seen = Path(shutil.copy(folder / "rooms.sqlite", "backup.db")), json.loads((folder / "seen.json").read_text())
    assert host("restore", file).startswith(f"Restored {len(contents(file)['rooms'])} rooms")
    assert file.read_bytes() == (folder / "rooms.sqlite").read_bytes()
    host("backup", "again.db")
    assert contents("again.db") == contents(file)
    with Server(database, ManualClock(seen["now"])) as server:
        room, *others = seen["rooms"]
        server.table("party", 1)
        host("delete-game", "--yes", room["record"]["game_id"])
        assert room["record"]["game_id"] not in json.dumps(host("rooms", "--json"))
        assert server.get(f"/api/games/{others[0]['record']['game_id']}").json() == others[0]["record"]
        Table(server, room["room"], room["tokens"]).play_until("finished")


def test_a_database_in_use_or_with_anything_in_it_is_refused(backup, database, host):
    with Server(database):
        assert "Stop it" in host("restore", backup, status=1)
    host("restore", backup)
    host("ban", "203.0.113.99")
    assert "Restore into an empty database" in host("restore", backup, status=1)
    assert "203.0.113.99" in host("bans")


def test_a_new_room_never_takes_the_id_of_a_pruned_one_whose_results_are_kept(backup, database, host):
    sql(backup, "INSERT INTO results VALUES (900, 's1', 'pruned', 'party', 0, 1, 3, NULL)")
    host("restore", backup)
    with Server(database) as server:
        name = server.table("party", 1).room
        assert [room["id"] for room in host("rooms", "--json") if room["room"] == name] == [901]


DAMAGE = {
    "cut short or changed": lambda file: file.write_bytes(file.read_bytes()[:-5000]),
    "It is empty": lambda file: file.write_bytes(b""),
    "unpack it first": lambda file: file.write_bytes(gzip.compress(file.read_bytes())),
    "pg_dump's": lambda file: shutil.copy(FORMATS[-1] / "rooms.postgres.sql", file),
    "No such file": Path.unlink,
    "not a Wordroom database": lambda file: sql(file, "PRAGMA application_id = 1"),
    "a newer Wordroom": lambda file: sql(file, "PRAGMA user_version = 999"),
    "log has a gap": lambda file: sql(file, "DELETE FROM entries WHERE seq = 2"),
    "a move cannot be read": lambda file: sql(file, "UPDATE entries SET events = substr(events, 2) WHERE seq = 2"),
    "no such table": lambda file: sql(file, "DROP TABLE people"),
}


def test_a_file_that_is_no_whole_backup_is_refused_and_nothing_is_made(backup, host):
    whole = backup.read_bytes()
    for said, damage in DAMAGE.items():
        backup.write_bytes(whole)
        damage(backup)
        assert said in host("restore", backup, status=1)
    assert "There is no Wordroom database" in host("rooms", status=1)
