"""One socket's way out. It has a writer of its own, so a client that stops reading slows nobody."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.types import Send

from wordroom.games.refusal import Refusal
from wordroom.rooms.frames import ErrorFrame, encode
from wordroom.server.limits import LONGEST_BACKLOG

_POLICY_VIOLATION, _SERVICE_RESTART = 1008, 1012


class SocketOutbox:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: deque[bytes | None] = deque()  # None keeps the place of `_view`
        self._view: bytes | None = None
        self._stirred = asyncio.Event()
        self._close_code: int | None = None
        self.writer = asyncio.create_task(self._write())
        """Ends once the socket is closed, lost or given up on."""

    def send(self, frame: bytes) -> None:
        self._queue(frame)

    def send_view(self, frame: bytes) -> None:
        if self._view is None:
            self._queue(None)
        self._view = frame

    def refuse(self, move_id: str | None, refusal: Refusal) -> None:
        self.send(encode(ErrorFrame(move_id, refusal.code, refusal.message)))

    def close(self, reason: Refusal) -> None:
        self.refuse(None, reason)
        self.finish(_POLICY_VIOLATION)

    def finish(self, code: int = _SERVICE_RESTART) -> None:
        """Send what is waiting, then close."""
        self._close_code = self._close_code or code
        self._stirred.set()

    def _queue(self, frame: bytes | None) -> None:
        if len(self._waiting) >= LONGEST_BACKLOG:
            self.writer.cancel()
        elif not self._close_code:
            self._waiting.append(frame)
            self._stirred.set()

    async def _write(self) -> None:
        with suppress(OSError, RuntimeError):  # how the server says that the client has gone
            while self._waiting or not self._close_code:
                if not self._waiting:
                    self._stirred.clear()
                    await self._stirred.wait()
                    continue
                frame = self._waiting.popleft()
                if frame is None:
                    frame, self._view = self._view, None
                    assert frame is not None
                await self._send({"type": "websocket.send", "text": frame.decode()})
            await self._send({"type": "websocket.close", "code": self._close_code})
