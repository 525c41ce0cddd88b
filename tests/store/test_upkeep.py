"""Backing up and pruning, on both databases."""

import asyncio
import itertools
import stat
import time

import pytest

from tests.store.parts import entry, new_room, until
from wordroom.store import Checkpoint, Pruned, StoredRecord, StoreError, Unavailable, backup, prune


async def test_a_backup_is_one_private_file_that_can_be_served(store, target, opened, tmp_path):
    room = await store.create_room("friday", entry(1), b"key", 0)
    await store.append(room, entry(2, b"a"), b"state", StoredRecord("game", b"record"))
    await store.save_analysis("game", b"analysis")
    file = tmp_path / "backups" / "copy.db"
    await backup(target, file)
    assert list(file.parent.iterdir()) == [file]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    copy = await opened(file)
    assert await copy.find_room("friday") == await copy.find_requested_room(b"key") == room
    assert await copy.read(room, 0) == [entry(1), entry(2, b"a")]
    assert await copy.checkpoint(room) == Checkpoint(2, b"state")
    assert [await copy.record("game"), await copy.analysis("game")] == [b"record", b"analysis"]
    assert await new_room(copy, "next") > room


async def test_a_backup_taken_during_play_is_of_one_moment(store, target, opened, tmp_path):
    room = await new_room(store)

    async def play():
        for seq in itertools.count(2):
            await store.append(room, entry(seq), b"state", StoredRecord(f"game-{seq}", b"record"))

    playing = asyncio.create_task(play())
    await until(lambda: store.read(room, 600))
    await backup(target, tmp_path / "copy.db")
    assert playing.cancel()

    copy = await opened(tmp_path / "copy.db")
    log = await copy.read(room, 0)
    assert [each.seq for each in log] == list(range(1, len(log) + 1))
    assert (await copy.checkpoint(room)).seq == len(log) > 600
    assert [await copy.record(f"game-{len(log)}"), await copy.record(f"game-{len(log) + 1}")] == [b"record", None]


async def test_a_backup_never_replaces_a_file(store, target, tmp_path):
    file = tmp_path / "copy.db"
    file.write_text("precious")
    with pytest.raises(StoreError, match="already exists"):
        await backup(target, file)
    assert file.read_text() == "precious"


async def test_a_backup_that_cannot_be_written_says_why(store, target, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"Cannot back up .*: Not a directory"):
        await backup(target, tmp_path / "file" / "folder" / "copy.db")


async def test_upkeep_creates_nothing_where_there_is_no_database(target, tmp_path):
    for job in (backup(target, tmp_path / "copy.db"), prune(target, 1000)):
        with pytest.raises(StoreError, match="no Wordroom database"):
            await job
    assert list(tmp_path.iterdir()) == []


async def test_pruning_deletes_only_what_is_older(opened, target):
    store = await opened(target)
    visited, played, edge, old = [
        await new_room(store, name, at) for name, at in [("visited", 10), ("played", 10), ("edge", 500), ("old", 10)]
    ]
    await store.visit([visited], 900)
    await store.append(played, entry(2, at=20), record=StoredRecord("old-game", b"old"))
    await store.append(played, entry(3, at=500), b"kept", StoredRecord("new-game", b"new"))
    await store.append(old, entry(2, at=499), b"state")
    for game_id in ("old-game", "new-game"):
        await store.save_analysis(game_id, b"analysis")
    await store.close()

    assert await prune(target, 500) == Pruned(rooms=1, records=1)
    assert await prune(target, 500) == Pruned(rooms=0, records=0)

    store = await opened(target)
    assert [await store.find_room(name) for name in ("visited", "played", "edge")] == [visited, played, edge]
    assert [await store.find_room("old"), await store.read(old, 0), await store.checkpoint(old)] == [None, [], None]
    assert [len(await store.read(played, 0)), await store.checkpoint(played)] == [3, Checkpoint(3, b"kept")]
    assert [await store.record("old-game"), await store.analysis("old-game")] == [None, None]
    assert [await store.record("new-game"), await store.analysis("new-game")] == [b"new", b"analysis"]
    assert await new_room(store, "old") > old


async def test_a_sqlite_file_is_not_pruned_while_it_is_served(opened, path):
    store = await opened(path)
    room = await new_room(store)
    with pytest.raises(StoreError, match="Stop the server"):
        await prune(str(path), 5000)
    assert await store.find_room("friday") == room


async def test_postgres_is_pruned_while_serving_but_not_of_rooms_that_may_be_open(opened, url):
    store = await opened(url)
    now, hour = time.time_ns() // 1_000_000, 3_600_000
    old, recent = await new_room(store, "old", now - 4 * hour), await new_room(store, "recent", now - hour)
    with pytest.raises(StoreError, match="two hours"):
        await prune(url, now)
    assert await prune(url, now - 3 * hour) == Pruned(rooms=1, records=0)

    late, fine = await asyncio.gather(*(store.append(room, entry(2)) for room in (old, recent)), return_exceptions=True)
    assert isinstance(late, Unavailable)
    assert fine is None
