"""A room that is open on this node.

- It takes one move at a time, and tells nobody of a move until the store has it.
- Before it refuses a move it looks whether that move is already stored, and whether it is behind the log.
- Chores that are due come before any move, so a guess at the deadline finds its row forfeited.
"""

import asyncio

from msgspec import Struct
from msgspec.json import decode

from wordroom.games.game import Seat
from wordroom.refusal import Refusal, unavailable
from wordroom.rooms.runtime.assists import Assists
from wordroom.rooms.runtime.viewers import Viewers, Outbox, Viewer
from wordroom.rooms.runtime.bots import Bots, Decision
from wordroom.clock import LARGEST_DRIFT_MS, Alarm, Gap
from wordroom.protocol.frames import AckFrame, SignalFrame, encode
from wordroom.rooms.runtime.journal import Journal
from wordroom.protocol.moves import AnyMove, Hello, Signal
from wordroom.rooms.runtime.presence import Presence
from wordroom.rooms.model.rules import decide
from wordroom.rooms.model.rules.chat import signal_readers
from wordroom.rooms.model.rules.schedule import Scheduled, next_scheduled
from wordroom.rooms.runtime.services import Services, Tasks
from wordroom.rooms.model.state import RoomContext, Room
from wordroom.store import Behind, Repeated, Unavailable

RETRY_MS = 1000


class _RelayedSignal(Struct):
    frame: SignalFrame
    readers: tuple[Seat, ...] | None


def _who_is_welcome(room: Room) -> object:
    return room.players, room.locked, room.tv_key


class LiveRoom:
    def __init__(self, room_id: int, services: Services) -> None:
        self.id = room_id
        self.last_used = services.clock.monotonic()
        self._journal = Journal(services.store, room_id)
        self._services = services
        self._turn = asyncio.Lock()
        self._tasks = Tasks()
        self._audience = Viewers()
        self._presence = Presence(services.clock.now())
        self._gap = services.clock.last_gap()
        self._bots = Bots(self, services, self._tasks)
        self._assists = Assists(lambda: self.room, self._publish, services, self._tasks)
        self._chore: Scheduled | None = None
        self._alarm: tuple[int, Alarm] | None = None
        self._may_be_behind = False
        self._retry_at = 0
        self._counted = _who_is_welcome(self.room)

    @property
    def room(self) -> Room:
        return self._journal.room

    @property
    def online(self) -> frozenset[Seat]:
        return self._presence.online

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    @property
    def in_use(self) -> bool:
        return bool(self._audience.viewers) or self.busy

    async def open(self) -> None:
        async with self._turn:
            # Follow first and read second, so that nothing falls between the two.
            self._presence.elsewhere = await self._services.store.follow(self.id, self)
            await self._journal.load()
        if not self._presence.elsewhere:
            self._presence.interrupt(None)
        if self.room.changed_at > (now := self._services.clock.now()) + LARGEST_DRIFT_MS:
            self._presence.skip(Gap(now, now))  # the clock was set back while the room was closed
        self._attendance_changed()

    def close(self) -> None:
        self._services.store.unfollow(self.id)
        self._tasks.cancel()
        self._set_alarm(None)

    async def refresh(self) -> None:
        """Take in every move that any node has acknowledged."""
        if self._services.store.shared:
            async with self._turn:
                await self._catch_up()

    async def enter(self, hello: Hello, outbox: Outbox) -> Viewer:
        """Admit a socket and send it its first view."""
        await self.refresh()
        viewer = self._audience.admit(self.room, hello, outbox)
        self._attendance_changed()
        return viewer

    def exit(self, viewer: Viewer) -> None:
        self._audience.drop(viewer)
        self._attendance_changed()

    async def play(self, viewer: Viewer, move: AnyMove) -> None:
        """Make a move and acknowledge it, or raise its refusal."""
        seat = viewer.seat
        name = f"{seat}:{move.id}".encode() if seat else None
        seq = await self.commit(name, lambda room, context: decide(room, seat, move, viewer.device, context))
        viewer.outbox.send(encode(AckFrame(move.id, seq)))

    def signal(self, viewer: Viewer, signal: Signal) -> None:
        if viewer.seat is None or not self.room.is_signed_in(viewer.seat, viewer.device):
            return
        readers = signal_readers(self.room, viewer.seat, signal)
        if readers != ():
            frame = SignalFrame(viewer.seat, signal.kind, signal.text)
            self._audience.pass_on(encode(frame), readers)
            self._services.store.signal(self.id, encode(_RelayedSignal(frame, readers)))

    async def commit(self, move: bytes | None, decision: Decision) -> int:
        """Store what the decision makes of the room, once for each named move, and return its `seq`."""
        self.last_used = self._services.clock.monotonic()
        async with self._turn:
            try:
                return await self._commit(move, decision)
            except Unavailable:
                self._store_failed()
                raise unavailable() from None

    def notice_gap(self) -> None:
        """If the server has slept or its clock was set, plan afresh before any deadline is looked at."""
        gap = self._services.clock.last_gap()
        if gap and gap is not self._gap:
            self._gap = gap
            self._presence.skip(gap)
            self._plan()
            self._set_alarm(0)

    def log_may_have_grown(self) -> None:
        self._may_be_behind = True
        self._retry_at = 0  # another node has written, so the store works
        self._set_alarm(0)

    def online_elsewhere(self, seats: frozenset[str]) -> None:
        self._presence.elsewhere = seats
        self._attendance_changed()

    def signal_from_elsewhere(self, signal: bytes) -> None:
        relayed = decode(signal, type=_RelayedSignal)
        self._audience.pass_on(encode(relayed.frame), relayed.readers)

    async def _commit(self, move: bytes | None, decision: Decision) -> int:
        while True:
            context = await self._bring_up_to_date()
            try:
                await self._journal.append(move, decision(self.room, context), context.now)
            except Behind:
                await self._catch_up()
            except (Refusal, Repeated):
                # Caught up first, so that a move which another node stores meanwhile is found, not refused.
                if self._services.store.shared and await self._catch_up():
                    continue
                seq = await self._journal.find_move(move) if move else None
                if seq is None:
                    raise
                if seq > self.room.seq:
                    await self._catch_up()
                return seq
            else:
                self._retry_at = 0
                self._room_changed()
                return self.room.seq

    async def _bring_up_to_date(self) -> RoomContext:
        """Read what is unread and do what is due. Nothing is due at the moment that this returns."""
        services = self._services
        while True:
            if self._may_be_behind:
                await self._catch_up()
            context = RoomContext(services.clock.now(), self.online, services.rng, services.lexicon)
            self.notice_gap()
            chore = self._chore
            if chore is None or chore.due > context.now:
                self._presence.settle(None)
                return context
            try:
                await self._journal.append(None, chore.do(context), context.now)
            except Behind:
                await self._catch_up()
            else:
                self._presence.settle(chore)
                self._room_changed()

    async def _catch_up(self) -> bool:
        self._may_be_behind = False
        try:
            grew = await self._journal.catch_up()
        except Unavailable:
            self._store_failed()
            raise
        self._room_changed()
        return grew

    async def _wake(self) -> None:
        async with self._turn:
            clock = self._services.clock
            if (wait := self._retry_at - clock.monotonic()) > 0:
                self._set_alarm(clock.now() + wait)
                return
            try:
                await self._bring_up_to_date()
            except Unavailable:
                self._store_failed()
            else:
                self._plan()

    def _store_failed(self) -> None:
        """A write may have happened unseen, and nobody could move meanwhile, so the clocks will start again."""
        self._may_be_behind = True
        self._presence.interrupt(None)
        self._retry_at = self._services.clock.monotonic() + RETRY_MS
        self._set_alarm(self._services.clock.now() + RETRY_MS)

    def _room_changed(self) -> None:
        room = self.room
        # Most moves change nobody's seat, and are spared the count.
        if (welcome := _who_is_welcome(room)) != self._counted:
            self._counted = welcome
            self._audience.evict_unwelcome(room, self.online, self._services.clock.now())
            self._count_attendance()
        self._publish()
        self._plan()
        self._bots.wake()

    def _attendance_changed(self) -> None:
        self._count_attendance()
        self._room_changed()

    def _count_attendance(self) -> None:
        self.last_used = self._services.clock.monotonic()
        if (seats := self._audience.seats) != self._presence.here:
            self._presence.here = seats
            self._services.store.announce(self.id, seats)
        self.notice_gap()
        self._presence.recount(self.room, self._services.clock.now())

    def _publish(self, only: Seat | None = None) -> None:
        self._audience.publish(self.room, self.online, self._services.clock.now(), self._assists.for_seat, only)

    def _plan(self) -> None:
        self._chore = next_scheduled(self.room, self._presence.attendance)
        if not self._may_be_behind:
            self._set_alarm(self._chore.due if self._chore else None)

    def _set_alarm(self, due: int | None) -> None:
        if self._alarm and self._alarm[0] == due:
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None if due is None else (due, self._services.clock.call_at(due, self._ring))

    def _ring(self) -> None:
        self._alarm = None
        self._tasks.start(self._wake())
