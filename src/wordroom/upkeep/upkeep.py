"""Carrying out an order, in a server or in the command's own process."""

import logging
from typing import assert_never

from wordroom.daily.daily import Daily
from wordroom.daily.tables import DailyTables
from wordroom.people.people import People, Person
from wordroom.people.personal_data import PersonalData
from wordroom.people.tables import PeopleTables
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.store import Store
from wordroom.upkeep import orders as o
from wordroom.upkeep.deleting import Deleter
from wordroom.upkeep.finding import Finder
from wordroom.upkeep.pruning import Pruner

log = logging.getLogger("wordroom.upkeep")

AGEING = "ageing"
AGE_EVERY_MS = 3_600_000


class Upkeep:
    def __init__(self, store: Store, registry: Registry, services: Services) -> None:
        self._store = store
        self._clock = services.clock
        self._finder = Finder(store, registry)
        self._deleter = Deleter(store, registry, self._finder)
        self._pruner = Pruner(store, registry, services.clock)
        self._daily = Daily(DailyTables(store), registry, services)
        self._personal_data = PersonalData(
            People(PeopleTables(store), store, registry, services), registry, store, store
        )

    async def carry_out(self, order: o.AnyOrder) -> object:
        answer = await self._answer(order)
        if getattr(order, "confirmed", False):
            await self._store.forget_deleted()
        return answer

    async def age(self, kept_ms: int, _subject: str) -> int:
        """The agenda's handler. What it has no time for is left to its next try."""
        pruned = await self._pruner.prune(o.Prune(max(0, self._clock.now() - kept_ms), people=True, confirmed=True))
        if pruned.rooms or pruned.games or pruned.people:
            await self._store.forget_deleted()
            log.info("Deleted for their age: rooms %d, games %d, people %d", pruned.rooms, pruned.games, pruned.people)
        return self._clock.now() + AGE_EVERY_MS

    async def _answer(self, order: o.AnyOrder) -> object:
        match order:
            case o.ListRooms():
                return await self._finder.rooms()
            case o.ListPeople():
                return await self._finder.people(order.name, order.room)
            case o.ListBans():
                rows = await self._store.select("SELECT address, since FROM wordroom.bans ORDER BY since, address")
                return [o.Ban(*row) for row in rows]
            case o.SetBan():
                return await self._set_ban(order)
            case o.DeleteRoom():
                return await self._deleter.room(order)
            case o.DeleteGame():
                return await self._deleter.game(order)
            case o.ErasePerson():
                return await self._erase(order)
            case o.Prune():
                return await self._pruner.prune(order)
            case _:
                assert_never(order)

    async def _set_ban(self, order: o.SetBan) -> bool:
        was_banned = bool(await self._store.select("SELECT 1 FROM wordroom.bans WHERE address = $1", order.address))
        ban = "INSERT INTO wordroom.bans VALUES ($1, $2) ON CONFLICT DO NOTHING", (order.address, self._clock.now())
        unban = "DELETE FROM wordroom.bans WHERE address = $1", (order.address,)
        await self._store.remove([], [ban if order.banned else unban])
        return was_banned != order.banned

    async def _erase(self, order: o.ErasePerson) -> o.ListedPerson:
        listed, lone_seat = await self._finder.person(order.person)
        if order.confirmed and lone_seat:
            await self._personal_data.erase_seat(lone_seat)
        elif order.confirmed:
            person = Person(listed.id, listed.name, listed.created, key="")
            await self._personal_data.erase(person, await self._daily.seats_in_use(person))
        return listed
