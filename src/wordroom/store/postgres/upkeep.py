"""Backing up a PostgreSQL database while its nodes go on serving, and restoring into an empty one."""

import sqlite3
from pathlib import Path

from wordroom.store.contents import KEPT, LAST_ROOM, NOT_EMPTY, PRECIOUS
from wordroom.store.interface import StoreError
from wordroom.store.postgres.cluster import Pace
from wordroom.store.postgres.link import Connection, one_connection
from wordroom.store.postgres.schema import MIGRATIONS, format_version, migrate
from wordroom.store.postgres.store import PostgresStore, open_postgres
from wordroom.store.sqlite.file import explained, new_file
from wordroom.store.sqlite.schema import migrate as create_sqlite_tables
from wordroom.store.target import describe

_ROWS_AT_A_TIME = 500
_PACE_OF_A_COMMAND = Pace(patience=120)  # it may read a whole table, and no player is waiting for it


async def backup_postgres(url: str, destination: Path) -> None:
    async with one_connection(url, "back up") as source, source.transaction(isolation="repeatable_read", readonly=True):
        await _require_tables(source, url)
        # An older format has fewer tables, and its copy stays in that format, so that the older Wordroom opens it.
        version = await format_version(source)
        with explained(f"Cannot back up {describe(url)} to {destination}"), new_file(destination) as copy:
            create_sqlite_tables(copy, version)
            copy.execute("BEGIN")
            for table in KEPT:
                if columns := [name for (name,) in copy.execute("SELECT name FROM pragma_table_info(?)", (table,))]:
                    names, places = ", ".join(columns), ", ".join("?" * len(columns))
                    cursor = await source.cursor(f"SELECT {names} FROM wordroom.{table}")
                    while rows := await cursor.fetch(_ROWS_AT_A_TIME):
                        copy.executemany(f"INSERT INTO {table} ({names}) VALUES ({places})", map(tuple, rows))
            copy.execute("DELETE FROM sqlite_sequence")
            last_room = await source.fetchval("SELECT last_value FROM wordroom.rooms_id_seq")
            copy.execute("INSERT INTO sqlite_sequence VALUES ('rooms', ?)", (last_room,))
            copy.execute("COMMIT")


async def restore_postgres(url: str, source: sqlite3.Connection) -> None:
    async with one_connection(url, "restore into") as connection, connection.transaction():
        await migrate(connection)
        await connection.execute("LOCK wordroom.rooms IN EXCLUSIVE MODE")
        for table in PRECIOUS:
            if await connection.fetchval(f"SELECT true FROM wordroom.{table} LIMIT 1"):
                raise StoreError(NOT_EMPTY.format(describe(url)))
        if await connection.fetchval("SELECT EXISTS (SELECT FROM wordroom.live_nodes)"):
            raise StoreError(f"A server is running on {describe(url)}. Stop it, restore, and start it again.")
        for table, columns in KEPT.items():
            await connection.execute(f"DELETE FROM wordroom.{table}")
            rows = source.execute(f"SELECT {', '.join(columns)} FROM {table}")
            await connection.copy_records_to_table(table, records=rows, columns=columns, schema_name="wordroom")
        await connection.execute(f"SELECT setval('wordroom.rooms_id_seq', ({LAST_ROOM}) + 1, false)")


async def open_existing_postgres(url: str) -> PostgresStore:
    async with one_connection(url, "open") as connection:
        await _require_tables(connection, url)
        # Servers of the older release may still be running on it.
        if await format_version(connection) < len(MIGRATIONS):
            raise StoreError("The database is in an older format: run wordroom serve on it once, to upgrade it.")
    return await open_postgres(url, _PACE_OF_A_COMMAND)


async def _require_tables(connection: Connection, url: str) -> None:
    if await format_version(connection) == 0:
        raise StoreError(f"There is no Wordroom database at {describe(url)}.")
