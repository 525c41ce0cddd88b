"""One socket's way out.

ASGI can only send by awaiting, which would take a task for each socket and a wake-up for each frame. So frames go
straight into the connection's own buffer. Nothing waits for a client, and one that falls far behind is dropped.
"""

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from wordroom.protocol.frames import ErrorFrame, encode
from wordroom.refusal import Refusal
from wordroom.server.limits import LARGEST_BACKLOG

_POLICY_VIOLATION, _SERVICE_RESTART = 1008, 1012
_EXTENSION = "wordroom.outbox"


class SocketConnection(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, which hands the app an outbox."""

    _heard = False

    def data_received(self, data: bytes) -> None:
        self._heard = self.pending_ping_payload is None
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last look, as a browser's heartbeat does, needs no ping."""
        if self._heard:
            self._heard = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"outbox": SocketOutbox(self)}
        await super().run_asgi()


class SocketOutbox:
    def __init__(self, connection: SocketConnection) -> None:
        self._connection = connection
        self.close_code: int | None = None
        self._held = False

    @staticmethod
    def of(scope: Scope) -> "SocketOutbox":
        outbox: SocketOutbox = scope["extensions"][_EXTENSION]["outbox"]
        return outbox

    def send(self, frame: bytes) -> None:
        protocol, transport = self._connection.conn, self._connection.transport
        if protocol.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
            return
        protocol.send_text(frame)
        if not self._held:
            transport.write(b"".join(protocol.data_to_send()))

    def hold(self) -> None:
        """Write nothing until `release`, so that a move's view and its ack take one system call."""
        self._held = True

    def release(self) -> None:
        self._held = False
        transport = self._connection.transport
        if (data := b"".join(self._connection.conn.data_to_send())) and not transport.is_closing():
            transport.write(data)

    def refuse(self, move_id: str | None, refusal: Refusal) -> None:
        self.send(encode(ErrorFrame.of(move_id, refusal)))

    def close(self, reason: Refusal) -> None:
        self.refuse(None, reason)
        self.finish(_POLICY_VIOLATION)

    def finish(self, code: int = _SERVICE_RESTART) -> None:
        """Close the socket, once any move that it is making has been answered."""
        self.close_code = self.close_code or code
        self._connection.queue.put_nowait({"type": "websocket.disconnect", "code": code})
