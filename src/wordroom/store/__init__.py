"""Where rooms are kept: a SQLite file for one server, or PostgreSQL for several."""

import asyncio
from importlib.util import find_spec
from pathlib import Path

from wordroom.store.interface import (
    ADD_RESULT,
    PUT_DUE_WORK,
    ROOM_WORK,
    Behind,
    Checkpoint,
    Entry,
    Follower,
    GameArchive,
    NodeBus,
    Pruned,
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
from wordroom.store.sqlite.store import SqliteStore
from wordroom.store.sqlite.upkeep import backup_sqlite, prune_sqlite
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
    "NodeBus",
    "Pruned",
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
    "open_store",
    "prune",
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


async def prune(target: str, before: int) -> Pruned:
    """Delete the rooms last active, and the records of games finished, before this time."""
    if _uses_asyncpg(target):
        from wordroom.store.postgres.upkeep import prune_postgres

        return await prune_postgres(target, before)
    return await asyncio.to_thread(prune_sqlite, sqlite_path(target), before)


def _uses_asyncpg(target: str) -> bool:
    # It is an optional extra, and slow to import, so the PostgreSQL store is imported only when it is asked for.
    if is_postgres(target) and find_spec("asyncpg") is None:
        raise StoreError('PostgreSQL needs the "postgres" extra: run pip install ".[postgres]" in Wordroom\'s folder.')
    return is_postgres(target)
