"""A room's WebSocket: a hello, and then moves, pings and signals, each answered in turn."""

import asyncio
from contextlib import suppress
from itertools import count

from msgspec import Struct
from msgspec.json import Decoder
from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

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
from wordroom.server.outbox import SocketOutbox
from wordroom.server.parsing import parse
from wordroom.server.responses import refusal_for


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
    """An ASGI app, and not a Starlette endpoint, whose wrappers would add to the cost of every frame."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._open: dict[SocketOutbox, asyncio.Task[object]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        outbox, task = SocketOutbox.of(scope), asyncio.current_task()
        assert task is not None
        self._open[outbox] = task
        try:
            await _RoomSocket(self._node, HTTPConnection(scope), receive, outbox).run()
            if outbox.close_code:
                with suppress(OSError, RuntimeError):  # how uvicorn says that the client has gone
                    await send({"type": "websocket.close", "code": outbox.close_code})
        finally:
            del self._open[outbox]

    async def drain(self, seconds: float) -> None:
        """Close every socket, once the move that it is making has been answered."""
        for outbox in self._open:
            outbox.finish()
        if self._open:
            await asyncio.wait(self._open.values(), timeout=seconds)


class _RoomSocket:
    def __init__(self, node: Node, connection: HTTPConnection, receive: Receive, outbox: SocketOutbox) -> None:
        self._node = node
        self._connection = connection
        self._address = address_of(connection)
        self._number = next(_NUMBERS)
        self._receive = receive
        self._outbox = outbox

    async def run(self) -> None:
        node = self._node
        try:
            node.limits.sockets.spend(self._address)
            check_origin(self._connection.headers, node.settings.public_url)
            with node.limits.open_sockets.held_by(self._address):
                if hello := await self._hello():
                    await self._serve(await node.registry.room(self._connection.path_params["room"]), hello)
        except Exception as fault:
            self._turn_away(refusal_for(fault, "A socket"))

    async def _hello(self) -> Hello | None:
        late = ServerReason.NO_HELLO(seconds=HELLO_WITHIN_MS // 1000)
        clock = self._node.services.clock
        alarm = clock.call_later(HELLO_WITHIN_MS, lambda: self._turn_away(late))
        try:
            data = _data_of(await self._receive())
        finally:
            alarm.cancel()
        if data is None:
            return None
        hello = _read(data, next(iter(GAMES)))
        if not isinstance(hello, Hello):
            raise ServerReason.HELLO_FIRST()
        return hello

    async def _serve(self, live: LiveRoom, hello: Hello) -> None:
        viewer = await live.enter(hello, self._outbox)
        play = self._node.monitor.watching(live.play)
        who = viewer.seat or "a watcher"
        log.debug("%s entered room %r as %s", self._address, live.room.name, who)
        try:
            while not self._outbox.close_code and (data := _data_of(await self._receive())) is not None:
                await self._answer(live, viewer, play, data)
        finally:
            log.debug("%s left room %r as %s", self._address, live.room.name, who)
            live.exit(viewer)

    async def _answer(self, live: LiveRoom, viewer: Viewer, play: Play, data: bytes) -> None:
        limits = self._node.limits
        try:
            limits.frames.spend(self._number)
            frame = _read(data, live.room.game)
            if isinstance(frame, Ping):
                live.set_hidden(viewer, frame.hidden)
                self._outbox.send(encode(PongFrame(self._node.services.clock.now())))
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
                self._outbox.hold()
                try:
                    await play(viewer, frame)
                finally:
                    self._outbox.release()
                return
        except Exception as fault:
            self._refuse(data, refusal_for(fault, f"A move in room {live.room.name!r}"))
        # Nothing was waited for, so a burst of such frames would keep the event loop from everyone else.
        await asyncio.sleep(0)

    def _refuse(self, data: bytes, refusal: Refusal) -> None:
        self._node.monitor.refused(refusal, self._address)
        envelope = _Envelope()
        with suppress(Refusal):
            envelope = parse(data, _ENVELOPE)
        if envelope.type != "signal":  # signals are never answered
            self._outbox.refuse(envelope.id if isinstance(envelope.id, str) else None, refusal)

    def _turn_away(self, refusal: Refusal) -> None:
        self._node.monitor.refused(refusal, self._address)
        self._outbox.close(refusal)


def _data_of(message: Message) -> bytes | None:
    """A frame's bytes; None once the client has gone."""
    if message["type"] != "websocket.receive":
        return None
    text: str | None = message.get("text")
    return text.encode() if text is not None else message.get("bytes", b"")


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
