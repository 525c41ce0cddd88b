"""Sending a device its news: all that is still true and unseen, in one message, until the service takes it."""

import hashlib
import logging
from collections.abc import Collection
from typing import get_args

from msgspec.json import encode

from wordroom.agenda import Agenda
from wordroom.clock import Clock
from wordroom.people.people import People, Person
from wordroom.protocol.push_bodies import NewsKind, PushMessage, RoomNews
from wordroom.push.endpoints import service_of
from wordroom.push.lazy_sender import LazySender
from wordroom.push.news import HOUR_MS, if_still_true
from wordroom.push.tables import Device, PushTables, StoredNews, dropping_device, dropping_news, quieting
from wordroom.rooms.runtime.registry import Registry

log = logging.getLogger("wordroom.push")

DELIVERY = "push"

QUIET_MS = 20_000  # between two messages to a device; longer than a service has to answer, so that no two overlap
SECOND_LOOK_MS = 60_000  # by when a socket that only seemed open has been closed
FIRST_RETRY_MS = 30_000
LONGEST_BACK_OFF_MS = HOUR_MS
LONGEST_RETRY_AFTER_MS = 24 * HOUR_MS
MOST_REFUSALS = 10
LARGEST_MESSAGE = 3900  # encrypted, it has to fit in 4,096 bytes
_LEAST_TTL_SECONDS = 3600
_KINDS = get_args(NewsKind)


class Courier:
    def __init__(
        self,
        tables: PushTables,
        sender: LazySender,
        extra_origins: Collection[str],
        registry: Registry,
        people: People,
        agenda: Agenda,
        clock: Clock,
    ) -> None:
        self._tables = tables
        self._sender = sender
        self._extra_origins = extra_origins
        self._registry = registry
        self._people = people
        self._clock = clock
        agenda.on(DELIVERY, self._deliver)

    async def _deliver(self, device_id: str) -> int | None:
        device, now = await self._tables.device(device_id), self._clock.now()
        service = device and service_of(device.endpoint, self._extra_origins)
        if device is None or service is None:
            await self._tables.transact(dropping_device(device_id))
            return None
        if now < device.quiet_until:
            return device.quiet_until
        fresh: dict[StoredNews, RoomNews | None] = {}
        spent: list[StoredNews] = []
        looks: list[int] = []
        for stored in await self._tables.news_for(device.id):
            wanted = now < stored.expires and stored.news.kind in device.kinds
            if wanted and stored.news.kind == "daily":
                fresh[stored] = None
                continue
            fact, looking = await self._look_up(device, stored) if wanted else (None, False)
            if fact and not looking:
                fresh[stored] = fact
            elif fact and fact.kind == "turn" and now < stored.at + SECOND_LOOK_MS:
                looks.append(stored.at + SECOND_LOOK_MS)
            else:
                spent.append(stored)
        if spent:
            await self._tables.transact(dropping_news(device.id, spent))
        return await self._send(device, service, fresh) if fresh else min(looks, default=None)

    async def _look_up(self, device: Device, stored: StoredNews) -> tuple[RoomNews | None, bool]:
        """The news as it stands, and whether its reader is looking. Only an open room knows who is, on other nodes."""
        if stored.room_key is None:
            return None, False
        live, seat = await self._registry.room(stored.room_key), stored.news.seat
        await live.refresh()
        if live.id != stored.room or not live.room.is_person(seat) or live.room.players[seat].person != device.person:
            return None, False
        return if_still_true(stored.news, live.room), seat in live.looking

    async def _send(self, device: Device, service: str, fresh: dict[StoredNews, RoomNews | None]) -> int | None:
        """Return when to look for more."""
        sender, rooms = await self._sender.get(), await self._people.rooms(Person(device.person, "", 0, ""))
        message, told = merged(fresh, sum(room.your_turn and (room.slow or room.people > 1) for room in rooms))
        now = self._clock.now()
        await self._tables.transact([quieting(device.id, now + QUIET_MS, device.failures)])
        answer = await sender.send(device, service, encode(message), _headers(device, message, told, now))
        failures, until = 0 if answer.outcome == "sent" else device.failures + 1, now + QUIET_MS
        if answer.outcome == "gone" or (answer.outcome == "refused" and failures >= MOST_REFUSALS):
            await self._tables.transact(dropping_device(device.id))
            return None
        if failures == 1:  # the endpoint stays out of the log, since it names a person's browser
            log.warning("The push service at %s did not take a notification: %s", service, answer.cause)
        if answer.outcome == "failed":
            back_off = min(FIRST_RETRY_MS << min(failures - 1, 10), LONGEST_BACK_OFF_MS)
            until, told = self._clock.now() + max(back_off, min(answer.retry_after_ms, LONGEST_RETRY_AFTER_MS)), []
        await self._tables.transact([quieting(device.id, until, failures), *dropping_news(device.id, told)])
        return until


def merged(fresh: dict[StoredNews, RoomNews | None], waiting: int) -> tuple[PushMessage, list[StoredNews]]:
    """One message with each room's most pressing news, and the news that it settles. Rooms that do not fit wait."""
    rooms: dict[int, RoomNews] = {}
    for stored, fact in sorted(fresh.items(), key=lambda each: _KINDS.index(each[0].news.kind)):
        if fact:
            rooms.setdefault(stored.room, fact)
    daily = None in fresh.values()
    while len(encode(message := PushMessage(list(rooms.values()), daily, waiting))) > LARGEST_MESSAGE:
        rooms.popitem()
    return message, [stored for stored, fact in fresh.items() if fact is None or stored.room in rooms]


def _headers(device: Device, message: PushMessage, told: list[StoredNews], now: int) -> dict[str, str]:
    # For a phone that is off, the service keeps only the last message about the same rooms. It cannot tell which.
    rooms = repr(sorted({stored.room for stored in told})).encode()
    return {
        "TTL": str(max(_LEAST_TTL_SECONDS, (max(stored.expires for stored in told) - now) // 1000)),
        "Topic": hashlib.sha256(device.auth + rooms).hexdigest()[:32],
        "Urgency": "high" if message.rooms else "normal",
    }
