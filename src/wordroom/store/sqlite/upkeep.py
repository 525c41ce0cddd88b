"""Backing up a SQLite file, and restoring into an empty one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wordroom.store.contents import NOT_EMPTY, PRECIOUS
from wordroom.store.interface import StoreError
from wordroom.store.sqlite.file import connect, explained, holds_tables, new_file, sole_lock, writing_to
from wordroom.store.sqlite.store import SqliteStore


def backup_sqlite(path: Path, destination: Path) -> None:
    with explained(f"Cannot back up {path} to {destination}"):
        _require_tables(path)
        # Copying in one step reads one snapshot, and a read-only connection never becomes a second writer.
        with closing(connect(path, "mode=ro")) as source, new_file(destination) as copy:
            source.backup(copy)


def restore_sqlite(path: Path, source: sqlite3.Connection) -> None:
    with (
        explained(f"Cannot restore into {path}"),
        closing(sole_lock(path, "Stop it, and restore into an empty database.")),
    ):
        if holds_tables(path) and _holds_anything(path):
            raise StoreError(NOT_EMPTY.format(path))
        with closing(writing_to(path)) as connection:
            source.backup(connection)  # one transaction


def open_existing_sqlite(path: Path) -> SqliteStore:
    with explained(f"Cannot open the database {path}"):
        _require_tables(path)
    return SqliteStore(path)


def _holds_anything(path: Path) -> bool:
    """Asked of whichever tables its format has, so that a file which is refused is not upgraded either."""
    with closing(connect(path, "mode=rw")) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        return any(connection.execute(f"SELECT 1 FROM {each} LIMIT 1").fetchall() for each in tables & set(PRECIOUS))


def _require_tables(path: Path) -> None:
    if not holds_tables(path):
        raise StoreError(f"There is no Wordroom database at {path}.")
