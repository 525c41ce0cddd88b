"""A player as light as can be, so that one core can be twenty thousand of them."""

import asyncio
import sys
import time
from collections.abc import Callable
from itertools import cycle
from typing import Any, cast
from urllib.parse import quote

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.nodes.cluster import Node


class Received(msgspec.Struct, gc=False):
    """Views and patches stay encoded until their player is to move."""

    type: str
    seq: int = 0
    view: msgspec.Raw = msgspec.Raw()
    ops: msgspec.Raw = msgspec.Raw()
    message: str = ""


_decode = msgspec.json.Decoder(Received).decode
# Linux is slow to find a free port once half of an address's are taken.
_SOURCES = cycle([(f"127.0.0.{number}", 0) for number in range(1, 17)] if sys.platform == "linux" else [None])


async def post(node: Node, route: str, body: object) -> Any:
    content = msgspec.json.encode(body)
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port, local_addr=next(_SOURCES))
    head = f"POST {quote(route)} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Type: application/json\r\n"
    writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
    status, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not status.startswith(b"HTTP/1.1 2"):
        raise RuntimeError(f"{route} was refused: {answer.decode()}")
    return msgspec.json.decode(answer)


class Client(asyncio.Protocol):
    """One socket, which asks for patches. `hear` is given each frame, and None if the server hangs up."""

    _transport: asyncio.Transport

    def __init__(self, node: Node, room: str, token: str | None, hear: Callable[[Received | None], None]) -> None:
        self.seq = 0
        self.heard_at = time.monotonic()
        self.view_bytes = 0  # of views and patches
        self._port = node.port
        self._token = token
        self._hear = hear
        self._wire = ClientProtocol(parse_uri(f"ws://127.0.0.1:{node.port}/api/rooms/{quote(room)}/socket"))
        self._view: Any = None
        self._unread: list[Received] = []

    async def connect(self) -> None:
        await asyncio.get_running_loop().create_connection(
            lambda: self, "127.0.0.1", self._port, local_addr=next(_SOURCES)
        )

    def hang_up(self) -> None:
        self._transport.abort()

    def send(self, **frame: object) -> None:
        self._wire.send_text(msgspec.json.encode(frame))
        self._write()

    def view(self) -> Any:
        for frame in self._unread:
            if frame.type == "view":
                self._view = msgspec.json.decode(frame.view)
            else:
                _apply(self._view, msgspec.json.decode(frame.ops))
        self._unread.clear()
        return self._view

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._wire.send_request(self._wire.connect())
        self._write()

    def connection_lost(self, exc: Exception | None) -> None:
        self._hear(None)

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                self.send(type="hello", token=self._token, patches=True)
            elif event.opcode is Opcode.TEXT:
                self._take(bytes(event.data))
            else:
                self._write()  # the library has answered a ping or a goodbye

    def _take(self, text: bytes) -> None:
        frame = _decode(text)
        if frame.type == "view":
            self._unread.clear()
        if frame.type in ("view", "patch"):
            self._unread.append(frame)
            self.seq = frame.seq
            self.view_bytes += len(text)
        self._hear(frame)

    def _write(self) -> None:
        self._transport.write(b"".join(self._wire.data_to_send()))


def _apply(view: Any, ops: list[dict[str, Any]]) -> None:
    for op in ops:
        *way, key = op["path"].split("/")[1:]
        parent = view
        for step in way:
            parent = parent[int(step) if isinstance(parent, list) else step]
        if isinstance(parent, list):
            key = len(parent) if key == "-" else int(key)
        if op["op"] == "remove":
            del parent[key]
        elif op["op"] == "add" and isinstance(parent, list):
            parent.insert(key, op["value"])
        else:
            parent[key] = op["value"]
