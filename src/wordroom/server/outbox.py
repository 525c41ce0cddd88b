"""One socket's way out. Nothing waits for a client, and one that falls far behind is dropped."""

import asyncio
from collections.abc import Callable
from struct import Struct

from wordroom.server.limits import LARGEST_BACKLOG

# A text frame's header in its three lengths (RFC 6455, 5.2), written here since every viewer of every move needs one.
_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack


class Courier:
    """Empties the outboxes when the event loop's turn is over, so that a socket's frames from a move take one write."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._full: list[SendingEnd] = []

    def collect(self, outbox: "SendingEnd") -> None:
        if not self._full:
            self._loop.call_soon(self._go_round)
        self._full.append(outbox)

    def _go_round(self) -> None:
        full, self._full = self._full, []
        for outbox in full:
            outbox.flush()


class SendingEnd(asyncio.Protocol):
    """The half of a WebSocket that writes."""

    transport: asyncio.Transport

    def __init__(self, courier: Courier) -> None:
        self.behind = False  # the client has yet to read 64 kB or more
        self.is_open = False
        self._courier = courier
        self._unsent: list[bytes] = []
        self._caught_up: Callable[[], object] | None = None

    def send(self, *frames: bytes) -> None:
        if not (self.is_open and frames):
            return
        if not self._unsent:
            self._courier.collect(self)
        for frame in frames:
            size = len(frame)
            if size < 126:
                self._unsent += _SHORT(_TEXT, size), frame
            elif size < 1 << 16:
                self._unsent += _MEDIUM(_TEXT, 126, size), frame
            else:
                self._unsent += _LONG(_TEXT, 127, size), frame

    def when_caught_up(self, callback: Callable[[], object]) -> None:
        self._caught_up = callback

    def flush(self, and_then: bytes = b"") -> None:
        data = b"".join(self._unsent) + and_then
        self._unsent.clear()
        transport = self.transport
        if self.behind and transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
        elif not transport.is_closing():
            transport.write(data)

    def pause_writing(self) -> None:
        self.behind = True

    def resume_writing(self) -> None:
        self.behind = False
        callback, self._caught_up = self._caught_up, None
        if callback:
            callback()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        self._caught_up = None
