"""Where rooms are kept: a SQLite file for one server, or PostgreSQL for several."""

import asyncio
from importlib.util import find_spec
from pathlib import Path

from wordroom.store.contents import PRECIOUS
from wordroom.store.interface import (
    ADD_RESULT,
    PUT_DUE_WORK,
    ROOM_WORK,
    Behind,
    Checkpoint,
    Entry,
    Follower,
    GameArchive,
    InUse,
    NodeBus,
    Removals,
    Repeated,
    Result,
    RoomDirectory,
    RoomLogs,
    RoomNameTaken,
    Statement,
    Store,
    StoredRecord,
    StoreError,
    Tables,
    Unavailable,
)
from wordroom.store.sqlite.backup_file import checked_backup
from wordroom.store.sqlite.store import SqliteStore
from wordroom.store.sqlite.upkeep import backup_sqlite, open_existing_sqlite, restore_sqlite
from wordroom.store.target import describe, is_postgres, sqlite_path

__all__ = [
    "ADD_RESULT",
    "PUT_DUE_WORK",
    "ROOM_WORK",
    "Behind",
    "Checkpoint",
    "Entry",
    "Follower",
    "GameArchive",
    "InUse",
    "NodeBus",
    "Removals",
    "Repeated",
    "Result",
    "RoomDirectory",
    "RoomLogs",
    "RoomNameTaken",
    "Statement",
    "Store",
    "StoreError",
    "StoredRecord",
    "Tables",
    "Unavailable",
    "backup",
    "describe",
    "is_postgres",
    "open_existing",
    "open_store",
    "restore",
    "sqlite_path",
]


async def open_store(target: str) -> Store:
    """Open a SQLite path or a PostgreSQL URL, creating or upgrading its tables."""
    if _uses_asyncpg(target):
        from wordroom.store.postgres.store import open_postgres

        return await open_postgres(target)
    return SqliteStore(sqlite_path(target))


async def backup(target: str, destination: Path) -> None:
    """Write one consistent snapshot to a new SQLite file. Servers may go on serving."""
    if _uses_asyncpg(target):
        from wordroom.store.postgres.upkeep import backup_postgres

        await backup_postgres(target, destination)
    else:
        await asyncio.to_thread(backup_sqlite, sqlite_path(target), destination)


async def restore(target: str, file: Path) -> dict[str, int]:
    """Load a backup into an empty database that no server is using. Return how many rows its main tables have."""
    to_postgres = _uses_asyncpg(target)
    with checked_backup(file) as source:
        if to_postgres:
            from wordroom.store.postgres.upkeep import restore_postgres

            await restore_postgres(target, source)
        else:
            await asyncio.to_thread(restore_sqlite, sqlite_path(target), source)
        return {table: source.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in PRECIOUS}


async def open_existing(target: str) -> Store:
    """For a command, which creates no database. Raises `InUse` for a SQLite file that is being served."""
    if _uses_asyncpg(target):
        from wordroom.store.postgres.upkeep import open_existing_postgres

        return await open_existing_postgres(target)
    return open_existing_sqlite(sqlite_path(target))


def _uses_asyncpg(target: str) -> bool:
    # It is an optional extra, and slow to import, so the PostgreSQL store is imported only when it is asked for.
    if is_postgres(target) and find_spec("asyncpg") is None:
        raise StoreError('PostgreSQL needs the "postgres" extra: run pip install ".[postgres]" in Wordroom\'s folder.')
    return is_postgres(target)
