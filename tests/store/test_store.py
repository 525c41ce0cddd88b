"""What both databases promise the rooms."""

import asyncio
import random

import pytest

from tests.store.parts import Ear, entry, new_room
from wordroom.store import Behind, Checkpoint, Entry, Repeated, RoomNameTaken, StoredRecord, Unavailable


async def test_a_new_room_is_found_by_name_with_its_first_entry(store):
    room = await new_room(store, "friday")
    assert await store.find_room("friday") == room
    assert await store.find_room("monday") is None
    assert await store.read(room, 0) == [entry(1)]
    assert await store.checkpoint(room) is None
    assert await store.follow(room, Ear()) == frozenset()
    assert await store.healthy()


async def test_of_many_who_ask_for_one_name_one_gets_it(store):
    outcomes = await asyncio.gather(*(new_room(store) for _ in range(10)), return_exceptions=True)
    assert sum(isinstance(outcome, RoomNameTaken) for outcome in outcomes) == 9
    assert await store.find_room("friday") in outcomes


async def test_a_room_left_for_long_gives_up_its_name_and_keeps_its_log(store):
    old = await new_room(store, at=1000)
    with pytest.raises(RoomNameTaken):
        await store.create_room("friday", entry(1, at=5000), None, reclaim_before=1000)
    new = await store.create_room("friday", entry(1, at=5000), None, reclaim_before=1001)
    assert await store.find_room("friday") == new != old
    assert await store.read(old, 0) == [entry(1, at=1000)]


async def test_a_visit_keeps_the_name_and_an_earlier_visit_does_not_undo_it(store):
    room = await new_room(store, at=1000)
    await store.visit([room], 3000)
    await store.visit([room, room + 1], 2000)
    await store.visit([], 9000)
    with pytest.raises(RoomNameTaken):
        await store.create_room("friday", entry(1), None, reclaim_before=3000)


async def test_a_request_finds_the_newest_room_that_it_made(store):
    await store.create_room("a", entry(1), b"key", 0)
    newest = await store.create_room("b", entry(1), b"key", 0)
    await store.create_room("c", entry(1), b"other", 0)
    assert await store.find_requested_room(b"key") == newest
    assert await store.find_requested_room(b"unknown") is None


@pytest.mark.parametrize("text", ["nul\0", "half \ud83d", "'; DROP TABLE rooms; --", "", "fri%"])
async def test_odd_text_finds_nothing_and_harms_nothing(store, text):
    await new_room(store)
    assert [await store.find_room(text), await store.record(text), await store.analysis(text)] == [None] * 3
    assert await store.healthy()


async def test_the_log_is_read_in_order_from_any_position(store):
    room, other = await new_room(store), await new_room(store, "other")
    entries = [entry(2, b"a"), entry(3), entry(4), Entry(5, b"\0\xff", 2**42, bytes(range(256)) * 400)]
    for each in entries:
        await store.append(room, each)
    assert await store.read(room, 1) == entries
    assert await store.read(room, 4) == entries[3:]
    assert await store.read(room, 5) == []
    assert await store.find_move(room, b"\0\xff") == 5
    assert await store.find_move(other, b"a") is None


@pytest.mark.parametrize(
    ("refused", "refusal"), [(entry(2, b"b"), Behind), (entry(3, b"a"), Repeated), (entry(2, b"a"), Behind)]
)
async def test_a_refused_entry_leaves_no_checkpoint_or_record(store, refused, refusal):
    room = await new_room(store)
    await store.append(room, entry(2, b"a"))
    with pytest.raises(refusal):
        await store.append(room, refused)
    with pytest.raises(refusal):
        await store.append(room, refused, b"state", StoredRecord("game", b"record"))
    assert await store.read(room, 1) == [entry(2, b"a")]
    assert await store.checkpoint(room) is None
    assert await store.record("game") is None


async def test_an_analysis_is_kept_only_beside_its_record(store):
    await store.append(await new_room(store), entry(2), record=StoredRecord("game", b"record"))
    assert await store.analysis("game") is None
    for game_id, analysis in [("game", b"first"), ("game", b"second"), ("pruned", b"late")]:
        await store.save_analysis(game_id, analysis)
    assert await store.analysis("game") == b"second"
    assert await store.analysis("pruned") is None


async def test_everything_is_there_after_reopening(opened, target):
    store = await opened(target)
    room = await new_room(store)
    await store.append(room, entry(2, b"a"), b"early")
    await store.append(room, entry(3, b"b"), b"late", StoredRecord("game", b"record"))
    await store.append(room, entry(4, b"c"))
    await store.close()

    store = await opened(target)
    assert await store.find_room("friday") == room
    assert await store.checkpoint(room) == Checkpoint(3, b"late")
    assert await store.read(room, 3) == [entry(4, b"c")]
    assert await store.record("game") == b"record"
    with pytest.raises(Repeated):
        await store.append(room, entry(5, b"a"))


async def test_a_crowd_of_clashing_appends_ends_as_if_they_had_come_one_by_one(store):
    chance = random.Random(5)
    logs = {await new_room(store, f"room-{number}"): [entry(1)] for number in range(250)}
    for _ in range(4):
        rooms = chance.choices(list(logs), k=400)
        asked = [(room, entry(len(logs[room]) + 1, chance.choice([b"a", b"b", b"c", None]))) for room in rooms]
        appends = [store.append(room, each, chance.choice([None, None, b"state"])) for room, each in asked]
        for (room, each), outcome in zip(asked, await asyncio.gather(*appends, return_exceptions=True), strict=True):
            if outcome is None:
                logs[room].append(each)
            elif isinstance(outcome, Behind):
                assert each.seq in [stored.seq for stored in await store.read(room, 0)]
            else:
                assert isinstance(outcome, Repeated)
                assert each.move in [stored.move for stored in logs[room] if stored.move]
    assert {room: await store.read(room, 0) for room in logs} == logs


async def test_one_clash_does_not_fail_the_entries_committed_with_it(store):
    rooms = [await new_room(store, f"room-{number}") for number in range(20)]
    appends = [store.append(room, entry(1 if room == rooms[10] else 2)) for room in rooms]
    outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert isinstance(outcomes.pop(10), Behind)
    assert outcomes == [None] * 19


async def test_cancelled_callers_do_not_stop_the_others(store):
    rooms = [await new_room(store, f"room-{number}") for number in range(20)]
    calls = [asyncio.create_task(store.append(room, entry(2))) for room in rooms]
    calls += [asyncio.create_task(store.read(room, 1)) for room in rooms]
    await asyncio.sleep(0)
    for call in calls[::2]:
        call.cancel()
    await asyncio.gather(*calls[1::2])
    await store.append(rooms[1], entry(3))
    assert await store.read(rooms[1], 1) == [entry(2), entry(3)]
    assert await store.healthy()


async def test_closing_finishes_the_writes_under_way_and_refuses_later_calls(opened, target):
    store = await opened(target)
    room = await new_room(store)
    under_way = asyncio.create_task(store.append(room, entry(2)))
    await asyncio.sleep(0)
    await store.close()
    await under_way
    for call in (store.append(room, entry(3)), store.read(room, 0), store.find_room("friday")):
        with pytest.raises(Unavailable):
            await call
    assert not await store.healthy()
    assert await (await opened(target)).read(room, 1) == [entry(2)]


async def test_a_crowd_of_look_ups_each_get_their_own_answer(store):
    names = [f"room-{number}" for number in range(300)]
    rooms = await asyncio.gather(*(new_room(store, name) for name in names))
    await asyncio.gather(*(store.append(room, entry(2, b"%d" % room), b"%d" % room) for room in rooms))
    assert await asyncio.gather(*map(store.find_room, names * 2)) == rooms * 2
    assert await asyncio.gather(*map(store.checkpoint, rooms)) == [Checkpoint(2, b"%d" % room) for room in rooms]
    logs = await asyncio.gather(*(store.read(room, after) for room in rooms for after in (2, 1)))
    assert logs == [log for room in rooms for log in ([], [entry(2, b"%d" % room)])]
    found = await asyncio.gather(*(store.find_move(room, b"%d" % rooms[7]) for room in rooms))
    assert found == [2 if room == rooms[7] else None for room in rooms]


async def test_a_long_log_is_read_whole(store):
    room = await new_room(store)
    entries = [entry(seq) for seq in range(2, 1003)]
    await asyncio.gather(*(store.append(room, each) for each in entries))
    assert [await store.read(room, 1), await store.read(room, 2)] == [entries, entries[1:]]
