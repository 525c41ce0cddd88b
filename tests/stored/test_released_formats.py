"""What was stored in a released format opens whole. `make.py` wrote the files, and what the players saw then."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import Person
from tests.players import Table
from tests.postgres import postgres_or_skip
from tests.push.steps import rows
from tests.server.parts import eventually
from wordroom.rooms.runtime import journal
from wordroom.store import backup


@pytest.fixture(scope="module")
def postgres():
    yield from postgres_or_skip()


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*")), ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, folder, tmp_path):
    if request.param == "sqlite":
        return shutil.copy(folder / "rooms.sqlite", tmp_path)
    url = request.getfixturevalue("postgres").new_database()

    async def restore(dump):
        connection = await asyncpg.connect(url)
        await connection.execute(dump)
        await connection.close()

    asyncio.run(restore((folder / "rooms.postgres.sql").read_text()))
    return url


def as_it_was(now, then):
    """`now` without the fields that later versions have added."""
    if isinstance(then, dict):
        return {key: as_it_was(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [as_it_was(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("checkpoints", ["used", "passed over"])
def test_every_room_opens_as_its_players_left_it_and_plays_on(folder, database, checkpoints, monkeypatch):
    if checkpoints == "passed over":
        monkeypatch.setattr(journal, "CHECKPOINT_FORMAT", -1)
    seen = json.loads((folder / "seen.json").read_text())
    with Server(database, ManualClock(seen["now"])) as server:
        assert server.node.barred.addresses == set(seen.get("bans", []))
        for then in seen.get("people", []):
            person = Person(server, "", then["key"])
            assert as_it_was(person.me, then["me"]) == then["me"]
            assert as_it_was(person.ask("GET", "/api/me/history"), then["history"]) == then["history"]
            person.daily(game="case").do("give_up")
        for room in seen["rooms"]:
            table = Table(server, room["room"], room["tokens"])
            assert as_it_was([player.sync().view for player in table.players], room["views"]) == room["views"]
            assert as_it_was([player.received("chat") for player in table.players], room["chat"]) == room["chat"]
            game = f"/api/games/{room['record']['game_id']}"
            assert server.get(game).json() == room["record"]
            assert len(server.get(f"{game}/replay").json()["views"]) == len(room["record"]["events"])
            table.play_until("finished")
        if slow := seen.get("slow"):
            assert as_it_was(Person(server, "", slow["key"]).ask("GET", "/api/me/push"), slow["push"]) == slow["push"]
            assert rows(server, "push_news")
            server.advance(300)  # with nobody there, so only the agenda can begin the next round
            room = server.call(server.node.store.find_room, slow["room"].lower())
            eventually(lambda: server.call(server.node.registry.peek, None, room).match.waits)
            assert server.connect(slow["room"], slow["token"]).play["round"] == 2


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_postgres_is_backed_up_before_an_upgrade_in_the_format_that_it_has(folder, database, tmp_path):
    def format_and_logs(file):
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
            return connection.execute("SELECT * FROM pragma_user_version, entries ORDER BY room, seq").fetchall()

    asyncio.run(backup(database, tmp_path / "before.db"))
    assert format_and_logs(tmp_path / "before.db") == format_and_logs(folder / "rooms.sqlite")
