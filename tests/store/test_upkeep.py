"""Backing up and removing rooms, on both databases."""

import asyncio
import itertools
import os
import stat

import pytest

from tests.store.parts import entry, new_room, until
from wordroom.store import Checkpoint, StoredRecord, StoreError, Unavailable, backup, open_existing
from wordroom.store.contents import KEPT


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
    for job in (backup(target, tmp_path / "copy.db"), open_existing(target)):
        with pytest.raises(StoreError, match="no Wordroom database"):
            await job
    assert list(tmp_path.iterdir()) == []


async def test_a_removed_room_takes_no_more_moves_and_every_node_is_told(opened, target):
    store, told = await opened(target), asyncio.Event()
    (await opened(target) if store.shared else store).on_removal(told.set)
    kept, gone = await new_room(store, "kept"), await new_room(store, "gone")
    await store.append(gone, entry(2), b"state")
    await store.remove([gone], [])
    await asyncio.wait_for(told.wait(), 20)

    late, fine = await asyncio.gather(
        store.append(gone, entry(3)), store.append(kept, entry(2)), return_exceptions=True
    )
    assert (type(late), fine) == (Unavailable, None)
    assert [await store.find_room("gone"), await store.read(gone, 0), await store.checkpoint(gone)] == [None, [], None]
    assert await new_room(store, "gone") > gone


async def test_a_removal_is_not_mistaken_for_an_overwritten_file(opened, path):
    store = await opened(path)
    kept, gone = await new_room(store, "kept"), await new_room(store, "gone")
    await asyncio.gather(store.append(gone, entry(2)), store.remove([gone], []))
    os.utime(path, (1, 1))  # the server then looks for every move that it has acknowledged
    assert await store.healthy()
    await store.append(kept, entry(2))


async def test_a_node_that_was_cut_off_is_told_that_it_may_have_missed_a_removal(opened, cable):
    store, told = await opened(cable.url, retry=0.02), asyncio.Event()
    store.on_removal(told.set)
    cable.drop_connections()
    await asyncio.wait_for(told.wait(), 20)


async def test_a_restore_copies_every_table_and_column(opened, path):
    query = "SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
    found = await (await opened(path)).select(f"{query} WHERE tables.name NOT IN ('probe', 'sqlite_sequence')")
    assert set(found) == {(table, column) for table, columns in KEPT.items() for column in columns}
