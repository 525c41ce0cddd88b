"""What a database does for the server, as one interface for each job.

- A room's log only grows, and `(room, seq)` and `(room, move)` are each unique in it. Only erasing a person
  or a game rewrites an entry.
- A call that returns has been made durable; one that raises `Behind` or `Repeated` changed nothing.
- After `Unavailable` a write may or may not have happened, but never by half.
- `Tables` serves the features that keep tables of their own.
- The store never looks inside an entry, a checkpoint or a record.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol


class Entry(NamedTuple):
    """One position in a room's log: all that one move did."""

    seq: int  # from 1, without gaps
    move: bytes | None  # names the move, so that one sent twice is stored once
    at: int  # Unix milliseconds, as is every time here
    events: bytes


class Checkpoint(NamedTuple):
    """A room as it stood at `seq`. It only saves time: the log alone is the truth."""

    seq: int
    room: bytes


class Result(NamedTuple):
    """How a game ended for one person's seat."""

    seat: str
    game_id: str
    game: str
    finished: int
    won: int  # 0 or 1
    score: int | None
    grid: str | None  # of a daily puzzle


class StoredRecord(NamedTuple):
    game_id: str
    record: bytes
    results: tuple[Result, ...] = ()


Statement = tuple[str, tuple[object, ...]]
ADD_RESULT = "INSERT INTO wordroom.results VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING"
ROOM_WORK = "room"
PUT_DUE_WORK = """INSERT INTO wordroom.due_work VALUES ($1, $2, $3, NULL)
    ON CONFLICT (kind, subject) DO UPDATE SET due = excluded.due, taken = NULL"""


class StoreError(Exception):
    """The database cannot be opened or used. The message is one line for the host, without passwords."""


class Unavailable(StoreError):
    """The database cannot be reached or written just now."""


class InUse(StoreError):
    """Another process holds this SQLite file."""


class RoomNameTaken(Exception):
    """Another room holds this name."""


class Behind(Exception):
    """The log already has this `seq`: catch up and decide again. It is raised ahead of `Repeated`."""


class Repeated(Exception):
    """The log already has this move."""


class Follower(Protocol):
    """A room that is open on this node, and hears what other nodes do in it."""

    def log_may_have_grown(self) -> None: ...

    def online_elsewhere(self, seats: frozenset[str]) -> None: ...

    def signal_from_elsewhere(self, signal: bytes) -> None: ...


class RoomDirectory(Protocol):
    """Which room has which name."""

    async def create_room(self, name: str, first: Entry, request: bytes | None, reclaim_before: int) -> int:
        """Return the new room's id, which is never reused.

        A room last visited before `reclaim_before` gives up its name, and keeps all else.
        `request` lets `find_requested_room` find the room again.
        """

    async def find_room(self, name: str) -> int | None: ...

    async def name_of(self, room: int) -> str | None:
        """None once the room has given up its name, or been deleted."""

    async def find_requested_room(self, request: bytes) -> int | None:
        """The newest room that was created with this `request`."""

    async def visit(self, rooms: list[int], at: int) -> None: ...


class RoomLogs(Protocol):
    """Each room's entries, in order."""

    async def checkpoint(self, room: int) -> Checkpoint | None: ...

    async def read(self, room: int, after: int) -> list[Entry]: ...

    async def find_move(self, room: int, move: bytes) -> int | None:
        """The `seq` at which this move was stored."""

    async def append(
        self,
        room: int,
        entry: Entry,
        checkpoint: bytes | None = None,
        record: StoredRecord | None = None,
        due: int | None = None,
    ) -> None:
        """Store the entry and, with it or not at all, a checkpoint at its `seq` and a finished game's record.

        With `due`, the room goes on the agenda for that time in the same way, as `ROOM_WORK` under its id.
        """


class GameArchive(Protocol):
    """Finished games. Their records arrive with the entry that finishes them."""

    async def record(self, game_id: str) -> bytes | None: ...

    async def analysis(self, game_id: str) -> bytes | None: ...

    async def save_analysis(self, game_id: str, analysis: bytes) -> None: ...


class NodeBus(Protocol):
    """News between the nodes that share a database."""

    shared: bool
    """Whether there may be any other node."""

    async def follow(self, room: int, follower: Follower) -> frozenset[str]:
        """Pass on other nodes' news of this room, and return the seats that are online through them now."""

    def unfollow(self, room: int) -> None: ...

    def announce(self, room: int, online: frozenset[str]) -> None:
        """Tell other nodes which of the room's seats are online through this one."""

    def signal(self, room: int, signal: bytes) -> None:
        """Pass a short JSON text to the room's followers on other nodes, without storing it."""


class Tables(Protocol):
    """SQL that both databases take: `$1` for an argument, and `wordroom.` before each table."""

    async def select(self, query: str, *arguments: object) -> list[Any]: ...

    async def transact(self, statements: Sequence[Statement]) -> None:
        """All of them or none."""

    async def forget_deleted(self) -> None:
        """Leave as little in the files as this database allows of what has been deleted or overwritten."""


class Removals(Protocol):
    """Changes after which no node may trust what it holds in memory: a room deleted, an address banned."""

    def on_removal(self, listener: Callable[[], object]) -> None:
        """It is called after any node's removal, and whenever word of one may have been missed."""

    async def remove(self, rooms: Sequence[int], statements: Sequence[Statement]) -> None:
        """Delete these rooms with their logs, and run the statements. All of it or none."""


class Store(RoomDirectory, RoomLogs, GameArchive, NodeBus, Tables, Removals, Protocol):
    """A whole database. Only what opens and closes it holds it as this."""

    async def healthy(self) -> bool: ...

    async def close(self) -> None: ...
