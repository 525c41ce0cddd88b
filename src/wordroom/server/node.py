"""The parts of one running server, put together and taken apart in order."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from wordroom.agenda import Agenda
from wordroom.archive.archive import Archive
from wordroom.clock import Clock
from wordroom.daily.daily import Daily
from wordroom.daily.tables import DailyTables
from wordroom.languages import DEFAULT_LANGUAGE
from wordroom.people.people import People
from wordroom.people.personal_data import PersonalData
from wordroom.people.tables import PeopleTables
from wordroom.push.push import Push
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.rooms.runtime.waking import wake
from wordroom.server.barred import Barred
from wordroom.server.limits import Limits
from wordroom.server.monitor import Monitor
from wordroom.server.settings import Settings
from wordroom.server.strain import Strain
from wordroom.store import ROOM_WORK, Store, open_store, sqlite_path
from wordroom.upkeep.channel import taking_orders
from wordroom.upkeep.orders import AnyOrder
from wordroom.upkeep.upkeep import AGEING, Upkeep
from wordroom.upkeep.watch import Watch
from wordroom.workers.batches import Batches
from wordroom.workers.pool import Workers


@dataclass(frozen=True)
class Node:
    settings: Settings
    invite_url: str | None
    store: Store
    services: Services
    registry: Registry
    archive: Archive
    people: People
    personal_data: PersonalData
    daily: Daily
    limits: Limits
    monitor: Monitor
    agenda: Agenda
    push: Push
    strain: Strain = field(kw_only=True)
    barred: Barred = field(kw_only=True)


@asynccontextmanager
async def open_node(settings: Settings, invite_url: str | None, clock: Clock) -> AsyncIterator[Node]:
    store = await open_store(settings.database)
    workers = Workers(settings.house_words)
    services = Services(
        store, store, store, settings.house_words, workers, Batches(workers), settings.bot_delay, clock, settings.family
    )
    services.language(DEFAULT_LANGUAGE)  # read now, so that no player waits for it
    registry, archive = Registry(services), Archive(store, workers)
    people = People(PeopleTables(store), store, registry, services)
    personal_data = PersonalData(people, registry, store, store)
    daily = Daily(DailyTables(store), registry, services)
    limits = Limits(clock, enabled=settings.rate_limits)
    agenda = Agenda(store, clock, shared=store.shared)
    agenda.on(ROOM_WORK, partial(wake, registry, services))
    push = Push(store, services, registry, people, agenda, settings.push_origins)
    strain, barred = Strain(clock), Barred()
    upkeep, watch = Upkeep(store, registry, services), Watch(store, registry, barred.bar, clock)

    async def carry_out(order: AnyOrder) -> object:
        answer = await upkeep.carry_out(order)
        await watch.look()  # so that it has taken effect by the time that the command ends
        return answer

    channel = AsyncExitStack()
    try:
        await watch.look()
        if not store.shared:
            await channel.enter_async_context(taking_orders(sqlite_path(settings.database), carry_out))
        if settings.keep_for:
            agenda.on(AGEING, partial(upkeep.age, settings.keep_for))
            await agenda.put(AGEING, "", clock.now())
        monitor = _metrics(services, registry, limits) if settings.metrics else Monitor(clock)
        yield Node(
            settings,
            invite_url,
            store,
            services,
            registry,
            archive,
            people,
            personal_data,
            daily,
            limits,
            monitor,
            agenda,
            push,
            strain=strain,
            barred=barred,
        )
    finally:
        await channel.aclose()
        watch.close()
        strain.close()
        agenda.close()
        registry.close()
        await push.close()
        archive.close()
        services.batches.close()
        await store.close()
        await asyncio.to_thread(workers.close)


def _metrics(services: Services, registry: Registry, limits: Limits) -> Monitor:
    from wordroom.server.metrics import Metrics

    return Metrics(services, registry, limits)
