"""Where rooms are kept: a SQLite file for one server, or PostgreSQL for several."""

import asyncio
from pathlib import Path

from wordroom.store.interface import (
    Behind,
    Checkpoint,
    Entry,
    Follower,
    Pruned,
    Repeated,
    RoomNameTaken,
    Store,
    StoredRecord,
    StoreError,
    Unavailable,
)
from wordroom.store.sqlite import upkeep
from wordroom.store.sqlite.store import SqliteStore
from wordroom.store.target import describe, sqlite_path

__all__ = [
    "Behind",
    "Checkpoint",
    "Entry",
    "Follower",
    "Pruned",
    "Repeated",
    "RoomNameTaken",
    "Store",
    "StoreError",
    "StoredRecord",
    "Unavailable",
    "backup",
    "describe",
    "open_store",
    "prune",
]


async def open_store(target: str) -> Store:
    """Open a SQLite path or a PostgreSQL URL, creating or upgrading its tables."""
    return SqliteStore(sqlite_path(target))


async def backup(target: str, destination: Path) -> None:
    """Write one consistent snapshot to a new SQLite file. Servers may go on serving."""
    await asyncio.to_thread(upkeep.backup, sqlite_path(target), destination)


async def prune(target: str, before: int) -> Pruned:
    """Delete the rooms last active, and the records of games finished, before this time."""
    return await asyncio.to_thread(upkeep.prune, sqlite_path(target), before)
