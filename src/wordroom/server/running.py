"""Running the app under uvicorn, and stopping it without cutting a move short."""

import asyncio
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import cast

import uvicorn

from wordroom.server.app import create_app
from wordroom.server.connections import Connections
from wordroom.server.http_connection import HttpConnection, reporting_answers
from wordroom.server.monitor import log
from wordroom.server.node import Node
from wordroom.server.outbox import Courier
from wordroom.server.socket import RoomSockets
from wordroom.server.websocket import WebSocket
from wordroom.tasks import Tasks

# Together, less than the ten seconds that Docker waits before it kills.
_SECONDS_FOR_MOVES = 5
_SECONDS_FOR_REQUESTS = 3
# uvloop takes one connection from each listener in a turn, and a busy server's turns are too long for that.
_ACCEPTS_IN_A_TURN = 1 if sys.platform == "win32" else 8


class WebServer(uvicorn.Server):
    def __init__(self, node: Node, listener: socket.socket) -> None:
        self._listener = listener
        self._sockets = RoomSockets(node)
        self._connections = Connections(node)
        proxies = list(node.settings.trusted_proxies)
        config = uvicorn.Config(
            reporting_answers(create_app(node, self._sockets)),
            http=cast(type[HttpConnection], partial(HttpConnection, self._connections)),
            ws=cast(type[WebSocket], partial(WebSocket, Courier(), Tasks())),
            lifespan="off",
            log_config=None,
            log_level="error",  # below this are strangers' malformed requests, and then whole frames
            access_log=False,  # a finished game's address is its only protection
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            timeout_graceful_shutdown=_SECONDS_FOR_REQUESTS,
        )
        super().__init__(config)

    async def serve_until_stopped(self) -> None:
        with ExitStack() as stack:
            copies = [stack.enter_context(self._listener.dup()) for _ in range(_ACCEPTS_IN_A_TURN - 1)]
            await self.serve([self._listener, *copies])

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the caller's to catch. Uvicorn would raise them again, before the store is closed."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Stopping: moves in flight are being stored")
        for server in self.servers:
            server.close()
        self._connections.stop()
        await self._sockets.drain(_SECONDS_FOR_MOVES)
        await asyncio.sleep(0)  # uvicorn would write to a dropped connection that it has not yet heard is gone
        for transport in self._connections.transports():
            if isinstance(transport.get_protocol(), WebSocket):
                transport.close()
        await super().shutdown(sockets)
