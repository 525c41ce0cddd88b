"""A room's WebSocket: a hello, and then moves, pings and signals, each answered in turn."""

import asyncio
from contextlib import suppress
from itertools import count

from msgspec import Struct
from msgspec.json import Decoder
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from wordroom.games.registry import GAMES, GameName
from wordroom.protocol.frames import PongFrame, encode
from wordroom.protocol.moves import Chat, ClientFrame, Hello, Ping, RoomMove, Signal
from wordroom.protocol.refusals import ServerReason
from wordroom.refusal import Refusal
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.viewers import Viewer
from wordroom.server.limits import HELLO_WITHIN_MS, LARGEST_FRAME, LONGEST_MOVE_ID, address_of
from wordroom.server.monitor import Play, log
from wordroom.server.node import Node
from wordroom.server.origin import check_origin
from wordroom.server.parsing import parse
from wordroom.server.responses import refusal_for
from wordroom.server.websocket import WebSocket


class _Envelope(Struct):
    """What can still be read of a frame that is otherwise malformed."""

    id: object = None
    type: object = None


_FRAME_IN: dict[GameName, Decoder[ClientFrame]] = {
    name: Decoder(Hello | Ping | Signal | RoomMove | game.types.move) for name, game in GAMES.items()
}
_ENVELOPE = Decoder(_Envelope)
_NUMBERS = count()


class RoomSockets:
    """The ASGI app that takes each socket over. It returns at once, so that nothing of the request is kept."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._open: dict[WebSocket, asyncio.Task[None]] = {}

    async def __call__(self, scope: Scope, _receive: Receive, _send: Send) -> None:
        if not (socket := WebSocket.accept(scope)):
            return
        node, request = self._node, HTTPConnection(scope)
        conversation = _RoomSocket(node, socket, address_of(request))
        try:
            node.limits.sockets.spend(conversation.address)
            check_origin(request.headers, node.settings.public_url)
        except Refusal as refusal:
            conversation.turn_away(refusal)
            socket.say_goodbye()
        else:
            self._open[socket] = asyncio.create_task(self._converse(socket, conversation, request.path_params["room"]))

    async def drain(self, seconds: float) -> None:
        """Close every socket, once the move that it is making has been answered."""
        for socket in self._open:
            socket.finish()
        if self._open:
            await asyncio.wait(self._open.values(), timeout=seconds)
        for task in self._open.values():
            task.cancel()

    async def _converse(self, socket: WebSocket, conversation: "_RoomSocket", room: str) -> None:
        try:
            await conversation.run(room)
        finally:
            del self._open[socket]
            socket.say_goodbye()


class _RoomSocket:
    def __init__(self, node: Node, socket: WebSocket, address: str) -> None:
        self.address = address
        self._node = node
        self._socket = socket
        self._number = next(_NUMBERS)

    async def run(self, room: str) -> None:
        node = self._node
        try:
            node.barred.let_in(self._socket, self.address)
            with node.limits.open_sockets.held_by(self.address):
                if hello := await self._hello():
                    await self._serve(await node.registry.room(room), hello)
        except Exception as fault:
            self.turn_away(refusal_for(fault, "A socket"))
        finally:
            node.barred.let_out(self._socket)

    def turn_away(self, refusal: Refusal) -> None:
        self._node.monitor.refused(refusal, self.address)
        self._socket.close(refusal)

    async def _hello(self) -> Hello | None:
        late = ServerReason.NO_HELLO(seconds=HELLO_WITHIN_MS // 1000)
        clock = self._node.services.clock
        alarm = clock.call_later(HELLO_WITHIN_MS, lambda: self.turn_away(late))
        try:
            data = await self._socket.receive()
        finally:
            alarm.cancel()
        if data is None:
            return None
        hello = _read(data, next(iter(GAMES)))
        if not isinstance(hello, Hello):
            raise ServerReason.HELLO_FIRST()
        return hello

    async def _serve(self, live: LiveRoom, hello: Hello) -> None:
        viewer = await live.enter(hello, self._socket)
        play = self._node.monitor.watching(live.play)
        who = viewer.seat or "a watcher"
        log.debug("%s entered room %r as %s", self.address, live.room.name, who)
        try:
            while (data := await self._socket.receive()) is not None:
                await self._answer(live, viewer, play, data)
        finally:
            log.debug("%s left room %r as %s", self.address, live.room.name, who)
            live.exit(viewer)

    async def _answer(self, live: LiveRoom, viewer: Viewer, play: Play, data: bytes) -> None:
        limits = self._node.limits
        try:
            limits.frames.spend(self._number)
            frame = _read(data, live.room.game)
            if isinstance(frame, Ping):
                live.set_hidden(viewer, frame.hidden)
                self._socket.send(encode(PongFrame(self._node.services.clock.now())))
            elif isinstance(frame, Signal):
                if frame.kind == "reaction":
                    limits.reactions.spend((live.id, viewer.seat))
                live.signal(viewer, frame)
            elif isinstance(frame, Hello):
                raise ServerReason.HELLO_TWICE()
            elif not 0 < len(frame.id) <= LONGEST_MOVE_ID:
                raise ServerReason.BAD_MOVE_ID(most=LONGEST_MOVE_ID)
            else:
                (limits.chat if isinstance(frame, Chat) else limits.moves).spend((live.id, viewer.seat))
                strain = self._node.strain
                began = strain.cpu_seconds() if strain.times_this_move() else None
                await play(viewer, frame)
                if began is not None:
                    strain.note_move(began)
        except Exception as fault:
            self._refuse(data, refusal_for(fault, f"A move in room {live.room.name!r}"))

    def _refuse(self, data: bytes, refusal: Refusal) -> None:
        self._node.monitor.refused(refusal, self.address)
        envelope = _Envelope()
        with suppress(Refusal):
            envelope = parse(data, _ENVELOPE)
        if envelope.type != "signal":  # signals are never answered
            self._socket.refuse(envelope.id if isinstance(envelope.id, str) else None, refusal)


def _read(data: bytes, game: GameName) -> ClientFrame:
    if len(data) > LARGEST_FRAME:
        raise ServerReason.LARGE_FRAME(most=LARGEST_FRAME)
    try:
        return parse(data, _FRAME_IN[game])
    except Refusal:
        # Another game's move is well formed, and the room will say that it is not allowed.
        for other in GAMES.keys() - {game}:
            with suppress(Refusal):
                return parse(data, _FRAME_IN[other])
        raise
