"""Stored due work, on both databases."""

import asyncio

import pytest

from tests.clock import ManualClock
from wordroom.agenda import MOST_AT_ONCE, TAKEN_FOR_MS, Agenda
from wordroom.store import ROOM_WORK, Behind, Entry

HOUR = 3_600_000


@pytest.fixture
def clock():
    return ManualClock(1000)


@pytest.fixture
async def agendas(clock):
    made = []

    def make(store):
        made.append(Agenda(store, clock, shared=store.shared))
        return made[-1]

    yield make
    for agenda in made:
        agenda.close()


async def listed(store):
    return sorted(map(tuple, await store.select("SELECT kind, subject, due FROM wordroom.due_work")))


async def until_listed(store, expected):
    async with asyncio.timeout(10):
        while await listed(store) != expected:  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def test_work_is_done_when_due_and_again_when_its_handler_says(store, clock, agendas):
    agenda, done = agendas(store), []

    async def handle(subject):
        done.append((subject, clock.now()))
        return 2 * HOUR if len(done) == 1 else None

    for subject, due in [("moved", 5), ("moved", HOUR), ("dropped", 5), ("later", 9 * HOUR)]:
        await agenda.put("bell", subject, due)
    await agenda.put("unknown here", "x", 5)
    await agenda.drop("bell", "dropped")
    agenda.on("bell", handle)
    rest = [("unknown here", "x", 5)]
    clock.advance(3600)
    await until_listed(store, [("bell", "later", 9 * HOUR), ("bell", "moved", 2 * HOUR), *rest])
    clock.advance(3600)
    await until_listed(store, [("bell", "later", 9 * HOUR), *rest])
    assert done == [("moved", HOUR + 1000), ("moved", 2 * HOUR + 1000)]


async def test_work_that_is_put_while_it_is_being_done_is_kept(store, agendas):
    agenda, done = agendas(store), []

    async def handle(subject):
        done.append(subject)
        if len(done) == 1:
            await agenda.put("bell", subject, 0)

    agenda.on("bell", handle)
    await agenda.put("bell", "a", 0)
    await until_listed(store, [])
    assert done == ["a", "a"]


async def test_work_outlives_a_failing_handler_and_a_dead_node(store, clock, agendas, caplog):
    first, tries = agendas(store), asyncio.Queue()

    async def fail_and_then_hang(subject):
        tries.put_nowait(subject)
        if clock.now() < TAKEN_FOR_MS:
            raise ValueError
        await asyncio.Event().wait()

    first.on("bell", fail_and_then_hang)
    await first.put("bell", "a", 0)
    assert await tries.get() == "a"
    assert "will be tried again" in caplog.text
    clock.advance(TAKEN_FOR_MS / 1000)
    assert await tries.get() == "a"
    first.close()

    if store.shared:
        clock.advance(TAKEN_FOR_MS / 1000)
    agendas(store).on("bell", tries.put)
    await until_listed(store, [])
    assert tries.qsize() == 1


async def test_two_nodes_do_each_piece_once(opened, url, agendas):
    stores, done = [await opened(url), await opened(url)], []
    nodes, subjects = list(map(agendas, stores)), [str(number) for number in range(2 * MOST_AT_ONCE + 5)]

    async def handle(subject):
        done.append(subject)

    for subject in subjects:
        await nodes[0].put("bell", subject, 0)
    for node in nodes:
        node.on("bell", handle)
    await until_listed(stores[0], [])
    assert sorted(done) == sorted(subjects)


async def test_a_rooms_due_work_is_stored_with_its_entry_or_not_at_all(store):
    room = await store.create_room("den", Entry(1, None, 1, b"[]"), None, 0)
    await store.append(room, Entry(2, None, 2, b"[]"), due=50)
    with pytest.raises(Behind):
        await store.append(room, Entry(2, None, 2, b"[]"), due=60)
    assert await listed(store) == [(ROOM_WORK, str(room), 50)]
    assert [await store.name_of(room), await store.name_of(room + 1)] == ["den", None]
