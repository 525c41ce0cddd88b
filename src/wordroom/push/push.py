"""The parts of notifications, put together."""

from collections.abc import Collection

from wordroom.agenda import Agenda
from wordroom.daily.tables import DailyTables
from wordroom.people.people import People
from wordroom.push.courier import Courier
from wordroom.push.lazy_sender import LazySender
from wordroom.push.notifier import Notifier
from wordroom.push.subscriptions import Subscriptions
from wordroom.push.tables import PushTables
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.store import Tables


class Push:
    def __init__(
        self,
        store: Tables,
        services: Services,
        registry: Registry,
        people: People,
        agenda: Agenda,
        extra_origins: Collection[str],
    ) -> None:
        tables, clock = PushTables(store), services.clock
        self._sender = LazySender(tables, clock)
        self.subscriptions = Subscriptions(tables, self._sender, extra_origins, clock)
        self.notifier = Notifier(tables, DailyTables(store), registry, agenda, clock)
        self.courier = Courier(tables, self._sender, extra_origins, registry, people, agenda, clock)
        services.after_step.append(self.notifier.after_step)

    async def close(self) -> None:
        await self.notifier.close()
        await self._sender.close()
