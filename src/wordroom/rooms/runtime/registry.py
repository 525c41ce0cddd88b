"""The rooms that are open on this node: founding them, opening them by name, and letting idle ones go."""

import asyncio
import hashlib
from contextlib import suppress

from wordroom.clock import LOOK_EVERY_MS
from wordroom.languages import DEFAULT_LANGUAGE
from wordroom.protocol.room_bodies import NewRoom, SeatGranted
from wordroom.refusal import Refusal
from wordroom.rooms.model.credentials import new_token
from wordroom.rooms.model.fold import UNFOUNDED
from wordroom.rooms.model.names import fresh_room_names, name_key, player_name, room_name, room_names_like
from wordroom.rooms.model.pace import name_kept_until
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules import seating
from wordroom.rooms.model.state import Room, RoomContext
from wordroom.rooms.runtime.journal import Journal, first_entry
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.requests import RoomRequests, granted_before
from wordroom.rooms.runtime.scheduler import Scheduler
from wordroom.rooms.runtime.services import Services, log
from wordroom.store import RoomNameTaken, Unavailable
from wordroom.tasks import Tasks

NAME_KEPT_MS = 7 * 24 * 3_600_000
IDLE_MS = 120_000
SWEEP_EVERY_MS = 30_000
VISIT_EVERY_MS = 3_600_000


class Registry:
    """Its methods, and those of what it returns, raise `Refusal` or the store's `Unavailable`."""

    def __init__(self, services: Services, *, plays: bool = True) -> None:
        """Unless it `plays`, its rooms do nothing unasked: a command opens one only to write to its log."""
        self._services = services
        self._plays = plays
        self._rooms: dict[str, LiveRoom] = {}
        self._schedulers: dict[str, Scheduler] = {}
        self._opening: dict[str, asyncio.Task[LiveRoom]] = {}
        self._tasks = Tasks()
        self._tasks.start(self._sweep())
        self._gap = services.clock.last_gap()
        self._look_for_gap()

    def __len__(self) -> int:
        return len(self._rooms)

    def close(self) -> None:
        self._tasks.cancel()
        self._next_look.cancel()
        for key in list(self._rooms):
            self._let_go(key)

    async def room(self, name: str) -> LiveRoom:
        key = name_key(name)
        if live := self._rooms.get(key):
            live.last_used = self._services.clock.monotonic()
            return live
        if key not in self._opening:
            self._opening[key] = asyncio.create_task(self._open(key))
            self._opening[key].add_done_callback(lambda _task: self._opening.pop(key))
        return await asyncio.shield(self._opening[key])

    async def peek(self, key: str | None, room_id: int) -> Room:
        """A room as it stands, without opening it or counting as a visit."""
        if (live := self._rooms.get(key or "")) and live.id == room_id:
            await live.refresh()
            return live.room
        return await Journal(self._services.logs, room_id).load()

    async def open_ids(self) -> list[int]:
        """With those that were still being opened."""
        if self._opening:
            await asyncio.wait(self._opening.values())
        return [live.id for live in self._rooms.values()]

    def drop_deleted(self, deleted: set[int]) -> None:
        for key in [key for key, live in self._rooms.items() if live.id in deleted]:
            self._rooms[key].turn_everyone_out()
            self._let_go(key)

    async def requests(self, name: str) -> RoomRequests:
        return RoomRequests(await self.room(name), self._services)

    async def create(self, request: NewRoom, idempotency_key: str | None) -> SeatGranted:
        founder = player_name(request.name)
        chosen = room_name(request.room) if request.room and request.room.strip() else None
        fingerprint = _fingerprint(request, idempotency_key)
        language = str((request.settings or {}).get("language"))  # checked with the other settings
        for name in [chosen] if chosen else fresh_room_names(self._services.rng, language):
            if granted := await self._created_before(fingerprint, founder, idempotency_key):
                return granted
            with suppress(RoomNameTaken):
                return await self._found(name, request, idempotency_key, fingerprint)
        # The name may have been taken by this very request, sent twice at once.
        if granted := await self._created_before(fingerprint, founder, idempotency_key):
            return granted
        raise await self._name_taken(chosen)

    async def _found(self, name: str, request: NewRoom, key: str | None, fingerprint: bytes | None) -> SeatGranted:
        services = self._services
        context = RoomContext(services.clock.now(), frozenset(), services.rng, services.language(DEFAULT_LANGUAGE))
        token, credential = new_token(context.rng, context.now, key)
        events = seating.found(name, request, credential, context)
        first = first_entry(events, context.now)
        if await self._is_kept_by_a_game(name_key(name)):
            raise RoomNameTaken
        await services.directory.create_room(name_key(name), first, fingerprint, context.now - NAME_KEPT_MS)
        if name_key(name) in self._rooms:
            self._let_go(name_key(name))
        log.info("Room %r was created for %s", name, request.game)
        return SeatGranted(name, UNFOUNDED.next_seat, token)

    async def _is_kept_by_a_game(self, key: str) -> bool:
        holder = await self._services.directory.find_room(key)
        return holder is not None and name_kept_until(await self.peek(key, holder)) > self._services.clock.now()

    async def _created_before(self, fingerprint: bytes | None, founder: str, key: str | None) -> SeatGranted | None:
        room_id = await self._services.directory.find_requested_room(fingerprint) if fingerprint else None
        if room_id is None:
            return None
        return granted_before(
            await Journal(self._services.logs, room_id).load(), founder, key, self._services.clock.now()
        )

    async def _name_taken(self, chosen: str | None) -> Refusal:
        for name in room_names_like(chosen, self._services.rng) if chosen else ():
            if await self._services.directory.find_room(name_key(name)) is None:
                return RoomReason.ROOM_NAME_TAKEN(name=str(chosen), suggestion=name)
        return RoomReason.NO_FREE_NAME()

    async def _open(self, key: str) -> LiveRoom:
        directory = self._services.directory
        room_id = await directory.find_room(key) if key.isprintable() else None
        if room_id is None:
            raise RoomReason.NO_SUCH_ROOM()
        with suppress(Unavailable):  # a full disk should not keep people from looking
            await directory.visit([room_id], self._services.clock.now())
        if await directory.find_room(key) != room_id:  # its name was reclaimed just before the visit
            return await self._open(key)
        live = LiveRoom(room_id, self._services)
        try:
            await live.open()
        except BaseException:
            live.close()
            raise
        self._rooms[key] = live
        if self._plays:
            self._schedulers[key] = Scheduler(live, self._services)
        return live

    def _let_go(self, key: str) -> None:
        if scheduler := self._schedulers.pop(key, None):
            scheduler.stop()
        self._rooms.pop(key).close()

    def _look_for_gap(self) -> None:
        clock = self._services.clock
        self._next_look = clock.call_later(LOOK_EVERY_MS, self._look_for_gap)
        if (gap := clock.last_gap()) is not self._gap:
            self._gap = gap
            log.warning("The server slept, or its clock was set. No game loses time by it")
            for live in self._rooms.values():
                live.notice_gap()

    async def _sweep(self) -> None:
        clock = self._services.clock
        all_visited = clock.monotonic()
        visited: set[int] = set()
        while True:
            await clock.sleep(SWEEP_EVERY_MS)
            now = clock.monotonic()
            for key in [
                key for key, live in self._rooms.items() if not live.in_use and now - live.last_used >= IDLE_MS
            ]:
                visited.add(self._rooms[key].id)
                self._let_go(key)
            if now - all_visited >= VISIT_EVERY_MS:
                visited.update(live.id for live in self._rooms.values())
                all_visited = now
            if visited:
                with suppress(Unavailable):
                    await self._services.directory.visit(list(visited), clock.now())
                    visited.clear()


def _fingerprint(request: NewRoom, idempotency_key: str | None) -> bytes | None:
    if idempotency_key is None:
        return None
    return hashlib.sha256(repr((idempotency_key, request.name, request.room, request.game)).encode()).digest()
