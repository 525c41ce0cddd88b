"""Running the app under uvicorn."""

import socket

import uvicorn

from wordroom.server.app import create_app
from wordroom.server.limits import LARGEST_FRAME_READ
from wordroom.server.node import Node

_DRAIN_SECONDS = 10


class WebServer(uvicorn.Server):
    def __init__(self, node: Node, listener: socket.socket) -> None:
        proxies = list(node.settings.trusted_proxies)
        config = uvicorn.Config(
            create_app(node),
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,  # a finished game's address is its only protection
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            ws_max_size=LARGEST_FRAME_READ,
            ws_per_message_deflate=False,  # it would double the CPU and memory that a socket takes
            timeout_graceful_shutdown=_DRAIN_SECONDS,
        )
        super().__init__(config)
        self._listener = listener

    async def serve_until_stopped(self) -> None:
        await self.serve([self._listener])
