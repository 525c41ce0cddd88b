"""Opening PostgreSQL, and living through its faults."""

import asyncio
import sys
import traceback

import pytest

from tests.store.parts import Ear, entry, new_room, until
from wordroom.store import Behind, StoredRecord, StoreError, Unavailable, open_store


async def refusal_of(url):
    with pytest.raises(StoreError) as refusal:
        await open_store(url)
    assert "\n" not in str(refusal.value)
    return "".join(traceback.format_exception(refusal.value.with_traceback(None)))


async def test_nodes_that_start_together_make_the_tables_once(opened, postgres, url):
    stores = await asyncio.gather(*(opened(url) for _ in range(6)))
    room = await new_room(stores[0])
    assert await stores[-1].find_room("friday") == room
    assert postgres.sql(url, "SELECT count(*) FROM wordroom.wordroom_format") == "1"


async def test_an_older_format_is_upgraded_wholly_or_not_at_all_and_once(opened, postgres, url, monkeypatch):
    from wordroom.store.postgres import schema

    room = await new_room(await opened(url))
    released, later = schema.MIGRATIONS, "CREATE TABLE wordroom.later (id int);"
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, later, "SELECT no_such_thing()"])
    assert "no_such_thing" in await refusal_of(url)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, later])
    store, _ = await asyncio.gather(opened(url), opened(url))
    assert await store.read(room, 0) == [entry(1)]
    assert postgres.sql(url, "SELECT version FROM wordroom.wordroom_format") == str(len(released) + 1)


async def test_a_newer_format_is_refused(opened, postgres, url):
    await (await opened(url)).close()
    postgres.sql(url, "UPDATE wordroom.wordroom_format SET version = 99")
    assert "newer Wordroom (format 99" in await refusal_of(url)
    assert postgres.sql(url, "SELECT version FROM wordroom.wordroom_format") == "99"


async def test_someone_elses_schema_is_refused_untouched(postgres, url):
    postgres.sql(url, "CREATE SCHEMA wordroom; CREATE TABLE wordroom.bookings (id int)")
    assert "not Wordroom's" in await refusal_of(url)
    assert postgres.sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'wordroom'") == "bookings"


async def test_a_plain_role_with_a_schema_of_its_own_can_share_a_database(opened, postgres, url):
    role = f"CREATE ROLE guest LOGIN PASSWORD '{postgres.password}'"
    postgres.sql(url, f"CREATE TABLE public.rooms (id int); {role}; CREATE SCHEMA wordroom AUTHORIZATION guest")
    store = await opened(url.replace("//wordroom:", "//guest:"))
    await store.append(await new_room(store), entry(2))
    assert await store.follow(1, Ear()) == frozenset()


async def test_commits_wait_for_the_disk_whatever_the_hosts_default(opened, postgres, url):
    postgres.sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    store = await opened(url)
    assert (await store._fetch("SHOW synchronous_commit"))[0][0] == "on"


@pytest.mark.parametrize(
    ("password", "message"),
    [("hush", "password authentication failed"), ("hush/hush", "Percent-encode"), ("hush?hush", "Percent-encode")],
)
async def test_a_bad_password_is_explained_and_never_shown(postgres, url, password, message):
    refusal = await refusal_of(url.replace(postgres.password, password))
    assert message in refusal
    assert "hush" not in refusal


async def test_a_missing_database_a_stopped_server_and_a_missing_extra_are_told_apart(postgres, url, monkeypatch):
    assert 'database "absent" does not exist' in await refusal_of(postgres.url("absent"))
    postgres.stop()
    refusal = await refusal_of(url)
    assert f"127.0.0.1:{postgres.port}" in refusal
    assert "Connection refused" in refusal
    assert postgres.password not in refusal
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    assert '"postgres" extra' in await refusal_of(url)


@pytest.mark.parametrize("crash", [False, True])
async def test_an_outage_refuses_every_call_and_ends_by_itself(opened, postgres, url, crash, caplog):
    store = await opened(url, grace=0)
    room = await new_room(store)
    await store.append(room, entry(2))
    await asyncio.to_thread(postgres.stop, crash)
    calls = [store.append(room, entry(3)), store.read(room, 0), new_room(store, "new"), store.follow(room, Ear())]
    assert [type(outcome) for outcome in await asyncio.gather(*calls, return_exceptions=True)] == [Unavailable] * 4
    assert not await store.healthy()

    await asyncio.to_thread(postgres.start)
    await until(store.healthy)
    await store.append(room, entry(3))
    assert await store.read(room, 1) == [entry(2), entry(3)]
    assert caplog.text.count("The database is unavailable") == 1
    assert postgres.password not in caplog.text


async def test_a_database_that_goes_silent_keeps_nobody_waiting(opened, cable):
    store = await opened(cable.url, patience=1)
    room = await new_room(store)
    cable.go_silent()
    calls = [store.append(room, entry(seq)) for seq in range(2, 50)] + [store.read(room, 0) for _ in range(50)]
    calls += [store.record("game") for _ in range(200)]
    async with asyncio.timeout(10):
        outcomes = await asyncio.gather(*calls, store.follow(room, Ear()), return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {Unavailable}
        assert not await store.healthy()
    cable.mend()
    await until(store.healthy)


async def test_a_write_whose_answer_was_lost_is_whole_and_its_room_is_told(opened, url, cable):
    store, witness, ear = await opened(cable.url, grace=0), await opened(url), Ear()
    room = await new_room(store)
    await store.follow(room, ear)
    await store.append(room, entry(2))
    cable.answers.clear()
    lost = asyncio.create_task(store.append(room, entry(3, b"a"), b"state", StoredRecord("game", b"record")))
    await until(lambda: witness.read(room, 2))
    cable.drop_connections()
    with pytest.raises(Unavailable):
        await lost
    cable.mend()
    await until(lambda: ear.growths)
    assert [(await store.checkpoint(room)).seq, await store.record("game")] == [3, b"record"]
    with pytest.raises(Behind):
        await store.append(room, entry(3, b"a"))


async def test_a_database_that_answers_but_cannot_write_is_unhealthy(opened, postgres, url):
    store = await opened(url)
    room = await new_room(store)
    postgres.sql(
        url,
        """
        CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_space BEFORE INSERT ON wordroom.records FOR EACH ROW EXECUTE FUNCTION no_space();
        CREATE TRIGGER no_space BEFORE INSERT ON wordroom.probe FOR EACH ROW EXECUTE FUNCTION no_space();
        """,
    )
    with pytest.raises(Unavailable):
        await store.append(room, entry(2), b"state", StoredRecord("game", b"record"))
    assert [await store.read(room, 1), await store.checkpoint(room)] == [[], None]
    assert not await store.healthy()
    postgres.sql(url, "DROP FUNCTION no_space CASCADE")
    assert await store.healthy()
