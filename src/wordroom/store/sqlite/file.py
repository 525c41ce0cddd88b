"""Opening the file: only if it is ours, only by one writer, and only for its owner's eyes."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wordroom.store.interface import StoreError
from wordroom.store.sqlite.schema import APPLICATION_ID, MIGRATIONS, migrate

_BUSY_SECONDS = 2.0
_SMALLEST_DATABASE = 512
_OWNER_ONLY = 0o600


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn whatever the disk or SQLite raises into one line for the host."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror or error}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}.") from error


def connect(path: Path, how: str) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?{how}"
    return sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)


def holds_tables(path: Path) -> bool:
    """Whether Wordroom has used this file. Refuses any other file, and a newer one, without changing a byte."""
    if path.is_dir():
        raise StoreError(f"{path} is a folder: name a file inside it.")
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return False
    not_ours = StoreError(f"{path} is not a Wordroom database, so it was left as it is.")
    if path.stat().st_size < _SMALLEST_DATABASE:
        raise not_ours
    # "immutable" leaves no side files behind, but cannot see what is still in a write-ahead log.
    how = "mode=ro" if _beside(path, "-wal").exists() else "immutable=1"
    try:
        with closing(connect(path, how)) as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise not_ours from None
        raise
    if application != APPLICATION_ID:
        raise not_ours
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} was written by a newer Wordroom (format {version}; this one reads up to {len(MIGRATIONS)}). "
            "Upgrade Wordroom to open it."
        )
    return True


@contextmanager
def sole_writer(path: Path, advice: str) -> Iterator[sqlite3.Connection]:
    """The one connection that may write to the file, with its tables up to date."""
    holds_tables(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _lock(path, advice):
        if not holds_tables(path):
            _create_private(path)
        if not os.access(path, os.W_OK):
            raise StoreError(f"Cannot write to the database {path}: Permission denied.")
        with closing(connect(path, "mode=rw")) as connection:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # macOS alone needs it, to reach the disk itself
            migrate(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute(f"PRAGMA journal_size_limit = {16 << 20}")
            yield connection


@contextmanager
def new_file(destination: Path) -> Iterator[sqlite3.Connection]:
    """A database that takes the name `destination` only once it is whole, and never takes another file's place."""
    taken = StoreError(f"{destination} already exists, and a backup never replaces a file.")
    if os.path.lexists(destination):
        raise taken
    destination.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wordroom-backup-", dir=destination.parent) as folder:
        draft = Path(folder, "draft")
        _create_private(draft)
        with closing(connect(draft, "mode=rw")) as connection:
            connection.execute("PRAGMA synchronous = FULL")
            yield connection
            connection.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
        try:
            destination.touch(_OWNER_ONLY, exist_ok=False)
        except FileExistsError:
            raise taken from None
        draft.replace(destination)


@contextmanager
def _lock(path: Path, advice: str) -> Iterator[None]:
    # SQLite's own lock on an empty side file: it works on every system, dies with the process and is not inherited.
    lock = _beside(path, "-lock")
    if not lock.exists():
        _create_private(lock)
    with closing(connect(lock, "mode=rw")) as connection:
        try:
            connection.executescript("PRAGMA busy_timeout = 250; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreError(f"Another Wordroom is already using {path}. {advice}") from None
            raise
        yield


def _create_private(path: Path) -> None:
    # SQLite gives its side files the mode of the main one.
    path.touch(_OWNER_ONLY)
    path.chmod(_OWNER_ONLY)


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")
