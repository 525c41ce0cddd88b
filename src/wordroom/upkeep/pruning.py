"""Deleting what is old, a little at a time, so that no move waits long behind it."""

from wordroom.clock import Clock
from wordroom.people.tables import ending_keys
from wordroom.rooms.runtime.registry import VISIT_EVERY_MS, Registry
from wordroom.store import Statement, Store
from wordroom.upkeep.deleting import dropping_games, dropping_work, places
from wordroom.upkeep.orders import CannotDo, Prune, Pruned

_AT_A_TIME = 50
_LAST_MOVE = "(SELECT at FROM wordroom.entries WHERE room = rooms.id ORDER BY seq DESC LIMIT 1)"
_IS_IDLE = f"visited < $1 AND {_LAST_MOVE} < $1"
_IDLE_ROOMS = f"FROM wordroom.rooms WHERE {_IS_IDLE}"
_OLD_GAMES = "FROM wordroom.records WHERE finished < $1"
_IDLE_PEOPLE = "FROM wordroom.people WHERE created < $1" + "".join(
    f""" AND NOT EXISTS (SELECT 1 FROM wordroom.{table} AS own JOIN wordroom.rooms ON rooms.id = own.room
        WHERE person = people.id AND NOT ({_IS_IDLE}))"""
    for table in ("person_seats", "daily_plays")
)


class Pruner:
    def __init__(self, store: Store, registry: Registry, clock: Clock) -> None:
        self._store = store
        self._registry = registry
        self._clock = clock

    async def prune(self, order: Prune) -> Pruned:
        store, before = self._store, order.before
        await self._spare_open_rooms(before)
        if not order.confirmed:
            people = await self._count(_IDLE_PEOPLE, before) if order.people else 0
            return Pruned(await self._count(_IDLE_ROOMS, before), await self._count(_OLD_GAMES, before), people)
        pruned, last_room, last_person = Pruned(0, 0, 0), 0, ""
        while rows := await self._next(f"id {_IDLE_ROOMS} AND id > $2 ORDER BY id", before, last_room):
            rooms = list(map(int, rows))
            await store.remove(rooms, [*dropping_work(rooms), _dropping_unowned_results(rooms)])
            pruned.rooms, last_room = pruned.rooms + len(rooms), rooms[-1]
        while games := await self._next(f"game_id {_OLD_GAMES}", before):
            await store.transact(dropping_games(games))
            pruned.games += len(games)
        idle_people = f"id {_IDLE_PEOPLE} AND id > $2 ORDER BY id"
        while order.people and (rows := await self._next(idle_people, before, last_person)):
            await store.transact(_dropping_people(rows))
            pruned.people, last_person = pruned.people + len(rows), rows[-1]
        return pruned

    async def _spare_open_rooms(self, before: int) -> None:
        now = self._clock.now()
        if not self._store.shared:
            await self._store.visit(await self._registry.open_ids(), now)
        # Nodes visit their open rooms every hour, so only a room left for longer than that is surely open nowhere.
        elif before > now - 2 * VISIT_EVERY_MS and await self._count_nodes() > 1:
            raise CannotDo("While servers are running, prune only what is over two hours old, or stop them first.")

    async def _count_nodes(self) -> int:
        """This process is one of them."""
        return len(await self._store.select("SELECT id FROM wordroom.live_nodes"))

    async def _count(self, rows: str, before: int) -> int:
        return int((await self._store.select(f"SELECT count(*) {rows}", before))[0][0])

    async def _next(self, query: str, *arguments: object) -> list[str]:
        return [str(key) for (key,) in await self._store.select(f"SELECT {query} LIMIT {_AT_A_TIME}", *arguments)]


def _dropping_unowned_results(rooms: list[int]) -> Statement:
    """A person's results outlive their rooms, so that a streak does."""
    these = f"room IN ({places(rooms)})"
    statement = f"""DELETE FROM wordroom.results WHERE {these}
        AND room NOT IN (SELECT room FROM wordroom.daily_plays WHERE {these})
        AND (room, seat) NOT IN (SELECT room, seat FROM wordroom.person_seats WHERE {these})"""
    return statement, tuple(rooms)


def _dropping_people(people: list[str]) -> list[Statement]:
    """Their rooms and games have gone already, and with those every name and line of theirs."""
    these = f"person IN ({places(people)})"
    statements = [
        f"DELETE FROM wordroom.results WHERE room IN (SELECT room FROM wordroom.daily_plays WHERE {these})",
        f"""DELETE FROM wordroom.results
            WHERE (room, seat) IN (SELECT room, seat FROM wordroom.person_seats WHERE {these})""",
        f"DELETE FROM wordroom.daily_plays WHERE {these}",
        f"DELETE FROM wordroom.person_seats WHERE {these}",
        *ending_keys(these),
        f"DELETE FROM wordroom.people WHERE id IN ({places(people)})",
    ]
    return [(statement, tuple(people)) for statement in statements]
