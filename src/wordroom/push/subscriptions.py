"""Taking a browser's subscription, listing it and ending it."""

import re
from base64 import b64decode
from collections.abc import Collection

from wordroom.agenda import dropping, putting
from wordroom.clock import Clock
from wordroom.people.people import Person
from wordroom.protocol.push_bodies import MyPush, NewSubscription, Subscription
from wordroom.protocol.refusals import PersonReason
from wordroom.push.endpoints import service_of
from wordroom.push.lazy_sender import LazySender
from wordroom.push.notifier import DAILY, next_morning
from wordroom.push.tables import Device, PushTables, adding_device, dropping_device
from wordroom.rooms.model.credentials import digest_of, key_digest

MOST_SUBSCRIPTIONS = 10

_HOST = re.compile(r"(?:https?://)?([a-z0-9.-]{1,253})(?:[:/].*)?")


class Subscriptions:
    def __init__(self, tables: PushTables, sender: LazySender, extra_origins: Collection[str], clock: Clock) -> None:
        self._tables = tables
        self._sender = sender
        self._extra_origins = extra_origins
        self._clock = clock

    async def add(self, person: Person, new: NewSubscription, address: str) -> None:
        """Or change it. The oldest make way, since they are the likeliest to be browsers long gone.

        `address` is the server's own. A push service is given its host, as whom to contact about what is sent.
        """
        if service_of(new.endpoint, self._extra_origins) is None:
            raise PersonReason.UNKNOWN_PUSH_SERVICE()
        keys = _decoded(new.keys.p256dh), _decoded(new.keys.auth)
        if not (await self._sender.get()).can_encrypt_for(*keys):
            raise PersonReason.BAD_PUSH_KEYS()
        now, kinds, device = self._clock.now(), tuple(dict.fromkeys(new.kinds)), digest_of(new.endpoint)
        site = found[1] if (found := _HOST.fullmatch(address.lower())) else "localhost"
        row = Device(device, person.id, key_digest(person.key), new.endpoint, *keys, site, kinds, new.utc_offset, now)
        morning = next_morning(now, new.utc_offset)
        daily = putting(DAILY, device, morning) if "daily" in kinds else dropping(DAILY, device)
        await self._tables.transact([adding_device(row), daily])
        others = [each for each in await self._tables.devices_of(person.id) if each.id != device]
        if surplus := others[: 1 - MOST_SUBSCRIPTIONS]:
            await self._tables.transact([statement for each in surplus for statement in dropping_device(each.id)])

    async def end(self, person: Person, endpoint: str) -> None:
        device = await self._tables.device(digest_of(endpoint))
        if device and device.person == person.id:
            await self._tables.transact(dropping_device(device.id))

    async def of_this_key(self, person: Person) -> MyPush:
        own = [each for each in await self._tables.devices_of(person.id) if each.digest == key_digest(person.key)]
        return MyPush((await self._sender.get()).public_key, list(map(_listed, own)))

    async def of(self, person: Person) -> list[Subscription]:
        return list(map(_listed, await self._tables.devices_of(person.id)))


def _listed(device: Device) -> Subscription:
    return Subscription(device.endpoint, device.kinds, device.utc_offset, device.created)


def _decoded(text: str) -> bytes:
    bare = text.rstrip("=")
    try:
        return b64decode(bare + "=" * (-len(bare) % 4), "-_", validate=True)
    except ValueError:
        raise PersonReason.BAD_PUSH_KEYS() from None
