"""The sockets that are open on a room at this node, and what each has been sent."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.protocol.frames import HistoryFrame, encode, encode_patch_frame, encode_view_frame
from wordroom.protocol.moves import Hello
from wordroom.protocol.patches import Patcher
from wordroom.protocol.views import OwnView, PastGame, SharedView
from wordroom.refusal import Refusal
from wordroom.rooms.model.credentials import digest_of, same_code
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.state import Room
from wordroom.rooms.model.view import own_view, shared_view
from wordroom.rooms.runtime.assists import Assists

MOST_WATCHERS = 100
MOST_SOCKETS_FOR_A_SEAT = 8


class Outbox(Protocol):
    """The way to one socket. No call blocks or raises, and frames keep their order."""

    behind: bool  # its client has much still to read

    def send(self, frame: bytes, /) -> None: ...

    def when_caught_up(self, callback: Callable[[], object]) -> None: ...

    def close(self, reason: Refusal) -> None:
        """Send the reason as an error frame, and then close."""


@dataclass(slots=True, eq=False)
class Viewer:
    outbox: Outbox
    seat: Seat | None
    device: str | None  # the digest of its token
    tv_key: str | None
    patches: bool
    hidden: bool = False  # its tab is in the background, or its screen is off
    view: tuple[SharedView, OwnView] | None = None  # as last sent; None if it is owed a whole one
    line: int = 0
    past_games: tuple[PastGame, ...] = ()


class Viewers:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self._shared: SharedView | None = None
        self._encoded_shared: bytes | None = None

    @property
    def seats(self) -> frozenset[Seat]:
        return frozenset(viewer.seat for viewer in self.viewers if viewer.seat)

    @property
    def looking(self) -> frozenset[Seat]:
        return frozenset(viewer.seat for viewer in self.viewers if viewer.seat and not viewer.hidden)

    def admit(self, room: Room, hello: Hello, outbox: Outbox) -> Viewer:
        seat = None if hello.token is None else room.seat_of(hello.token)
        if hello.token is not None and seat is None:
            raise RoomReason.SEAT_LOST()
        viewer = Viewer(outbox, seat, digest_of(hello.token) if hello.token else None, hello.tv_key, hello.patches)
        if reason := _why_unwelcome(room, viewer):
            raise reason
        alike = [other for other in self.viewers if other.seat == seat]
        if seat is None and len(alike) >= MOST_WATCHERS:
            raise RoomReason.TOO_MANY_WATCHERS(most=MOST_WATCHERS)
        if seat is not None and len(alike) >= MOST_SOCKETS_FOR_A_SEAT:
            # The oldest is the likeliest to be a sleeping phone's dead socket.
            self._evict(alike[0], RoomReason.TOO_MANY_TABS())
        self.viewers.append(viewer)
        return viewer

    def drop(self, viewer: Viewer) -> None:
        if viewer in self.viewers:
            self.viewers.remove(viewer)

    def evict_unwelcome(self, room: Room, online: frozenset[Seat], now: int) -> None:
        """Close the sockets of those who have lost their seat or been locked out."""
        unwelcome = [(viewer, reason) for viewer in self.viewers if (reason := _why_unwelcome(room, viewer))]
        for viewer, reason in unwelcome:
            if viewer.seat:
                shared, own = encode(shared_view(room, online)), encode(own_view(room, None, online, None))
                viewer.outbox.send(encode_view_frame(room.seq, now, shared, own))
            self._evict(viewer, reason)

    def evict_all(self, reason: Refusal) -> None:
        for viewer in list(self.viewers):
            self._evict(viewer, reason)

    def forget_shared_view(self) -> None:
        self._shared = self._encoded_shared = None

    def forget_views(self) -> None:
        """Everyone is next sent a whole view, whether or not it has changed."""
        for viewer in self.viewers:
            viewer.view = None

    def publish(
        self, room: Room, online: frozenset[Seat], now: int, assists: Assists, only: set[Seat] | None = None
    ) -> list[Viewer]:
        """Send each viewer, or only those of these seats, whatever is new to it. Return those too far behind."""
        viewers = [viewer for viewer in self.viewers if viewer.seat in only] if only else self.viewers
        if not viewers:
            return []
        shared = self._shared = self._shared or shared_view(room, online)
        patcher, shown, last_line, behind = Patcher(), assists.of_seats(room), room.last_line, []
        views: dict[Seat | None, OwnView] = {}
        for viewer in viewers:
            seat, last = viewer.seat, viewer.view
            if (own := views.get(seat)) is None:
                own = views[seat] = own_view(room, seat, online, shown.get(seat))
            viewer.view = shared, own
            if viewer.patches and viewer.outbox.behind:
                viewer.view = None
                behind.append(viewer)
            elif viewer.patches and last:
                ops = _own_changes(patcher, last[1], own)
                if last[0] is not shared:
                    ops += patcher.between(last[0], shared)
                if ops:
                    viewer.outbox.send(encode_patch_frame(room.seq, now, ops))
            elif viewer.view != last:
                self._send_whole(viewer, room.seq, now, shared, own)
            if viewer.line != last_line:
                _send_lines(room, viewer)
            if seat and viewer.past_games is not room.past_games:
                viewer.past_games = room.past_games
                viewer.outbox.send(encode(HistoryFrame(room.past_games)))
        return behind

    def publish_play(self, room: Room, online: frozenset[Seat], now: int, assists: Assists) -> list[Viewer]:
        """As `publish`, after a move in the game. Most of those change two fields of a view, and alike for everyone."""
        match, view_of = room.match, room.rules.view
        if match is None or match.seen or assists.of_seats(room) or not all(map(self._is_up_to_date, self.viewers)):
            return self.publish(room, online, now, assists)
        patcher, waiting, state, players = Patcher(), match.waits, match.state, match.players
        last_ops = frame = b""
        for viewer in self.viewers:
            assert viewer.view
            shared, own = viewer.view
            play = view_of(state, viewer.seat if viewer.seat in players else None)
            viewer.view = shared, replace(own, waiting=waiting, play=play)
            if ops := patcher.between(own.waiting, waiting, b"/waiting") + patcher.between(own.play, play, b"/play"):
                if ops != last_ops:
                    last_ops, frame = ops, encode_patch_frame(room.seq, now, ops)
                viewer.outbox.send(frame)
        return []

    def catch_up(self, viewer: Viewer, room: Room, online: frozenset[Seat], now: int, assists: Assists) -> None:
        """Send a whole view to a viewer that was passed over."""
        if viewer.view is None and viewer in self.viewers:
            seat = viewer.seat
            shared = self._shared = self._shared or shared_view(room, online)
            own = own_view(room, seat, online, assists.of_seats(room).get(seat))
            viewer.view = shared, own
            self._send_whole(viewer, room.seq, now, shared, own)

    def pass_on(self, frame: bytes, readers: tuple[Seat, ...] | None) -> None:
        for viewer in self.viewers:
            if readers is None or viewer.seat in readers:
                viewer.outbox.send(frame)

    def _is_up_to_date(self, viewer: Viewer) -> bool:
        """Whether it takes patches, and has a view that shows no assist."""
        view = viewer.view
        return bool(viewer.patches and view and not view[1].assist and not viewer.outbox.behind)

    def _send_whole(self, viewer: Viewer, seq: int, now: int, shared: SharedView, own: OwnView) -> None:
        self._encoded_shared = self._encoded_shared or encode(shared)
        viewer.outbox.send(encode_view_frame(seq, now, self._encoded_shared, encode(own)))

    def _evict(self, viewer: Viewer, reason: Refusal) -> None:
        self.drop(viewer)
        # Not at once: the ack of a `leave` has still to go out.
        asyncio.get_running_loop().call_soon(viewer.outbox.close, reason)


def _own_changes(patcher: Patcher, old: OwnView, new: OwnView) -> bytes:
    """As `patcher.between(old, new)`, but quicker for going straight to the two fields that moves change."""
    waiting, play = new.waiting, new.play
    ops = patcher.between(old.waiting, waiting, b"/waiting") + patcher.between(old.play, play, b"/play")
    rest = replace(old, waiting=waiting, play=play)
    return ops if rest == new else ops + patcher.between(rest, new)


def _why_unwelcome(room: Room, viewer: Viewer) -> Refusal | None:
    if viewer.seat is not None:
        if room.is_signed_in(viewer.seat, viewer.device):
            return None
        return RoomReason.SIGNED_OUT() if room.is_person(viewer.seat) else RoomReason.SEAT_LOST()
    if room.daily:
        return RoomReason.DAILY_ONLY()
    if not room.locked or same_code(viewer.tv_key or "", room.tv_key):
        return None
    return RoomReason.OLD_TV_LINK() if viewer.tv_key else RoomReason.LOCKED_OUT()


def _send_lines(room: Room, viewer: Viewer) -> None:
    for line in room.lines:
        if line.frame.line > viewer.line and (line.readers is None or viewer.seat in line.readers):
            viewer.outbox.send(encode(line.frame.worded()))
    viewer.line = room.last_line
