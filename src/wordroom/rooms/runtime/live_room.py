"""A room that is open on this node. `commit` is the way of every move.

- It takes one move at a time, and tells nobody of a move until the store has it.
- Before it refuses a move it looks whether that move is already stored, and whether it is behind the log.
- What is due comes before any move, so a guess at the deadline finds its row forfeited.
- It starts no work of its own. It calls `on_change`, and its `Scheduler` does the rest.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.json import decode

from wordroom.clock import LARGEST_DRIFT_MS, Gap
from wordroom.games.game import Seat
from wordroom.games.registry import Assist
from wordroom.protocol.frames import AckFrame, SignalFrame, encode
from wordroom.protocol.moves import AnyMove, ChangeSettings, Hello, Signal, Start
from wordroom.protocol.refusals import ServerReason
from wordroom.refusal import Refusal
from wordroom.rooms.model.entry import carry_out
from wordroom.rooms.model.events import Configured, Played, RoomEvent, SettingsChanged
from wordroom.rooms.model.rules import decide
from wordroom.rooms.model.rules.chat import signal_readers
from wordroom.rooms.model.rules.order import imposed_family
from wordroom.rooms.model.rules.schedule import AT_ONCE, Scheduled, next_scheduled
from wordroom.rooms.model.state import Room, RoomContext
from wordroom.rooms.runtime.assists import Assists
from wordroom.rooms.runtime.dealing import deal_ahead
from wordroom.rooms.runtime.journal import Journal
from wordroom.rooms.runtime.presence import Presence
from wordroom.rooms.runtime.services import Services, Step
from wordroom.rooms.runtime.viewers import Outbox, Viewer, Viewers
from wordroom.store import Behind, Repeated, Unavailable

RETRY_MS = 1000
_ONLY_PLAY = frozenset({Played})
_TURN_FAMILY = Scheduled(AT_ONCE, imposed_family)

Decision = Callable[[Room, RoomContext], list[RoomEvent]]


class _RelayedSignal(Struct):
    frame: SignalFrame
    readers: tuple[Seat, ...] | None


def nobody_is_watching() -> None:
    pass


def _repeats_the_set_up(before: Room, after: Room, events: list[RoomEvent]) -> bool:
    """A program may wait for a view after `configure` or `settings`, not knowing that it changed nothing."""
    is_set_up = any(isinstance(event, Configured | SettingsChanged) for event in events)
    return is_set_up and (before.game, before.options, before.settings) == (after.game, after.options, after.settings)


class LiveRoom:
    def __init__(self, room_id: int, services: Services) -> None:
        self.id = room_id
        self.last_used = services.clock.monotonic()
        self.on_change: Callable[[], None] = nobody_is_watching
        self._services = services
        self._clock = services.clock
        self._journal = Journal(services.logs, room_id)
        self._viewers = Viewers()
        self._assists = Assists()
        self._presence = Presence(self._clock.now())
        self._lock = asyncio.Lock()
        self._deleted = False
        self._scheduled: Scheduled | None = None
        self._gap = self._clock.last_gap()
        self._read_log_at: int | None = None  # by the monotonic clock; None while nothing may be unread

    @property
    def room(self) -> Room:
        return self._journal.room

    @property
    def online(self) -> frozenset[Seat]:
        return self._presence.online

    @property
    def looking(self) -> frozenset[Seat]:
        """Those who have the room on a screen, through any node. A hidden tab is online, and is not looking."""
        return self._presence.looking

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def in_use(self) -> bool:
        return bool(self._viewers.viewers) or self.busy

    # Moves

    async def play(self, viewer: Viewer, move: AnyMove) -> None:
        """Make a move and acknowledge it, or raise its refusal."""
        seat = viewer.seat
        name = f"{seat}:{move.id}".encode() if seat else None
        if self._services.family and isinstance(move, ChangeSettings) and move.settings.get("family") is False:
            raise ServerReason.FAMILY_ONLY()
        dealt = None
        if seat and isinstance(move, Start) and self.room.rules.deal is None:
            dealt = await deal_ahead(self.room, seat, move, self._services.workers, self._services.rng.getrandbits(128))

        def decision(room: Room, context: RoomContext) -> list[RoomEvent]:
            return decide(room, seat, move, viewer.device, context._replace(dealt=dealt) if dealt else context)

        seq = await self.commit(name, decision)
        if viewer.view is None:  # however far behind it is, an ack follows the view that shows the move
            self._send_whole_view(viewer)
        viewer.outbox.send(encode(AckFrame(move.id, seq)))

    async def commit(self, name: bytes | None, decision: Decision) -> int:
        """Store what the decision makes of the room, once for each name, and return its `seq`."""
        self.last_used = self._clock.monotonic()
        async with self._lock:
            try:
                while True:
                    context = await self._bring_up_to_date()
                    try:
                        return await self._step(name, decision, context)
                    except Behind:
                        await self._catch_up()
                    except (Refusal, Repeated):
                        # Catch up first, so that a move which another node has just stored is found, not refused.
                        if self._services.bus.shared and await self._catch_up():
                            continue
                        if seq := await self._find_stored(name):
                            return seq
                        raise
            except Unavailable:
                self._store_failed()
                raise ServerReason.DATABASE_DOWN() from None

    async def _step(self, name: bytes | None, decision: Decision, context: RoomContext) -> int:
        """Decide, apply, store, publish."""
        before = self.room
        room, events = carry_out(before, decision(before, context), context)
        await self._journal.append(name, events, room)
        only_play = _ONLY_PLAY.issuperset(map(type, events))
        if not only_play and _repeats_the_set_up(before, room, events):
            self._viewers.forget_views()
        self._publish(only_play=only_play)
        for listener in self._services.after_step:
            listener(Step(self.id, before, room, events, self.looking))
        return room.seq

    async def _find_stored(self, name: bytes | None) -> int | None:
        seq = await self._journal.find_move(name) if name else None
        if seq and seq > self.room.seq:
            await self._catch_up()
        return seq

    def _publish(self, *, only_play: bool = False) -> None:
        """Tell the viewers and the scheduler that the room, or who is in it, has changed."""
        if not only_play:  # most moves change nothing but the game
            self._viewers.forget_shared_view()
            self._viewers.evict_unwelcome(self.room, self.online, self._clock.now())
            self._count_attendance()
        publish = self._viewers.publish_play if only_play else self._viewers.publish
        self._wait_for(publish(self.room, self.online, self._clock.now(), self._assists))
        self._plan()

    def _wait_for(self, behind: list[Viewer]) -> None:
        for viewer in behind:
            viewer.outbox.when_caught_up(partial(self._send_whole_view, viewer))

    def _send_whole_view(self, viewer: Viewer) -> None:
        self._viewers.catch_up(viewer, self.room, self.online, self._clock.now(), self._assists)

    # Time

    @property
    def due_at(self) -> int | None:
        """When `do_what_is_due` will next have something to do."""
        if self._read_log_at is not None:
            return self._clock.now() + self._read_log_at - self._clock.monotonic()
        return self._scheduled.due if self._scheduled else None

    async def do_what_is_due(self) -> None:
        async with self._lock:
            try:
                await self._bring_up_to_date()
            except Unavailable:
                self._store_failed()
        self._plan()

    def notice_gap(self) -> None:
        """If the server has slept or its clock was set, plan afresh before any deadline is looked at."""
        gap = self._clock.last_gap()
        if gap and gap is not self._gap:
            self._gap = gap
            self._presence.skip(gap)
            self._plan()

    async def _bring_up_to_date(self) -> RoomContext:
        """Read what is unread and do what is due. Nothing is due at the moment that this returns."""
        while True:
            if self._read_log_at is not None:
                await self._catch_up()
            language = self._services.language(self.room.language)
            context = RoomContext(self._clock.now(), self.online, self._services.rng, language)
            self.notice_gap()
            scheduled = self._scheduled
            if scheduled is None or scheduled.due > context.now:
                self._presence.note_done(None)
                return context
            try:
                await self._step(None, scheduled.decide, context)
            except Behind:
                await self._catch_up()
            else:
                self._presence.note_done(scheduled)
                self._plan()

    def _plan(self) -> None:
        must_turn_family = self._services.family and not self.room.settings.family
        self._scheduled = _TURN_FAMILY if must_turn_family else next_scheduled(self.room, self._presence.attendance)
        self.on_change()

    # The log

    async def open(self) -> None:
        async with self._lock:
            # Follow first and read second, so that nothing falls between the two.
            self._presence.elsewhere = await self._services.bus.follow(self.id, self)
            await self._journal.load()
        if not self._presence.elsewhere:
            self._presence.interrupt(None)
        if self.room.changed_at > (now := self._clock.now()) + LARGEST_DRIFT_MS:
            self._presence.skip(Gap(now, now))  # the clock was set back while the room was closed
        self._publish()
        if self._scheduled is _TURN_FAMILY:  # before anyone is sent a view
            await self.do_what_is_due()

    def close(self) -> None:
        self._services.bus.unfollow(self.id)

    def turn_everyone_out(self) -> None:
        """The room is no longer in the database."""
        self._deleted = True
        self._viewers.evict_all(ServerReason.ROOM_DELETED())

    async def refresh(self) -> None:
        """Take in every move that any node has acknowledged."""
        if self._services.bus.shared:
            async with self._lock:
                await self._catch_up()

    def log_may_have_grown(self) -> None:
        self._read_log_at = self._clock.monotonic()
        self.on_change()

    async def _catch_up(self) -> bool:
        self._read_log_at = None
        try:
            grew = await self._journal.catch_up()
        except Unavailable:
            self._store_failed()
            raise
        self._publish()
        return grew

    def _store_failed(self) -> None:
        """A write may have happened unseen, and nobody can move until the store is back."""
        self._read_log_at = self._clock.monotonic() + RETRY_MS
        self._presence.interrupt(None)
        self.on_change()

    # Viewers

    async def enter(self, hello: Hello, outbox: Outbox) -> Viewer:
        """Admit a socket and send it its first view."""
        await self.refresh()
        if self._deleted:
            raise ServerReason.ROOM_DELETED()
        viewer = self._viewers.admit(self.room, hello, outbox)
        self._publish()
        return viewer

    def exit(self, viewer: Viewer) -> None:
        self._viewers.drop(viewer)
        self._publish()

    def set_hidden(self, viewer: Viewer, hidden: bool) -> None:
        if viewer.hidden != hidden:
            viewer.hidden = hidden
            self._count_attendance()

    def online_elsewhere(self, seats: frozenset[str]) -> None:
        self._presence.elsewhere = seats
        self._publish()

    def signal(self, viewer: Viewer, signal: Signal) -> None:
        if viewer.seat is None or not self.room.is_signed_in(viewer.seat, viewer.device):
            return
        readers = signal_readers(self.room, viewer.seat, signal)
        if readers != ():
            frame = SignalFrame(viewer.seat, signal.kind, signal.text)
            self._viewers.pass_on(encode(frame), readers)
            self._services.bus.signal(self.id, encode(_RelayedSignal(frame, readers)))

    def signal_from_elsewhere(self, signal: bytes) -> None:
        relayed = decode(signal, type=_RelayedSignal)
        self._viewers.pass_on(encode(relayed.frame), relayed.readers)

    def seats_lacking_assists(self) -> list[Seat]:
        return self._assists.lacking(self.room, self._presence.here)

    def show_assist(self, position: Room, seat: Seat, assist: Assist) -> None:
        self._assists.keep(position, seat, assist)
        sharing = self._assists.sharing(self.room, seat)
        self._wait_for(self._viewers.publish(self.room, self.online, self._clock.now(), self._assists, sharing))

    def _count_attendance(self) -> None:
        self.last_used = self._clock.monotonic()
        if self._presence.note_here(self._viewers.seats, self._viewers.looking):
            self._services.bus.announce(self.id, self._presence.announced)
        self.notice_gap()
        self._presence.recount(self.room, self._clock.now())
