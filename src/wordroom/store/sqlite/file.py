"""Opening the file: only if it is ours, only by one writer, and only for its owner's eyes."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath

from wordroom.store.interface import InUse, StoreError
from wordroom.store.outage import log
from wordroom.store.sqlite.schema import APPLICATION_ID, MIGRATIONS, migrate

_BUSY_SECONDS = 2.0
_SMALLEST_DATABASE = 512
_OWNER_ONLY = 0o600
_WITHOUT_WAL = b"\x01\x01"  # bytes 18 and 19 of the header


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn whatever the disk or SQLite raises into one line for the host."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror or error}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}.") from error


def file_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share's server goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path, how: str) -> sqlite3.Connection:
    uri = f"{file_uri(path.resolve())}?{how}"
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
    if _has_log(path) and _never_had_a_log(path):
        raise _stale_log(path)
    # "immutable" leaves no side files behind, but cannot see what is still in a write-ahead log.
    how = "mode=ro" if beside(path, "-wal").exists() else "immutable=1"
    try:
        with closing(connect(path, how)) as connection:
            (application,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise not_ours from None
        if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT and _has_log(path):
            raise _stale_log(path) from None
        raise
    if application != APPLICATION_ID:
        raise not_ours
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{path} was written by a newer Wordroom (format {version}; this one reads up to {len(MIGRATIONS)}). "
            "Upgrade Wordroom to open it, or go back to the backup that the upgrade left beside it."
        )
    return True


def is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise


def sole_lock(path: Path, advice: str) -> sqlite3.Connection:
    """The lock on a file that is fit to be written to, which is created if need be. Closing it lets go."""
    holds_tables(path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as checking:
        held = checking.enter_context(closing(lock(path, advice)))
        if not holds_tables(path):
            _create_private(path)
        elif _has_log(path):  # the last server did not stop cleanly, so the file may have been changed under its log
            with closing(connect(path, "mode=ro")) as connection:
                if not is_sound(connection):
                    raise _stale_log(path)
        if not os.access(path, os.W_OK):
            raise StoreError(f"Cannot write to the database {path}: Permission denied.")
        checking.pop_all()
    return held


def lock(path: Path, advice: str) -> sqlite3.Connection:
    # SQLite's own lock on an empty side file: it works on every system, dies with the process and is not inherited.
    file = beside(path, "-lock")
    if not file.exists():
        _create_private(file)
    connection = connect(file, "mode=rw")
    try:
        connection.executescript("PRAGMA busy_timeout = 250; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        # On a read-only file all of that succeeds and locks nothing. A write, never committed, tells.
        connection.execute("PRAGMA user_version = 1")
    except sqlite3.Error as error:
        connection.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUse(f"Another Wordroom is already using {path}. {advice}") from None
        raise StoreError(
            f"Cannot lock {file}: {error}. Let this user write to it, or delete it if no Wordroom is running."
        ) from None
    return connection


def writing_to(path: Path) -> sqlite3.Connection:
    """The one connection that may write to the file, with its tables up to date. The caller holds the lock."""
    with ExitStack() as opening:
        connection = opening.enter_context(closing(connect(path, "mode=rw")))
        _wait_for_the_disk(connection)
        _upgrade(path, connection)
        connection.execute("PRAGMA journal_mode = WAL")
        opening.pop_all()
    return connection


def _upgrade(path: Path, connection: sqlite3.Connection) -> None:
    """An older format is backed up first, since no older Wordroom can open the file afterwards."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if not 0 < version < len(MIGRATIONS):
        migrate(connection)
        return
    names = (beside(path, f".format-{version}-backup-{number}") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    with explained(f"Cannot back up {path} before upgrading it, so it was left as it is"), new_file(backup) as copy:
        connection.backup(copy)
    try:
        migrate(connection)
    except sqlite3.Error:
        backup.unlink()  # nothing has changed, and a service that keeps restarting would fill the disk with copies
        raise
    log.warning(
        "Upgraded %s to format %d. The way back is %s: delete it when you are sure.", path, len(MIGRATIONS), backup
    )


@contextmanager
def new_file(destination: Path) -> Iterator[sqlite3.Connection]:
    """A database that takes the name `destination` only once it is whole, and never takes another file's place."""
    taken = StoreError(f"{destination} already exists, and a backup never replaces a file.")
    if os.path.lexists(destination):
        raise taken

    def take_the_name(draft: Path) -> None:
        try:
            destination.touch(_OWNER_ONLY, exist_ok=False)
        except FileExistsError:
            raise taken from None
        draft.replace(destination)

    destination.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with drafted(destination, take_the_name) as connection:
        yield connection


@contextmanager
def drafted(destination: Path, place: Callable[[Path], None]) -> Iterator[sqlite3.Connection]:
    """A new database near `destination`, which is handed to `place` once it is whole."""
    with tempfile.TemporaryDirectory(prefix=".wordroom-backup-", dir=destination.parent) as folder:
        draft = Path(folder, "draft")
        _create_private(draft)
        with closing(connect(draft, "mode=rw")) as connection:
            _wait_for_the_disk(connection)
            yield connection
            connection.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
        place(draft)
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one
        parent = os.open(destination.parent, os.O_RDONLY)
        try:
            os.fsync(parent)
        finally:
            os.close(parent)


def _wait_for_the_disk(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # macOS alone needs it, to reach the disk itself


def _has_log(path: Path) -> bool:
    try:
        return beside(path, "-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def _never_had_a_log(path: Path) -> bool:
    """True of a backup. SQLite would still lay any log that it found beside the file over it."""
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(b"SQLite format 3") and header.endswith(_WITHOUT_WAL)


def _stale_log(path: Path) -> StoreError:
    return StoreError(
        f"{path} does not match the -wal file beside it, and both were left as they are. "
        f"If you have put a backup in its place, delete {path.name}-wal and {path.name}-shm. If not, restore one."
    )


def _create_private(path: Path) -> None:
    # SQLite gives its side files the mode of the main one.
    path.touch(_OWNER_ONLY)
    path.chmod(_OWNER_ONLY)


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")
