"""A room's WebSocket: a hello, and then moves, pings and signals, each answered in turn."""

import asyncio
import logging
from contextlib import suppress

from msgspec import Struct
from msgspec.json import Decoder
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from wordroom.games.refusal import Refusal
from wordroom.rooms.audience import Viewer
from wordroom.rooms.frames import PongFrame, encode
from wordroom.rooms.live import LiveRoom, unavailable
from wordroom.rooms.moves import AnyMove, Chat, ClientFrame, Hello, Ping, Signal
from wordroom.server.answers import broken
from wordroom.server.limits import HELLO_WITHIN_MS, LARGEST_FRAME, LONGEST_MOVE_ID, address_of
from wordroom.server.node import Node
from wordroom.server.outbox import SocketOutbox
from wordroom.server.parsing import parse
from wordroom.server.safety import check_origin
from wordroom.store import Unavailable

log = logging.getLogger("wordroom.server")


class _Envelope(Struct):
    """What can still be read of a frame that is otherwise malformed."""

    id: object = None
    type: object = None


_FRAME: Decoder[ClientFrame] = Decoder(ClientFrame)
_ENVELOPE = Decoder(_Envelope)


class RoomSocket:
    """An ASGI app, and not a Starlette endpoint, whose wrappers would add to the cost of every frame."""

    def __init__(self, node: Node) -> None:
        self._node = node

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        outbox = SocketOutbox(send)
        conversation = _Conversation(self._node, receive, outbox)
        reader = asyncio.create_task(conversation.run(WebSocket(scope, receive, send)))
        try:
            await asyncio.wait([outbox.writer])
        finally:
            outbox.writer.cancel()
            # A move that is being stored is seen through: others have still to hear of it.
            conversation.over = True
            if not conversation.busy:
                reader.cancel()
            await asyncio.wait([reader])


class _Conversation:
    def __init__(self, node: Node, receive: Receive, outbox: SocketOutbox) -> None:
        self._node = node
        self._receive = receive
        self._outbox = outbox
        self.busy = False
        self.over = False

    async def run(self, socket: WebSocket) -> None:
        try:
            self._node.limits.sockets.spend(address_of(socket))
            check_origin(socket.headers, self._node.settings.public_url)
            await self._converse(socket.path_params["room"])
        except Refusal as refusal:
            self._outbox.close(refusal)
        except Unavailable:
            self._outbox.close(unavailable())
        except Exception:
            log.exception("A socket failed")
            self._outbox.close(broken())
        else:
            self._outbox.writer.cancel()

    async def _converse(self, room: str) -> None:
        late = Refusal("bad_request", f"No hello came within {HELLO_WITHIN_MS // 1000} s")
        clock = self._node.services.clock
        alarm = clock.call_at(clock.now() + HELLO_WITHIN_MS, lambda: self._outbox.close(late))
        try:
            data = _data_of(await self._receive())
        finally:
            alarm.cancel()
        if data is None:
            return
        hello = _read(data)
        if not isinstance(hello, Hello):
            raise Refusal("bad_request", "The first frame has to be a hello")
        live = await self._node.registry.room(room)
        viewer = await live.enter(hello, self._outbox)
        try:
            while not self.over and (data := _data_of(await self._receive())) is not None:
                self.busy = True
                await self._answer(live, viewer, data)
                self.busy = False
        finally:
            live.exit(viewer)

    async def _answer(self, live: LiveRoom, viewer: Viewer, data: bytes) -> None:
        limits = self._node.limits
        try:
            limits.frames.spend(id(self))
            frame = _read(data)
            if isinstance(frame, Ping):
                self._outbox.send(encode(PongFrame(self._node.services.clock.now())))
            elif isinstance(frame, Signal):
                if frame.kind == "reaction":
                    limits.reactions.spend((live.id, viewer.seat))
                live.signal(viewer, frame)
            elif isinstance(frame, Hello):
                raise Refusal("bad_request", "This socket has already said hello")
            else:
                await self._move(live, viewer, frame)
        except Refusal as refusal:
            self._refuse(data, refusal)
        except Exception:
            log.exception("A move in room %r failed", live.room.name)
            self._refuse(data, broken())

    async def _move(self, live: LiveRoom, viewer: Viewer, move: AnyMove) -> None:
        if not 0 < len(move.id) <= LONGEST_MOVE_ID:
            raise Refusal("bad_request", f"A move needs an id of 1 to {LONGEST_MOVE_ID} characters")
        limits = self._node.limits
        (limits.chat if isinstance(move, Chat) else limits.moves).spend((live.id, viewer.seat))
        await live.play(viewer, move)

    def _refuse(self, data: bytes, refusal: Refusal) -> None:
        envelope = _Envelope()
        with suppress(Refusal):
            envelope = parse(data, _ENVELOPE)
        if envelope.type != "signal":  # signals are never answered
            self._outbox.refuse(envelope.id if isinstance(envelope.id, str) else None, refusal)


def _data_of(message: Message) -> bytes | None:
    """A frame's bytes; None once the client has gone."""
    if message["type"] != "websocket.receive":
        return None
    text: str | None = message.get("text")
    return message.get("bytes") or b"" if text is None else text.encode()


def _read(data: bytes) -> ClientFrame:
    if len(data) > LARGEST_FRAME:
        raise Refusal("too_large", f"A frame can have at most {LARGEST_FRAME:,} bytes")
    return parse(data, _FRAME)
