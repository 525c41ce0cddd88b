"""Somebody deletes, replaces or overwrites the files, while they are being served or between two runs."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from tests.store.parts import entry, new_room, until
from wordroom.store import Entry, StoreError, Unavailable, backup, open_existing
from wordroom.store.sqlite import writer
from wordroom.store.sqlite.file import beside, connect, file_uri

NOBODY = 65534


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "rooms.db"


@pytest.fixture(autouse=True)
def no_regular_looks(monkeypatch):
    monkeypatch.setattr(writer, "SECONDS_BETWEEN_LOOKS", 3600)


@pytest.fixture
async def store(opened, path):
    """Room 1 has five entries. The first is also in `old.db`, a backup."""
    store = await opened(path)
    await new_room(store)
    await backup(str(path), path.parent.parent / "old.db")
    for seq in range(2, 6):
        await store.append(1, entry(seq))
    return store


def after_a_kill(path):
    """A copy of the files as they are now, which is what a killed server leaves."""
    return shutil.copytree(path.parent, tempfile.mkdtemp(dir=path.parent.parent), dirs_exist_ok=True) / Path(path.name)


def stored_in(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [seq for (seq,) in connection.execute("SELECT seq FROM entries ORDER BY seq")]


def replace(file):
    file.with_name("other").write_text("another file")
    file.with_name("other").replace(file)


MISHAPS = {
    "deleted": lambda path: path.unlink(),
    "moved": lambda path: path.rename(path.with_name("elsewhere.db")),
    "replaced": replace,
    "log deleted": lambda path: beside(path, "-wal").unlink(),
    "log replaced": lambda path: replace(beside(path, "-wal")),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
}
mishaps = pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)


@mishaps
async def test_a_move_is_acknowledged_only_once_every_move_is_back_on_the_disk(store, opened, path, caplog, mishap):
    for seq in (6, 8):
        mishap(path)
        await store.append(1, entry(seq))
        assert stored_in(after_a_kill(path)) == list(range(1, seq + 1))
        await store.append(1, entry(seq + 1, b"%d" % seq))
        assert await store.find_move(1, b"%d" % seq) == len(await store.read(1, 0)) == seq + 1
    assert caplog.text.count("Every move has been saved again") == 2
    assert await store.healthy()
    assert path.stat().st_mode & 0o777 == 0o600
    with pytest.raises(StoreError, match="Another Wordroom"):
        await opened(path)
    await store.close()
    assert stored_in(path) == list(range(1, 10))


@mishaps
async def test_stopping_puts_the_files_back_too(store, path, mishap):
    mishap(path)
    await store.close()
    assert stored_in(path) == [1, 2, 3, 4, 5]


async def test_an_idle_server_notices_by_itself(opened, path, monkeypatch, caplog):
    monkeypatch.setattr(writer, "SECONDS_BETWEEN_LOOKS", 0.01)
    await new_room(await opened(path))
    path.unlink()
    await until(lambda: "saved again" in caplog.text)
    assert stored_in(after_a_kill(path)) == [1]


async def test_rooms_that_write_and_read_throughout_lose_nothing(store, path):
    async def play(room):
        for seq in range(2, 30):
            await store.append(room, entry(seq))
            assert len(await store.read(room, 0)) == seq
            if room == 2 and seq % 9 == 0:
                beside(path, "-wal").unlink()

    await asyncio.gather(*map(play, [await new_room(store, str(name)) for name in range(8)]))
    assert await store.healthy()
    assert len(stored_in(after_a_kill(path))) == 5 + 8 * 29


async def test_a_file_that_took_the_place_is_kept(store, path, tmp_path, caplog):
    (tmp_path / "old.db").replace(path)
    assert await store.healthy()
    (found,) = path.parent.glob("rooms.db.found-*")
    assert stored_in(found) == [1]
    assert f"kept as {found}" in caplog.text


async def test_moves_are_refused_for_as_long_as_the_files_cannot_be_put_back(store, path, caplog):
    shutil.rmtree(path.parent)
    path.parent.touch()
    with pytest.raises(Unavailable):
        await store.append(1, entry(6))
    assert not await store.healthy()
    assert "The database is unavailable" in caplog.text
    path.parent.unlink()
    assert await store.healthy()
    assert stored_in(after_a_kill(path))[:5] == [1, 2, 3, 4, 5]


async def test_a_server_whose_place_another_has_taken_saves_its_games_beside_it(store, opened, path):
    shutil.rmtree(path.parent)
    await new_room(await opened(path))
    for _ in range(2):
        assert not await store.healthy()
    with pytest.raises(Unavailable):
        await store.append(1, entry(6))
    await store.close()
    (rescued,) = path.parent.glob("rooms.db.rescued-*")
    assert (stored_in(rescued), stored_in(after_a_kill(path))) == ([1, 2, 3, 4, 5], [1])


@pytest.mark.parametrize("suffix", ["-lock", "-shm"])
async def test_the_other_side_files_come_back(store, opened, path, suffix):
    beside(path, suffix).unlink()
    assert await store.healthy()
    assert beside(path, suffix).exists()
    with pytest.raises(StoreError, match="Another Wordroom"):
        await opened(path)


@pytest.mark.parametrize("suffix", ["", "-wal"])
async def test_a_file_overwritten_where_it_lies_stops_all_moves_loudly(store, opened, path, tmp_path, caplog, suffix):
    await store.append(1, Entry(6, None, 1000, bytes(50_000)))
    if suffix:
        beside(path, suffix).write_bytes(b"")
    else:
        await store.close()
        store = await opened(path)
        shutil.copyfile(tmp_path / "old.db", path)
    copied = path.read_bytes()
    with pytest.raises(Unavailable):
        await store.append(1, entry(7))
    with pytest.raises(Unavailable):
        await store.read(1, 0)
    assert not await store.healthy()
    assert caplog.text.count("has lost moves") == 1
    await store.close()
    assert path.read_bytes() == copied


async def test_harmless_meddling_is_no_alarm_and_the_log_stays_short(store, path, caplog):
    os.utime(path, (1, 1))
    await store.append(1, entry(6))
    with closing(sqlite3.connect(path)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for seq in range(7, 47):
        await store.append(1, Entry(seq, None, 1000, bytes(400_000)))
    assert beside(path, "-wal").stat().st_size < 5 << 20
    assert await store.healthy()
    assert caplog.text == ""


@pytest.mark.parametrize("made_by", ["backup", "cp"])
async def test_a_copy_put_over_a_stale_log_is_refused_until_the_log_is_deleted(store, opened, path, tmp_path, made_by):
    await store.close()
    if made_by == "cp":
        shutil.copyfile(path, tmp_path / "old.db")
    expected = stored_in(tmp_path / "old.db")
    for seqs in (range(6, 200), range(200, 230)):
        await store.close()
        store = await opened(path)
        for seq in seqs:
            await store.append(1, Entry(seq, None, 1000, bytes(500)))
    path = after_a_kill(path)
    shutil.copyfile(tmp_path / "old.db", path)
    for job in (opened(path), open_existing(str(path))):
        with pytest.raises(StoreError, match=r"does not match the -wal file.*delete rooms\.db-wal"):
            await job
    assert path.read_bytes() == (tmp_path / "old.db").read_bytes()
    beside(path, "-wal").unlink()
    assert [each.seq for each in await (await opened(path)).read(1, 0)] == expected


@contextmanager
def as_an_ordinary_user():
    """Root may write to any file."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(user)


async def test_a_lock_file_that_is_read_only_is_refused_since_it_would_lock_nothing(store, opened):
    await store.close()  # so that whatever closing imports is loaded
    with as_an_ordinary_user() as folder:
        path = folder / "rooms.db"
        await (await opened(path)).close()
        beside(path, "-lock").chmod(0o400)
        for job in (opened(path), open_existing(str(path))):
            with pytest.raises(StoreError, match=r"Cannot lock .*rooms\.db-lock.*readonly"):
                await job


def test_a_windows_share_is_named_as_sqlite_wants_it(tmp_path):
    assert file_uri(PureWindowsPath(r"\\nas\games\a b.db")) == "file:////nas/games/a%20b.db"
    assert file_uri(PureWindowsPath(r"C:\games\a.db")) == "file:///C:/games/a.db"
    assert file_uri(PurePosixPath("/games/a?.db")) == "file:///games/a%3F.db"
    connect(tmp_path / "a.db", "mode=rwc").close()
    sqlite3.connect(f"file:///{tmp_path}/a.db?mode=rw", uri=True).close()  # four slashes, as for a share
