"""Reading a backup of any format, once it is known to be whole. The file itself is never changed."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wordroom.store.contents import KEPT, LAST_ROOM
from wordroom.store.interface import StoreError
from wordroom.store.sqlite.file import beside, connect, explained, holds_tables, is_sound
from wordroom.store.sqlite.schema import migrate

_SQLITE = b"SQLite format 3\0"
_MISTAKEN_FOR_BACKUPS = {
    (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"BZh", b"\x28\xb5\x2f\xfd"): "It is compressed: unpack it first.",
    (b"PGDMP", b"--", b"SET "): "It looks like pg_dump's, which pg_restore or psql loads.",
}
# SQLite's own check does not look inside a value.
_FAULTS = {
    "a room's log has a gap": "SELECT 1 FROM entries GROUP BY room HAVING count(*) <> max(seq)",
    "a move cannot be read": "SELECT 1 FROM entries WHERE NOT json_valid(CAST(events AS TEXT))",
    "a finished game cannot be read": "SELECT 1 FROM records WHERE NOT json_valid(CAST(record AS TEXT))",
}


@contextmanager
def checked_backup(file: Path) -> Iterator[sqlite3.Connection]:
    """A scratch copy in today's format."""
    # With no name, SQLite keeps it in a file of its own that only this process can reach.
    with closing(sqlite3.connect("", isolation_level=None, check_same_thread=False)) as copy:
        with explained(f"Cannot read the backup {file}"):
            _require_sqlite(file)
            try:
                _copy(file, copy)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
                    raise
                raise _damaged(file, "it has been cut short or changed") from None
            migrate(copy)
            for table, columns in KEPT.items():
                copy.execute(f"SELECT {', '.join(columns)} FROM {table} LIMIT 0")
            for fault, query in _FAULTS.items():
                if copy.execute(f"{query} LIMIT 1").fetchall():
                    raise _damaged(file, fault)
            (last_room,) = copy.execute(LAST_ROOM.replace("wordroom.", "")).fetchone()
            copy.execute("DELETE FROM sqlite_sequence")
            copy.execute("INSERT INTO sqlite_sequence VALUES ('rooms', ?)", (last_room,))
        yield copy


def _require_sqlite(file: Path) -> None:
    with file.open("rb") as opened:
        start = opened.read(len(_SQLITE))
    if start != _SQLITE:
        hints = (hint for starts, hint in _MISTAKEN_FOR_BACKUPS.items() if start.startswith(starts))
        hint = next(hints, "A backup is the SQLite file that wordroom backup writes." if start else "It is empty.")
        raise StoreError(f"{file} is not a Wordroom backup. {hint}")


def _copy(file: Path, copy: sqlite3.Connection) -> None:
    holds_tables(file)
    with closing(connect(file, "mode=ro" if beside(file, "-wal").exists() else "immutable=1")) as source:
        if not is_sound(source):
            raise _damaged(file, "it has been cut short or changed")
        source.backup(copy)


def _damaged(file: Path, fault: str) -> StoreError:
    return StoreError(f"The backup {file} is damaged: {fault}. Nothing was restored.")
