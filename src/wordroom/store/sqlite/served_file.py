"""Keeping the served database on the disk.

A file that is deleted or replaced while it is open goes on taking writes, which vanish with the process. So the
files are looked at after every commit, before anyone is told of it, and put back from what is still open.
"""

import os
import sqlite3
import time
from collections.abc import Collection
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

from wordroom.store.interface import Entry, StoreError
from wordroom.store.outage import log
from wordroom.store.sqlite.file import beside, connect, drafted, is_sound, lock, new_file, sole_lock, writing_to

_CHECKPOINT_BYTES = 4 << 20
_SIDE_FILES = ("-wal", "-shm")
_ADVICE = "Stop it first, or use PostgreSQL to run several servers."
_COUNT_ENTRIES = "SELECT total((SELECT max(seq) FROM entries WHERE room = rooms.id)) FROM rooms"
_SOME_ENTRY = "SELECT room, seq, at FROM entries ORDER BY room DESC, seq DESC LIMIT 1"
_FIND_ENTRY = "SELECT 1 FROM entries WHERE room = ? AND seq = ? AND at = ?"


class Reader:
    """A read-only connection, which the writer's thread can exchange for another."""

    def __init__(self) -> None:
        self._turn = Lock()
        self._connection: sqlite3.Connection | None = None

    def select(self, query: str, keys: tuple[object, ...]) -> list[Any]:
        with self._turn:
            assert self._connection is not None
            return self._connection.execute(query, keys).fetchall()

    def use(self, connection: sqlite3.Connection | None) -> None:
        with self._turn:
            if self._connection is not None:
                self._connection.close()
            self._connection = connection


class ServedFile:
    """Holds the lock and the connections. Only the writer's thread may call `look`."""

    def __init__(self, path: Path) -> None:
        self.index, self.bulk = Reader(), Reader()
        self.overwritten = False
        self._path = path.resolve()
        self._files = {suffix: beside(path, suffix) for suffix in ("", *_SIDE_FILES, "-lock")}
        self._seen: dict[str, os.stat_result] = {}
        self._rescued: Path | None = None
        with ExitStack() as opening:
            self._lock = opening.enter_context(closing(sole_lock(path, _ADVICE)))
            self._remember("-lock")
            self._connect()
            opening.callback(self.close)
            self._entries: float = self.writing.execute(_COUNT_ENTRIES).fetchone()[0]
            self._witness: tuple[int, int, int] | None = self.writing.execute(_SOME_ENTRY).fetchone()
            opening.pop_all()

    def stored(self, room: int, entry: Entry) -> None:
        """Note an acknowledged entry, which the file must hold from now on."""
        self._entries += 1
        self._witness = (room, entry.seq, entry.at)

    def deleting(self, rooms: Collection[int], entries: float) -> None:
        """Note that these rooms are about to go, or their loss would look like an overwritten file."""
        self._entries -= entries
        if self._witness and self._witness[0] in rooms:
            self._witness = None

    def look(self, *, wrote: bool) -> None:
        """Return only if all that has been committed is in the files that a restart would open."""
        # After a commit, only the files that hold it: each look makes this thread queue for the GIL again.
        found = {suffix: _stat(self._files[suffix]) for suffix in (("", "-wal") if wrote else self._files)}
        kept = {suffix: now for suffix, now in found.items() if now and os.path.samestat(now, self._seen[suffix])}
        meddled = any(self._was_written_by_another(suffix, now, wrote) for suffix, now in kept.items())
        if meddled:
            self._examine()
        self._seen |= kept
        if self.overwritten:
            raise StoreError(f"{self._path} was overwritten while it was being served")
        if lost := [suffix for suffix in found if suffix not in kept]:
            self._put_back(lost)
        elif meddled or (wrote and kept["-wal"].st_size > _CHECKPOINT_BYTES):
            self._checkpoint()

    def log_is_untouched(self) -> bool:
        """Ask before a commit, which would hide that anyone else had written to the log."""
        now = _stat(self._files["-wal"])
        return now is not None and not self._was_written_by_another("-wal", now, wrote=False)

    def empty_log(self) -> None:
        self._checkpoint("TRUNCATE")
        self._remember("-wal")

    def close(self) -> None:
        if self.overwritten:
            self.writing.close()  # were it the last to close, it would write its log into the stranger's file
        self.index.use(None)
        self.bulk.use(None)
        self.writing.close()
        self._lock.close()

    def _connect(self) -> None:
        with ExitStack() as opening:
            writing = opening.enter_context(closing(writing_to(self._path)))
            # Only `look` then writes to the main file, so any other change to it is somebody else's.
            writing.execute("PRAGMA wal_autocheckpoint = 0")
            writing.execute("PRAGMA secure_delete = ON")  # an erased name must not linger in free pages
            writing.execute(f"PRAGMA journal_size_limit = {_CHECKPOINT_BYTES}")
            index, bulk = (opening.enter_context(closing(connect(self._path, "mode=ro"))) for _ in range(2))
            for connection in (writing, index, bulk):
                connection.execute("SELECT 1 FROM rooms LIMIT 1").fetchall()  # opens its files while that is possible
            self._remember("", *_SIDE_FILES)
            opening.pop_all()
        self.writing = writing
        self.index.use(index)
        self.bulk.use(bulk)

    def _checkpoint(self, mode: str = "PASSIVE") -> None:
        with suppress(sqlite3.OperationalError):  # on a full disk, the moves stay safe in the log
            self.writing.execute(f"PRAGMA wal_checkpoint({mode})")
        if (now := _stat(self._path)) and os.path.samestat(now, self._seen[""]):
            self._seen[""] = now

    def _remember(self, *suffixes: str) -> None:
        self._seen |= {suffix: self._files[suffix].stat() for suffix in suffixes}

    def _was_written_by_another(self, suffix: str, now: os.stat_result, wrote: bool) -> bool:
        before = self._seen[suffix]
        if suffix == "-wal" and wrote:
            return now.st_size < min(before.st_size, _CHECKPOINT_BYTES)
        return suffix in ("", "-wal") and (now.st_mtime_ns, now.st_size) != (before.st_mtime_ns, before.st_size)

    def _examine(self) -> None:
        """`touch` and another program's checkpoint do no harm. A copy written over the file does."""
        entries, witness = self._entries, self._witness
        try:
            self.writing.execute("PRAGMA shrink_memory")  # or the answers would come from its cache
            whole = (
                is_sound(self.writing)
                and self.writing.execute(_COUNT_ENTRIES).fetchone()[0] >= entries
                and (witness is None or bool(self.writing.execute(_FIND_ENTRY, witness).fetchall()))
            )
        except sqlite3.DatabaseError:
            whole = False
        if not (whole or self.overwritten):
            log.error(
                "%s or its -wal file was overwritten while it was being served, and has lost moves. No more are taken. "
                "Stop the server, delete the -wal and -shm files, copy a backup into place and start again.",
                self._path,
            )
        self.overwritten = not whole

    def _put_back(self, lost: list[str]) -> None:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._is_ours("-lock"):
            self._lock_again()
        if lost == ["-lock"]:
            return
        with drafted(self._path, self._take_the_place) as copy:
            self.writing.backup(copy)
        old = self.writing
        self._connect()
        old.close()  # SQLite sees that its file has gone, and leaves the new one's side files alone
        names = " and ".join(self._files[suffix].name for suffix in lost)
        log.error("%s went missing while being served. Every move has been saved again in %s.", names, self._path)

    def _lock_again(self) -> None:
        try:
            taken = lock(self._path, "Stop one of the two.")
        except StoreError:
            if self._rescued is None and not (self._is_ours("") and self._is_ours("-wal")):
                rescued = self._spare_name("rescued")
                with new_file(rescued) as copy:
                    self.writing.backup(copy)
                self._rescued = rescued
                log.error("This server has lost its place at %s. Its games are saved in %s.", self._path, rescued)
            raise
        self._lock.close()
        self._lock = taken
        self._remember("-lock")
        log.warning("%s went missing, and has been made again.", self._files["-lock"])

    def _take_the_place(self, draft: Path) -> None:
        aside = self._spare_name("found")
        for suffix in ("", "-wal"):
            if self._files[suffix].exists() and not self._is_ours(suffix):
                kept = self._files[suffix].rename(f"{aside}{suffix}")
                log.error("Another file had taken the place of %s. It is kept as %s.", self._files[suffix], kept)
        draft.replace(self._path)
        self._remember("")
        for suffix in _SIDE_FILES:
            self._files[suffix].unlink(missing_ok=True)

    def _is_ours(self, suffix: str) -> bool:
        now = _stat(self._files[suffix])
        return now is not None and os.path.samestat(now, self._seen[suffix])

    def _spare_name(self, label: str) -> Path:
        names = (Path(f"{self._path}.{label}-{time.strftime('%Y%m%d')}-{number}") for number in count(1))
        return next(name for name in names if not (name.exists() or beside(name, "-wal").exists()))


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None
