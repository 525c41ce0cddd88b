"""The file: whose it is, who may write to it, and what happens when the disk is full."""

import asyncio
import itertools
import os
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.store.parts import entry, new_room
from wordroom.store import Entry, StoredRecord, StoreError, Unavailable, backup, open_existing, open_store
from wordroom.store.sqlite import schema

OPEN_AND_STORE_A_ROOM = """
import asyncio, os, sys
from wordroom.store import Entry, open_store

async def main():
    store = await open_store(sys.argv[1])
    await store.create_room("friday", Entry(1, None, 1000, b"events 1"), None, 0)
    if os.fork():
        print("asyncpg" in sys.modules, flush=True)
    os.read(0, 1)
    os._exit(0)

asyncio.run(main())
"""


@contextmanager
def another_server(path):
    """A process that has stored a room and forked a worker, which lives until the block ends."""
    command = [sys.executable, "-W", "ignore", "-c", OPEN_AND_STORE_A_ROOM, path]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as server:
        assert server.stdout.readline() == "False\n", "asyncpg is slow to import, and SQLite does not need it"
        yield server


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def ask(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


async def assert_refused_untouched(path, message):
    before = contents(path.parent)
    for job in (open_store(str(path)), open_existing(str(path)), backup(str(path), path.with_name("copy.db"))):
        with pytest.raises(StoreError, match=message):
            await job
    assert contents(path.parent) == before


async def test_a_new_file_and_its_folders_are_for_their_owner_alone(opened, tmp_path):
    folder = tmp_path / "new" / "100% odd? #name"
    await new_room(await opened(folder / "rooms.db"))
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()} == {
        f"rooms.db{suffix}": 0o600 for suffix in ("", "-wal", "-shm", "-lock")
    }


async def test_commits_wait_for_the_disk(opened, path):
    store = await opened(path)
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert await store._writer.change(lambda connection: connection.execute(pragmas).fetchall()) == [("wal", 2)]


async def test_an_empty_file_is_taken_as_new(opened, path):
    path.touch()
    assert await new_room(await opened(path)) == 1


@pytest.mark.parametrize("text", ["x", "Shopping list\n" * 100])
async def test_a_file_that_is_no_database_is_refused_untouched(path, text):
    path.write_text(text)
    await assert_refused_untouched(path, "not a Wordroom database")


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
async def test_another_programs_database_is_refused_untouched(path, journal):
    run_sql(path, f"PRAGMA journal_mode = {journal}; CREATE TABLE rooms (id); PRAGMA user_version = 1")
    await assert_refused_untouched(path, "not a Wordroom database")


async def test_a_newer_format_is_refused_untouched(opened, path):
    await (await opened(path)).close()
    run_sql(path, "PRAGMA user_version = 99")
    await assert_refused_untouched(path, r"newer Wordroom \(format 99")


async def test_a_newer_format_is_seen_while_it_is_still_only_in_the_write_ahead_log(opened, path):
    await (await opened(path)).close()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 99")
        with pytest.raises(StoreError, match="newer Wordroom"):
            await opened(path)


async def test_a_place_that_cannot_hold_a_file_is_named(tmp_path):
    with pytest.raises(StoreError, match="is a folder"):
        await open_store(str(tmp_path))
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"Cannot open the database .*rooms\.db: Not a directory"):
        await open_store(str(tmp_path / "file" / "folder" / "rooms.db"))


async def test_an_older_format_is_upgraded_wholly_or_not_at_all(opened, path):
    store = await opened(path)
    room = await new_room(store)
    await store.close()
    version = len(schema.MIGRATIONS)
    schema.MIGRATIONS.append("CREATE TABLE later (id); SELECT no_such_thing();")
    try:
        with pytest.raises(StoreError, match="no_such_thing"):
            await opened(path)
        assert ask(path, "PRAGMA user_version") == [(version,)]
        assert not list(path.parent.glob("*backup*"))
        schema.MIGRATIONS[-1] = "CREATE TABLE later (id);"
        assert await (await opened(path)).read(room, 0) == [entry(1)]
        assert ask(path, "PRAGMA user_version") == [(version + 1,)]
        before = path.with_name(f"rooms.db.format-{version}-backup-1")
        assert ask(before, "SELECT * FROM pragma_user_version, (SELECT count(*) FROM entries)") == [(version, 1)]
        assert stat.S_IMODE(before.stat().st_mode) == 0o600
    finally:
        schema.MIGRATIONS.pop()


async def test_a_second_server_is_refused_even_through_a_link(opened, path):
    link = path.with_name("link.db")
    link.symlink_to(path)
    with another_server(path):
        for name in (path, link):
            with pytest.raises(StoreError, match="Another Wordroom is already using"):
                await opened(name)


async def test_a_killed_server_frees_the_file_though_its_worker_lives_on(opened, path):
    with another_server(path) as server:
        server.send_signal(signal.SIGKILL)
        server.wait()
        store = await opened(path)
        assert await store.read(await store.find_room("friday"), 0) == [entry(1)]


@contextmanager
def no_file_may_grow_past(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


async def test_a_full_disk_refuses_writes_whole_and_clears_by_itself(opened, path, caplog):
    store = await opened(path)
    room = await new_room(store)

    async def append(seq):
        await store.append(room, Entry(seq, None, 1000, bytes(50_000)), b"state", StoredRecord(f"game-{seq}", b"r"))

    with no_file_may_grow_past(2_000_000):
        for seq in itertools.count(2):
            (outcome,) = await asyncio.gather(append(seq), return_exceptions=True)
            if outcome is not None:
                break
        assert isinstance(outcome, Unavailable)
        with pytest.raises(Unavailable):
            await store.append(room, Entry(seq, None, 1000, bytes(100_000)))
        assert not await store.healthy()
        assert (await store.read(room, 0))[-1].seq == (await store.checkpoint(room)).seq == seq - 1
        assert await store.record(f"game-{seq}") is None
    assert caplog.text.count("The database is unavailable") == 1

    assert await store.healthy()
    await append(seq)
    assert await store.record(f"game-{seq}") == b"r"
