"""Limits on raw connections, which uvicorn leaves open for as long as a client likes."""

from asyncio import Transport
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from wordroom.clock import Alarm
from wordroom.protocol.refusals import ServerReason
from wordroom.refusal import Refusal
from wordroom.server.limits import LARGEST_HEAD, MOST_CONNECTIONS, READ_WITHIN_MS, REQUEST_WITHIN_MS, address_group
from wordroom.server.node import Node
from wordroom.server.responses import refused

_WRITING_PAUSES_AT = 64 * 1024  # both event loops' high-water mark


class Connections:
    """Every open connection, HTTP or WebSocket, by the address at its other end."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._proxies = [ip_network(proxy) for proxy in node.settings.trusted_proxies]
        self._open: dict[str, list[Transport]] = {}
        self._unread: dict[Transport, int] = {}
        self._alarm = self._plan_sweep()

    def is_proxy(self, peer: str) -> bool:
        return bool(peer) and any(ip_address(peer) in network for network in self._proxies)

    def admit(self, peer: str, transport: Transport) -> bool:
        transports = self._open.setdefault(address_group(peer), [])
        if len(transports) >= MOST_CONNECTIONS and self.node.settings.rate_limits and not self.is_proxy(peer):
            transports[:] = filter(_is_open, transports)
            if len(transports) >= MOST_CONNECTIONS:
                return False
        transports.append(transport)
        return True

    def stop(self) -> None:
        """Drop the clients that are not reading, so that they cannot hold up a shutdown."""
        self._alarm.cancel()
        for transport in self._backed_up():
            transport.abort()

    def _plan_sweep(self) -> Alarm:
        return self.node.services.clock.call_later(READ_WITHIN_MS, self._sweep)

    def _sweep(self) -> None:
        # Closing is not enough: that waits until the client has read what was written.
        self._alarm = self._plan_sweep()
        before, self._unread = self._unread, self._backed_up()
        stalled = {each for each, size in self._unread.items() if each in before and size >= before[each]}
        for transport in stalled:
            transport.abort()
        self._open = {
            address: kept
            for address, transports in self._open.items()
            if (kept := [each for each in transports if each not in stalled and _is_open(each)])
        }

    def _backed_up(self) -> dict[Transport, int]:
        return {
            transport: size
            for transports in self._open.values()
            for transport in transports
            if (size := transport.get_write_buffer_size()) > (0 if transport.is_closing() else _WRITING_PAUSES_AT)
        }


def _is_open(transport: Transport) -> bool:
    return not transport.is_closing() or transport.get_write_buffer_size() > 0


class HttpConnection(HttpToolsProtocol):
    """Uvicorn's HTTP, with a deadline for each request and a limit on its headers."""

    def __init__(self, connections: Connections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._everyone = connections
        self._node = connections.node
        self._peer = ""
        self._late: Alarm | None = None
        self._head_bytes = 0
        self._head_refused = False

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._peer = self.client[0] if self.client else ""
        if self._everyone.admit(self._peer, transport):
            self._expect_request()
        else:
            self._refuse(429, ServerReason.TOO_MANY_CONNECTIONS(most=MOST_CONNECTIONS))

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._expect_request()
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > LARGEST_HEAD:
            self._refuse_the_head()

    def handle_websocket_upgrade(self) -> None:
        if not self._head_refused:
            super().handle_websocket_upgrade()

    def on_headers_complete(self) -> None:
        # Headers that arrive in one piece are whole before `data_received` can count them.
        if len(self.url) + sum(len(name) + len(value) + len(b": \r\n") for name, value in self.headers) > LARGEST_HEAD:
            self._refuse_the_head()
        if self._head_refused:
            return
        if any(name == b"x-forwarded-for" for name, _ in self.headers) and not self._everyone.is_proxy(self._peer):
            self._node.monitor.unnamed_proxy(self._peer)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        if not self._head_refused:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._head_refused:
            return
        self._stop_expecting()
        self._head_bytes = 0
        super().on_message_complete()
        if self.cycle is not None and self.cycle.response_complete and not self.parser.should_upgrade():
            self._expect_request()  # it was answered before its body came, so uvicorn's own timer has been cancelled

    def _expect_request(self) -> None:
        if self._late is None:
            self._late = self._node.services.clock.call_later(REQUEST_WITHIN_MS, self._give_up)

    def _stop_expecting(self) -> None:
        if self._late:
            self._late.cancel()
            self._late = None

    def _give_up(self) -> None:
        if self._head_bytes:
            self._refuse(408, ServerReason.SLOW_REQUEST(seconds=REQUEST_WITHIN_MS // 1000))
        else:
            self.transport.close()  # browsers open spare connections, and expect no answer on them

    def _refuse_the_head(self) -> None:
        if not self._head_refused:
            self._head_refused = True
            self._refuse(413, ServerReason.LARGE_HEADERS(most=LARGEST_HEAD))

    def _refuse(self, status: int, refusal: Refusal) -> None:
        self._node.monitor.refused(refusal, address_group(self._peer))
        answered = self.cycle is not None and self.cycle.more_body and self.cycle.response_started
        if not (answered or self.transport.is_closing()):
            response = refused(refusal, status)
            head = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(), b"connection: close"]
            self.transport.write(b"\r\n".join([*head, *map(b": ".join, response.raw_headers), b"", response.body]))
        self.transport.close()
