"""Backing up and pruning a SQLite file."""

from contextlib import closing
from pathlib import Path

from wordroom.store.interface import Pruned, StoreError
from wordroom.store.sqlite.file import connect, explained, holds_tables, new_file, sole_lock, writing_to

_DELETE_IDLE_ROOMS = """
    DELETE FROM rooms
    WHERE visited < :before AND (SELECT at FROM entries WHERE room = rooms.id ORDER BY seq DESC LIMIT 1) < :before
"""


def backup_sqlite(path: Path, destination: Path) -> None:
    with explained(f"Cannot back up {path} to {destination}"):
        _require_tables(path)
        # Copying in one step reads one snapshot, and a read-only connection never becomes a second writer.
        with closing(connect(path, "mode=ro")) as source, new_file(destination) as copy:
            source.backup(copy)


def prune_sqlite(path: Path, before: int) -> Pruned:
    with explained(f"Cannot prune {path}"):
        _require_tables(path)
        advice = "Stop the server, prune, and start it again: no game is lost."
        with closing(sole_lock(path, advice)), closing(writing_to(path)) as connection:
            connection.execute("PRAGMA secure_delete = ON")  # what was pruned should not linger in free pages
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                rooms = connection.execute(_DELETE_IDLE_ROOMS, {"before": before}).rowcount
                connection.execute("DELETE FROM entries WHERE room NOT IN (SELECT id FROM rooms)")
                connection.execute("DELETE FROM checkpoints WHERE room NOT IN (SELECT id FROM rooms)")
                records = connection.execute("DELETE FROM records WHERE finished < ?", (before,)).rowcount
                connection.execute("DELETE FROM analyses WHERE game_id NOT IN (SELECT game_id FROM records)")
    return Pruned(rooms, records)


def _require_tables(path: Path) -> None:
    if not holds_tables(path):
        raise StoreError(f"There is no Wordroom database at {path}.")
