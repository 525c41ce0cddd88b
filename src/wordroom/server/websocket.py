"""A WebSocket, as an asyncio protocol around the parser of `websockets`.

Its opening request goes to the ASGI app, which routes it and says whose it is. Its frames do not: ASGI would cost each
a dictionary, a queue and an `await`.
"""

import asyncio
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

import uvicorn
from starlette.types import ASGIApp, Message, Scope
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from wordroom.protocol.frames import ErrorFrame, encode
from wordroom.refusal import Refusal
from wordroom.server.limits import LARGEST_FRAME_READ
from wordroom.server.outbox import Courier, SendingEnd
from wordroom.tasks import Tasks

SECONDS_BETWEEN_LOOKS = 20
_SECONDS_TO_CLOSE = 10
_EXTENSION = "wordroom.websocket"
_TEXT, _BINARY, _CONTINUATION = Opcode.TEXT, Opcode.BINARY, Opcode.CONT


class WebSocket(SendingEnd):
    def __init__(self, courier: Courier, tasks: Tasks, config: uvicorn.Config, **_uvicorns_state: object) -> None:
        super().__init__(courier)
        self.close_code: int | None = None
        self._app: ASGIApp = config.loaded_app
        self._tasks = tasks
        self._loop = asyncio.get_running_loop()
        # No compression, which would double the CPU and memory that a socket takes.
        self._wire = ServerProtocol(max_size=LARGEST_FRAME_READ)
        self._request: Request | None = None
        self._fragments: bytearray | None = None
        self._is_text = False
        self._inbox: list[bytes] = []  # the oldest last
        self._reader: asyncio.Future[None] | None = None
        self._silent_looks = 0
        self._timer = self._loop.call_later(SECONDS_BETWEEN_LOOKS, self.look_for_life)

    # For the app

    @staticmethod
    def accept(scope: Scope) -> "WebSocket | None":
        """The socket of this request, now open. None if the request was malformed or its client has gone."""
        socket: WebSocket = scope["extensions"][_EXTENSION]["socket"]
        socket._answer_request(welcome=True)
        return socket if socket.is_open else None

    async def receive(self) -> bytes | None:
        """The next message; None once the socket is to close."""
        if self._inbox:
            await asyncio.sleep(0)  # or a burst of frames would keep the event loop from everyone else
        while not self._inbox and not self.close_code:
            self._reader = self._loop.create_future()
            await self._reader
        if not self._inbox:
            return None
        message = self._inbox.pop()
        if not (self._inbox or self.transport.is_reading() or self.transport.is_closing()):
            self.transport.resume_reading()
        return message

    def refuse(self, move_id: str | None, refusal: Refusal) -> None:
        self.send(encode(ErrorFrame.of(move_id, refusal)))

    def close(self, reason: Refusal) -> None:
        self.refuse(None, reason)
        self.finish(CloseCode.POLICY_VIOLATION)

    def finish(self, code: int = CloseCode.SERVICE_RESTART) -> None:
        """Hand the app no more messages. It says goodbye once it has answered the move that it is making."""
        self._inbox.clear()
        self._end(code)

    def say_goodbye(self) -> None:
        if not self.is_open:
            return
        self._wire.send_close(self.close_code or CloseCode.INTERNAL_ERROR)
        self._write_for_the_wire()
        self._timer.cancel()
        self._timer = self._loop.call_later(_SECONDS_TO_CLOSE, self.transport.abort)
        if not self.transport.is_closing():
            self.transport.resume_reading()

    # For the event loop

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._silent_looks = 0
        self._wire.receive_data(data)
        messages: list[bytes] = []
        for event in self._wire.events_received():
            if isinstance(event, Frame):
                self._assemble(event, messages)
            elif isinstance(event, Request):
                self._request = event
                self._tasks.start(self._route(event))
        if messages and not self.close_code:
            if self._inbox:  # it sends faster than it is answered
                self.transport.pause_reading()
            self._inbox[:0] = reversed(messages)
            self._wake_reader()
        self._write_for_the_wire()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._timer.cancel()
        self._end(CloseCode.ABNORMAL_CLOSURE)
        self._wire.parser.close()  # the two hold each other, and old cycles are seldom searched for

    def look_for_life(self) -> None:
        """Ping a client that has been silent since the last look, and drop one that is silent even then."""
        self._timer.cancel()
        self._silent_looks += 1
        if self._silent_looks > 2:
            self.transport.abort()
            return
        self._timer = self._loop.call_later(SECONDS_BETWEEN_LOOKS, self.look_for_life)
        if self._silent_looks == 2 and self.is_open:
            self._wire.send_ping(b"")
            self._write_for_the_wire()

    async def _route(self, request: Request) -> None:
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        scope: dict[str, Any] = {
            "type": "websocket",
            "scheme": "ws",
            "client": (self.transport.get_extra_info("peername") or ("", 0))[:2],
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode("latin-1", "replace")) for name, value in headers],
            "extensions": {_EXTENSION: {"socket": self}},
        }
        try:
            await self._app(scope, _connecting, _ignore)
        finally:
            self._answer_request(welcome=False)

    def _answer_request(self, *, welcome: bool) -> None:
        request, self._request = self._request, None
        if request is None or self.transport.is_closing() or self._wire.state is not State.CONNECTING:
            return
        response = self._wire.accept(request) if welcome else self._wire.reject(403, "No socket has this address.\n")
        self._wire.send_response(response)
        self.is_open = response.status_code == HTTPStatus.SWITCHING_PROTOCOLS
        self._write_for_the_wire()

    def _assemble(self, frame: Frame, messages: list[bytes]) -> None:
        opcode = frame.opcode
        if opcode is _TEXT or opcode is _BINARY:
            self._is_text, data = opcode is _TEXT, frame.data
            self._fragments = None if frame.fin else bytearray(data)
        elif opcode is _CONTINUATION and self._fragments is not None:
            self._fragments += frame.data
            data = self._fragments
        else:
            return
        if frame.fin:
            message, self._fragments = bytes(data), None
            if message.isascii() or not self._is_text or _is_utf8(message):
                messages.append(message)
            else:
                self.finish(CloseCode.INVALID_DATA)

    def _write_for_the_wire(self) -> None:
        """Handshakes, pings and pongs. An empty piece is the library's way to ask for the connection to be closed."""
        if pieces := self._wire.data_to_send():
            self.is_open = self.is_open and self._wire.state is State.OPEN
            self.flush(b"".join(pieces))
            if b"" in pieces:
                self.transport.close()
                self._end(CloseCode.NORMAL_CLOSURE)

    def _end(self, code: int) -> None:
        self.close_code = self.close_code or code
        self._wake_reader()

    def _wake_reader(self) -> None:
        reader, self._reader = self._reader, None
        if reader and not reader.done():
            reader.set_result(None)


def _is_utf8(message: bytes) -> bool:
    try:
        message.decode()
    except UnicodeDecodeError:
        return False
    return True


async def _connecting() -> Message:
    return {"type": "websocket.connect"}


async def _ignore(_message: Message) -> None:
    """All that the app sends by ASGI is its router's refusal."""
