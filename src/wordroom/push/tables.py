"""What the database keeps for notifications. A subscription belongs to the key that made it, and ends with that key."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from wordroom.protocol.push_bodies import NewsKind
from wordroom.push.news import News
from wordroom.store import Statement, Tables

NO_ROOM = 0  # stands for the room of the daily puzzles' news

_DEVICES = """SELECT id, person, digest, endpoint, p256dh, auth, site, kinds, utc_offset, created, failures, quiet_until
    FROM wordroom.push_devices JOIN wordroom.person_keys USING (digest)"""
_ADD_DEVICE = """INSERT INTO wordroom.push_devices VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0, 0)
    ON CONFLICT (id) DO UPDATE SET digest = excluded.digest, p256dh = excluded.p256dh, auth = excluded.auth,
    site = excluded.site, kinds = excluded.kinds, utc_offset = excluded.utc_offset"""
_ADD_NEWS = """INSERT INTO wordroom.push_news VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (device, room, seat, kind, about) DO UPDATE SET at = excluded.at, expires = excluded.expires"""
_DROP_NEWS = """DELETE FROM wordroom.push_news
    WHERE device = $1 AND room = $2 AND seat = $3 AND kind = $4 AND about = $5 AND at = $6"""


class Device(NamedTuple):
    """One browser's subscription."""

    id: str  # the digest of its endpoint
    person: str
    digest: str  # of the person's key
    endpoint: str
    p256dh: bytes
    auth: bytes
    site: str  # the host name that it reached the server by
    kinds: tuple[NewsKind, ...]
    utc_offset: int
    created: int
    failures: int = 0  # in a row
    quiet_until: int = 0


class StoredNews(NamedTuple):
    room: int
    news: News
    at: int
    expires: int
    room_key: str | None = None  # once read back; None if the room has given up its name


class PushTables:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.transact = tables.transact

    async def server_key(self, make: Callable[[], str]) -> str:
        """Of two nodes that make one at once, both get the first to be stored."""
        while not (rows := await self._tables.select("SELECT private FROM wordroom.push_keys")):
            await self.transact([("INSERT INTO wordroom.push_keys VALUES (1, $1) ON CONFLICT DO NOTHING", (make(),))])
        return str(rows[0][0])

    async def device(self, device: str) -> Device | None:
        return next(map(_device, await self._tables.select(f"{_DEVICES} WHERE id = $1", device)), None)

    async def devices_of(self, person: str) -> list[Device]:
        """The oldest first."""
        rows = await self._tables.select(f"{_DEVICES} WHERE person = $1 ORDER BY created, id", person)
        return list(map(_device, rows))

    async def news_for(self, device: str) -> list[StoredNews]:
        rows = await self._tables.select(
            """SELECT room, seat, kind, about, at, expires, name FROM wordroom.push_news
            LEFT JOIN wordroom.rooms ON id = room WHERE device = $1 ORDER BY at, room""",
            device,
        )
        return [StoredNews(room, News(seat, kind, about), *rest) for room, seat, kind, about, *rest in rows]


def adding_device(new: Device) -> Statement:
    address = new.endpoint, new.p256dh, new.auth, new.site
    return _ADD_DEVICE, (new.id, new.digest, *address, " ".join(new.kinds), new.utc_offset, new.created)


def dropping_device(device: str) -> list[Statement]:
    return [
        ("DELETE FROM wordroom.push_devices WHERE id = $1", (device,)),
        ("DELETE FROM wordroom.push_news WHERE device = $1", (device,)),
    ]


def quieting(device: str, until: int, failures: int) -> Statement:
    return "UPDATE wordroom.push_devices SET quiet_until = $2, failures = $3 WHERE id = $1", (device, until, failures)


def adding_news(device: str, stored: StoredNews) -> Statement:
    return _ADD_NEWS, (device, stored.room, *stored.news, stored.at, stored.expires)


def dropping_news(device: str, done: Iterable[StoredNews]) -> list[Statement]:
    return [(_DROP_NEWS, (device, stored.room, *stored.news, stored.at)) for stored in done]


def _device(row: Any) -> Device:
    device = Device(*row)
    return device._replace(kinds=tuple(row[Device._fields.index("kinds")].split()))
