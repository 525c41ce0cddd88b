"""This server among the others: its lease, who is online through it, and their news.

One task does all of it on one connection, round by round, so that an old answer never overwrites a newer one.
It listens before it reads, and says everything again after a reconnection.
"""

import asyncio
import itertools
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec

from wordroom.store.interface import Follower, Unavailable
from wordroom.store.outage import Outage, log
from wordroom.store.postgres.following import Following
from wordroom.store.postgres.leases import Leases
from wordroom.store.postgres.link import FAILURES, Connection, cause, connect
from wordroom.store.postgres.notice import CHANNEL, LARGEST_NOTICE, Notice, decode, encode

_ROOMS_IN_A_NOTICE = 400
_SIGNALS_WAITING = 1000


class Pace(NamedTuple):
    """In seconds."""

    patience: float = 3  # how long any call waits for the database
    retry: float = 0.25  # between attempts to reconnect
    beat: float = 1  # between renewals of the lease, each with a look at which nodes are left
    lease: float = 10
    poll: float = 5  # between looks for entries whose notice was lost
    grace: float = 3  # after a reconnection, how long other nodes have to come back before their seats count as gone


_TAKE_LEASE = """
    INSERT INTO wordroom.nodes VALUES ($1, now() + make_interval(secs => $2))
"""
# A node holds an advisory lock on its id for as long as its connection lasts.
_CONNECTED = """
    SELECT (classid::bigint << 32) | objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1
"""
_RENEW_LEASE = f"""
    UPDATE wordroom.nodes SET expires = now() + make_interval(secs => $2) WHERE id = $1
    RETURNING ARRAY(SELECT (id, expires, expires > now()) FROM wordroom.nodes WHERE id <> $1 AND id IN ({_CONNECTED}))
"""
_CLEAR_AWAY = """
    DELETE FROM wordroom.nodes
    WHERE id = $1 OR id IN (SELECT id FROM wordroom.nodes WHERE expires < now() FOR UPDATE SKIP LOCKED)
"""
_PUBLISH_PRESENCE = f"""
    WITH online AS (
        SELECT * FROM unnest($3::bigint[], $4::text[]) AS online (room, seat)
    ), went AS (
        DELETE FROM wordroom.presence
        WHERE node = $1 AND room = ANY($2::bigint[]) AND (room, seat) NOT IN (SELECT room, seat FROM online)
    ), came AS (
        INSERT INTO wordroom.presence SELECT room, seat, $1 FROM online ON CONFLICT DO NOTHING
    )
    SELECT pg_notify('{CHANNEL}', $5)
"""
_READ_PRESENCE = f"""
    SELECT room, seat, node FROM wordroom.presence
    WHERE room = ANY($2::bigint[]) AND node <> $1 AND node <> ALL($3::bigint[]) AND node = ANY(ARRAY({_CONNECTED}))
"""
_SEND_SIGNALS = f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest($1::text[]) AS notice"
_FIND_GROWN = """
    SELECT room, seq + 1 FROM unnest($1::bigint[], $2::bigint[]) AS known (room, seq)
    WHERE (SELECT true FROM wordroom.entries WHERE room = known.room AND seq = known.seq + 1)
"""


class Cluster:
    def __init__(self, url: str, pace: Pace, outage: Outage) -> None:
        self.id = secrets.randbits(63)
        self.following = Following()
        self.removal_listeners: list[Callable[[], object]] = []
        self._url = url
        self._pace = pace
        self._outage = outage
        self._connection: Connection | None = None
        self._task: asyncio.Task[None] | None = None
        self._wake = asyncio.Event()
        self._leases = Leases(pace.lease)
        self._others: set[int] = set()
        self._here: dict[int, frozenset[str]] = {}
        self._unpublished: set[int] = set()  # rooms whose presence here the others have yet to hear
        self._unread: set[int] = set()  # rooms whose presence elsewhere must be looked up
        self._newcomers: list[tuple[int, asyncio.Future[None]]] = []  # calls to `follow` that await that
        self._signals: deque[str] = deque(maxlen=_SIGNALS_WAITING)
        self._signal_numbers = itertools.count(1)
        self._beat_at = self._poll_at = 0.0
        self._grace_until: float | None = None

    @property
    def connected(self) -> bool:
        return self._connection is not None and not self._connection.is_closed()

    async def start(self) -> None:
        await self._join()
        self._task = asyncio.create_task(self._run())

    async def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._disconnect()

    async def follow(self, room: int, follower: Follower) -> frozenset[str]:
        if not self.connected:
            raise Unavailable("The database cannot be reached.")
        looked_up: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.following.add(room, follower)
        self._newcomers.append((room, looked_up))
        self._wake.set()
        try:
            await looked_up
        except BaseException:
            self.following.remove(room)
            raise
        return self.following.elsewhere(room)

    def announce(self, room: int, online: frozenset[str]) -> None:
        if online == self._here.get(room, frozenset()):
            return
        if online:
            self._here[room] = online
        else:
            del self._here[room]
        self._unpublished.add(room)
        self._wake.set()

    def signal(self, room: int, signal: bytes) -> None:
        notice = encode(Notice(self.id, signal=(room, signal), number=next(self._signal_numbers)))
        if self.connected and len(notice) <= LARGEST_NOTICE:
            self._signals.append(notice.decode())
            self._wake.set()

    async def _run(self) -> None:
        while True:
            try:
                connection = self._connection or await self._rejoin()
                self._wake.clear()
                async with asyncio.timeout(self._pace.patience):
                    await self._round(connection)
            except Exception as error:
                if not isinstance(error, FAILURES):
                    log.exception("Lost touch with the other nodes.")
                self._outage.failed(cause(error))
                self._disconnect()
                await asyncio.sleep(self._pace.retry)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._beat_at - time.monotonic()):
                        await self._wake.wait()

    async def _join(self) -> Connection:
        async with asyncio.timeout(self._pace.patience):
            connection = await connect(self._url, self._pace.patience)
            try:
                # All of this is said again after a crash, and a notice that waits for the disk holds up every move's.
                await connection.execute("SET synchronous_commit = off")
                connection.add_termination_listener(lambda _: self._wake.set())
                await connection.add_listener(CHANNEL, self._hear)
                # Shared, because the server may not have noticed yet that this node's last connection is dead.
                await connection.execute("SELECT pg_advisory_lock_shared($1)", self.id)
                await connection.execute("BEGIN")
                await connection.execute(_CLEAR_AWAY, self.id)
                await connection.execute(_TAKE_LEASE, self.id, self._pace.lease)
                self._unpublished.update(self._here)
                await self._publish_presence(connection)
                await connection.execute("COMMIT")
            except BaseException:
                connection.terminate()
                raise
        self._connection = connection
        return connection

    async def _rejoin(self) -> Connection:
        connection = await self._join()
        self._outage.ended()
        self._beat_at = self._poll_at = 0.0
        self._grace_until = time.monotonic() + self._pace.grace
        self._unread.update(self.following.positions())
        self._tell_of_removal()
        return connection

    def _tell_of_removal(self) -> None:
        for listener in self.removal_listeners:
            listener()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None
        self._signals.clear()
        for _, looked_up in self._newcomers:
            if not looked_up.done():
                looked_up.set_exception(Unavailable("The database cannot be reached."))
        self._newcomers.clear()

    async def _round(self, connection: Connection) -> None:
        if connection.is_closed():
            raise ConnectionError("the connection was lost")
        now = time.monotonic()
        if now >= self._beat_at:
            self._beat_at = now + self._pace.beat
            await self._beat(connection)
        if self._grace_until is not None and now >= self._grace_until:
            self._grace_until = None
            self._unread.update(self.following.positions())
        await self._publish_presence(connection)
        if self._signals:
            signals = [self._signals.popleft() for _ in range(len(self._signals))]
            await connection.execute(_SEND_SIGNALS, signals)
        if self._unread or self._newcomers:
            await self._read_presence(connection)
        if now >= self._poll_at:
            self._poll_at = now + self._pace.poll
            if known := self.following.positions():
                rows = await connection.fetch(_FIND_GROWN, list(known), list(known.values()))
                self.following.grown((room, seq) for room, seq in rows)

    async def _beat(self, connection: Connection) -> None:
        others = await connection.fetchval(_RENEW_LEASE, self.id, self._pace.lease)
        if others is None:
            raise ConnectionError("this node's lease ran out")
        lapsed = self._leases.lapsed
        self._leases.look(others, time.monotonic())
        if self._leases.live != self._others or self._leases.lapsed != lapsed:
            self._others = set(self._leases.live)
            self._unread.update(self.following.positions())

    async def _publish_presence(self, connection: Connection) -> None:
        unpublished, self._unpublished = list(self._unpublished), set()
        try:
            for start in range(0, len(unpublished), _ROOMS_IN_A_NOTICE):
                rooms = unpublished[start : start + _ROOMS_IN_A_NOTICE]
                online = [(room, seat) for room in rooms for seat in self._here.get(room, ())]
                columns = [room for room, _ in online], [seat for _, seat in online]
                notice = encode(Notice(self.id, presence=rooms)).decode()
                await connection.execute(_PUBLISH_PRESENCE, self.id, rooms, *columns, notice)
        except BaseException:
            self._unpublished.update(unpublished)
            raise

    async def _read_presence(self, connection: Connection) -> None:
        newcomers = list(self._newcomers)
        rooms, self._unread = self._unread | {room for room, _ in newcomers}, set()
        online: defaultdict[int, set[str]] = defaultdict(set)
        for room, seat, node in await connection.fetch(_READ_PRESENCE, self.id, list(rooms), self._leases.lapsed):
            online[room].add(seat)
            self._others.add(node)  # so that its going is noticed, even if it goes before the next beat
        for room in rooms:
            remembered = frozenset() if self._grace_until is None else self.following.elsewhere(room)
            self.following.online(room, remembered | online[room])
        del self._newcomers[: len(newcomers)]
        for _, looked_up in newcomers:
            if not looked_up.done():
                looked_up.set_result(None)

    def _hear(self, connection: object, pid: int, channel: str, payload: object) -> None:
        try:
            notice = decode(str(payload))
        except msgspec.DecodeError:
            return  # anyone who can connect may notify
        if notice.removal:
            self._tell_of_removal()
        if notice.node == self.id:
            return
        self.following.grown(notice.grown)
        if notice.signal:
            self.following.signal(*notice.signal)
        if rooms := [room for room in notice.presence if room in self.following]:
            self._unread.update(rooms)
            self._wake.set()
