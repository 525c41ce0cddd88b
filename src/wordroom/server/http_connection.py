"""An HTTP connection: a deadline for each request and a limit on its headers, before uvicorn is handed its bytes."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from wordroom.clock import Alarm
from wordroom.protocol.refusals import ServerReason
from wordroom.refusal import Refusal
from wordroom.server.connections import Connections
from wordroom.server.limits import LARGEST_HEAD, REQUEST_WITHIN_MS, address_group
from wordroom.server.responses import refused

_CONNECTION = "wordroom.connection"


def reporting_answers(app: ASGIApp) -> ASGIApp:
    """The app, made to tell each connection when a request on it has been answered."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        finally:
            if scope["type"] == "http":
                scope["state"].pop(_CONNECTION).answered()

    return serve


class HttpConnection(asyncio.Protocol):
    """It reads along with a parser of its own, and so needs to know nothing of uvicorn's."""

    _transport: asyncio.Transport

    def __init__(self, connections: Connections, **for_uvicorn: Any) -> None:
        self._everyone = connections
        self._node = connections.node
        self._http = AutoHTTPProtocol(**{**for_uvicorn, "app_state": {_CONNECTION: self}})
        self._parser = HttpRequestParser(self)
        self._peer = ""
        self._late: Alarm | None = None
        self._unread_head = 0  # bytes received of a request that is not yet whole, but for its body's
        self._head = 0  # bytes of the headers that have been parsed
        self._head_is_too_large = False
        self._in_body = False
        self._unanswered = 0

    def answered(self) -> None:
        self._unanswered -= 1
        if not (self._unanswered or self._transport.is_closing()):
            self._expect_request()

    # For the event loop

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._peer = (transport.get_extra_info("peername") or [""])[0]
        self._http.connection_made(transport)
        try:
            self._everyone.admit(self._peer, self._transport)
            self._expect_request()
        except Refusal as refusal:
            self._refuse(429, refusal)

    def data_received(self, data: bytes) -> None:
        self._expect_request()
        self._unread_head += len(data)
        with suppress(HttpParserError, HttpParserUpgrade):  # uvicorn meets the same, and deals with it
            self._parser.feed_data(data)
        if self._head_is_too_large or self._unread_head > LARGEST_HEAD:
            self._refuse(413, ServerReason.LARGE_HEADERS(most=LARGEST_HEAD))
            return
        self._http.data_received(data)
        if self._transport.get_protocol() is not self:
            self.connection_lost(ConnectionAbortedError("It is a WebSocket now"))

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        self._http.connection_lost(exc)
        del self._http, self._parser  # both hold this object, and old cycles are seldom searched for

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    # For the parser

    def on_url(self, url: bytes) -> None:
        self._count_head(len(url))

    def on_header(self, name: bytes, value: bytes) -> None:
        self._count_head(len(name) + len(value) + len(b": \r\n"))
        if name.lower() == b"x-forwarded-for" and not self._everyone.is_proxy(self._peer):
            self._node.monitor.unnamed_proxy(self._peer)

    def on_headers_complete(self) -> None:
        self._in_body = True
        self._unanswered += 1

    def on_body(self, body: bytes) -> None:
        self._unread_head -= len(body)

    def on_message_complete(self) -> None:
        self._unread_head = self._head = 0
        self._in_body = False
        self._stop_expecting()
        if not self._unanswered:  # it was answered before its body came
            self._expect_request()

    def _count_head(self, size: int) -> None:
        self._head += size
        self._head_is_too_large |= self._head > LARGEST_HEAD

    def _expect_request(self) -> None:
        if self._late is None:
            self._late = self._node.services.clock.call_later(REQUEST_WITHIN_MS, self._give_up)

    def _stop_expecting(self) -> None:
        if self._late:
            self._late.cancel()
            self._late = None

    def _give_up(self) -> None:
        if self._unread_head:
            self._refuse(408, ServerReason.SLOW_REQUEST(seconds=REQUEST_WITHIN_MS // 1000))
        else:
            self._transport.close()  # browsers open spare connections, and expect no answer on them

    def _refuse(self, status: int, refusal: Refusal) -> None:
        self._node.monitor.refused(refusal, address_group(self._peer))
        is_answered = self._in_body and not self._unanswered
        if not (is_answered or self._transport.is_closing()):
            response = refused(refusal, status)
            head = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(), b"connection: close"]
            self._transport.write(b"\r\n".join([*head, *map(b": ".join, response.raw_headers), b"", response.body]))
        self._transport.close()
