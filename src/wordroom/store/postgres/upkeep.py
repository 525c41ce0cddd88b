"""Backing up and pruning a PostgreSQL database, while its nodes go on serving."""

from pathlib import Path

from wordroom.store.interface import Pruned, StoreError
from wordroom.store.postgres.link import Connection, one_connection
from wordroom.store.postgres.schema import MIGRATIONS, format_version
from wordroom.store.sqlite.file import explained, new_file
from wordroom.store.sqlite.schema import migrate as create_sqlite_tables
from wordroom.store.target import describe

_ROWS_AT_A_TIME = 500
_KEPT = {
    "rooms": ["id", "name", "request", "visited"],
    "entries": ["room", "seq", "move", "at", "events"],
    "checkpoints": ["room", "seq", "state"],
    "records": ["game_id", "finished", "record"],
    "analyses": ["game_id", "analysis"],
    "people": ["id", "name", "created"],
    "person_keys": ["digest", "person"],
    "person_seats": ["room", "seat", "person"],
    "results": ["room", "seat", "game_id", "game", "finished", "won", "score", "grid"],
    "puzzles": ["language", "game", "date", "lap", "word", "opening"],
    "daily_plays": ["person", "date", "game", "language", "room"],
    "due_work": ["kind", "subject", "due", "taken"],
    "push_keys": ["id", "private"],
    "push_devices": [
        *("id", "digest", "endpoint", "p256dh", "auth", "site"),
        *("kinds", "utc_offset", "created", "failures", "quiet_until"),
    ],
    "push_news": ["device", "room", "seat", "kind", "about", "at", "expires"],
}

# Nodes visit their open rooms every hour, so only a room left for longer than that is surely open nowhere.
_MAY_BE_OPEN = """
    SELECT to_timestamp($1::bigint / 1000.0) > now() - interval '2 hours' AND EXISTS (SELECT FROM wordroom.live_nodes)
"""
_DELETE_IDLE_ROOMS = f"""
    DELETE FROM wordroom.rooms WHERE id IN (
        SELECT id FROM wordroom.rooms
        WHERE visited < $1 AND (SELECT at FROM wordroom.entries WHERE room = id ORDER BY seq DESC LIMIT 1) < $1
        LIMIT {_ROWS_AT_A_TIME} FOR UPDATE SKIP LOCKED
    ) RETURNING id
"""
_DELETE_OLD_RECORDS = """
    WITH deleted AS (DELETE FROM wordroom.records WHERE finished < $1 RETURNING 1) SELECT count(*) FROM deleted
"""


async def backup_postgres(url: str, destination: Path) -> None:
    async with one_connection(url, "back up") as source, source.transaction(isolation="repeatable_read", readonly=True):
        await _require_tables(source, url)
        with explained(f"Cannot back up {describe(url)} to {destination}"), new_file(destination) as copy:
            create_sqlite_tables(copy)
            copy.execute("BEGIN")
            for table, columns in _KEPT.items():
                names, places = ", ".join(columns), ", ".join("?" * len(columns))
                cursor = await source.cursor(f"SELECT {names} FROM wordroom.{table}")
                while rows := await cursor.fetch(_ROWS_AT_A_TIME):
                    copy.executemany(f"INSERT INTO {table} ({names}) VALUES ({places})", map(tuple, rows))
            copy.execute("COMMIT")


async def prune_postgres(url: str, before: int) -> Pruned:
    async with one_connection(url, "prune") as connection:
        await _require_tables(connection, url)
        if await connection.fetchval(_MAY_BE_OPEN, before):
            raise StoreError("While servers are running, prune only what is over two hours old, or stop them first.")
        rooms = 0
        # A few at a time, so that no move waits long behind a lock.
        while deleted := await connection.fetch(_DELETE_IDLE_ROOMS, before):
            rooms += len(deleted)
        return Pruned(rooms, await connection.fetchval(_DELETE_OLD_RECORDS, before))


async def _require_tables(connection: Connection, url: str) -> None:
    version = await format_version(connection)
    if version == 0:
        raise StoreError(f"There is no Wordroom database at {describe(url)}.")
    if version < len(MIGRATIONS):
        raise StoreError("The database is in an older format: run wordroom serve on it once, to upgrade it.")
