"""What nodes on one PostgreSQL database hear of each other."""

import asyncio
import logging

import pytest

from tests.store.parts import NEVER, Ear, entry, new_room, until
from wordroom.store import Behind


@pytest.fixture
async def there(opened, url):
    return await opened(url, grace=0)


@pytest.fixture
async def here(opened, url):
    return await opened(url, grace=0)


async def follow(store, room):
    ear = Ear()
    ear.online.append(await store.follow(room, ear))
    await store.read(room, 0)
    return ear


async def all_heard(speaker, room, ear):
    """Notices arrive in order, so once a signal has, so has everything before it."""
    speaker.signal(room, b"over")
    await until(lambda: b"over" in ear.signals)
    ear.signals.remove(b"over")


async def test_an_entry_is_news_to_other_nodes_that_follow_its_room_and_to_nobody_else(here, there):
    room, quiet, left = [await new_room(here, name) for name in ("room", "quiet", "left")]
    ears = [await follow(here, room), await follow(here, quiet), await follow(here, left), await follow(there, room)]
    here.unfollow(left)
    await asyncio.gather(there.append(room, entry(2)), there.append(left, entry(2)))
    await all_heard(there, room, ears[0])
    await all_heard(here, room, ears[3])
    assert [ear.growths for ear in ears] == [1, 0, 0, 0]


async def test_polling_finds_an_entry_that_had_no_notice_and_leaves_other_rooms_alone(opened, postgres, url):
    store = await opened(url, poll=0.01)
    written, read, behind = [await new_room(store, name) for name in ("written", "read", "behind")]
    ears = [await follow(store, room) for room in (written, read, behind)]
    await store.append(written, entry(2))
    for ear in ears:
        ear.growths = 0
    postgres.sql(url, f"INSERT INTO wordroom.entries VALUES ({behind}, 2, NULL, 0, '')")
    await until(lambda: ears[2].growths >= 3)
    assert [ear.growths for ear in ears[:2]] == [0, 0]


async def test_two_nodes_racing_in_many_rooms_store_each_position_once(here, there):
    rooms = [await new_room(here, f"room-{number}") for number in range(50)]
    for seq in range(2, 12):
        ours = [here.append(room, entry(seq, b"here %d" % seq)) for room in rooms]
        theirs = [there.append(room, entry(seq, b"there %d" % seq)) for room in reversed(rooms)]
        outcomes = await asyncio.gather(*ours, *theirs, return_exceptions=True)
        for one, other in zip(outcomes[:50], reversed(outcomes[50:]), strict=True):
            assert {type(one), type(other)} == {type(None), Behind}


async def test_signals_arrive_in_order_repeats_included_and_are_neither_echoed_nor_logged(here, there, caplog):
    caplog.set_level(logging.DEBUG, "wordroom")
    room = await new_room(here)
    ear, own = await follow(here, room), await follow(there, room)
    signals = [b'"VIX"', b'"VIXE"', b'"VIX"', '"🎉"'.encode()]
    for signal in [b"too long" * 1000, *signals]:
        there.signal(room, signal)
    await all_heard(there, room, ear)
    await all_heard(here, room, own)
    assert [ear.signals, own.signals, caplog.text] == [signals, [], ""]


async def test_a_room_that_fails_to_hear_costs_the_others_nothing(here, there, postgres, url, caplog):
    class Deaf(Ear):
        def log_may_have_grown(self):
            raise ValueError("VIXEN")

    broken, room = await new_room(here, "broken"), await new_room(here)
    await here.follow(broken, Deaf())
    ear = await follow(here, room)
    postgres.sql(url, "NOTIFY wordroom, 'from some other program'")
    await asyncio.gather(there.append(broken, entry(2)), there.append(room, entry(2)))
    await until(lambda: ear.growths)
    assert f"Room {broken} failed" in caplog.text
    assert "VIXEN" not in caplog.text


async def test_a_follower_hears_who_is_online_through_all_other_nodes(opened, url, here, there):
    third = await opened(url)
    room = await new_room(here)
    ear = await follow(here, room)
    here.announce(room, frozenset({"s0"}))
    for node, online, expected in [
        (there, {"s1", "s2"}, {"s1", "s2"}),
        (third, {"s2", "s3"}, {"s1", "s2", "s3"}),
        (there, set(), {"s2", "s3"}),
    ]:
        node.announce(room, frozenset(online))
        await until(lambda expected=expected: ear.online[-1] == expected)
    assert len(ear.online) == 4
    assert await there.follow(room, Ear()) == {"s0", "s2", "s3"}


async def test_presence_in_more_rooms_than_a_notice_holds_is_all_heard(here, there):
    ears = {room: Ear() for room in range(10**12, 10**12 + 1500)}
    await asyncio.gather(*(here.follow(room, ear) for room, ear in ears.items()))
    for room in ears:
        there.announce(room, frozenset({"s1"}))
    await until(lambda: all(ear.online == [{"s1"}] for ear in ears.values()))


async def test_a_node_is_gone_as_soon_as_its_connection_is(opened, url, here, there):
    room = await new_room(here)
    ear = await follow(here, room)
    there.announce(room, frozenset({"s1"}))
    await until(lambda: ear.online[-1] == {"s1"})
    await there.close()  # it says no goodbye, and its lease has an hour to run
    await until(lambda: ear.online[-1] == set())
    assert await (await opened(url)).follow(room, Ear()) == set()


async def test_a_node_that_is_cut_off_is_gone_when_its_lease_ends_and_back_when_it_is_mended(opened, url, cable):
    here, there = await opened(url, lease=0.5), await opened(cable.url, lease=0.5)
    room = await new_room(here)
    ear = await follow(here, room)
    there.announce(room, frozenset({"s1"}))
    await until(lambda: ear.online[-1] == {"s1"})
    cable.go_silent()
    await until(lambda: ear.online[-1] == set())
    await opened(url)  # a node that joins clears away the lapsed lease
    cable.mend()
    await until(lambda: ear.online[-1] == {"s1"})


async def test_setting_the_databases_clock_neither_ends_a_lease_nor_lengthens_it(opened, postgres, url, here, cable):
    there = await opened(cable.url, grace=0)
    room = await new_room(here)
    ear = await follow(here, room)
    there.announce(room, frozenset({"s1"}))
    await until(lambda: ear.online[-1] == {"s1"} and here._cluster._leases.live)
    impatient = await opened(url, lease=0.2)
    cable.go_silent()
    shift = f"UPDATE wordroom.nodes SET expires = now() + interval '%s' WHERE id = {there._cluster.id}"
    postgres.sql(url, shift % "-1 day")  # as if the clock had been set forward
    assert await here.follow(room, Ear()) == {"s1"}
    postgres.sql(url, shift % "1 day")

    async def seems_gone():
        return not await impatient.follow(room, Ear())

    await until(seems_gone)


async def test_nobody_seems_to_leave_when_the_database_restarts(opened, postgres, url, cable):
    here, there = await opened(url, grace=NEVER), await opened(cable.url, grace=NEVER)
    room = await new_room(here)
    ear = await follow(here, room)
    there.announce(room, frozenset({"s1"}))
    await until(lambda: ear.online[-1] == {"s1"})
    cable.go_silent()
    await asyncio.to_thread(postgres.restart, True)
    await until(here.healthy)
    await here.follow(room + 1, Ear())  # by its answer, presence has been read again
    there.announce(room, frozenset({"s1", "s2"}))
    cable.mend()
    await until(lambda: ear.online[-1] == {"s1", "s2"})
    assert ear.online == [set(), {"s1"}, {"s1", "s2"}]


async def test_a_node_that_died_during_an_outage_is_gone_after_the_grace(opened, postgres, url, there):
    here = await opened(url, grace=0.1)
    room = await new_room(here)
    ear = await follow(here, room)
    there.announce(room, frozenset({"s1"}))
    await until(lambda: ear.online[-1] == {"s1"})
    await asyncio.to_thread(postgres.stop)
    await there.close()
    await asyncio.to_thread(postgres.start)
    await until(lambda: ear.online[-1] == set())
