"""What Windows needs that other systems do not."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

Accepted = TypeVar("Accepted")

# The network name is gone, a timeout, an abort and a reset: each is one client's trouble, and not the listener's.
_CLIENT_WENT = (64, 121, 1236, 10053, 10054)
_STANDARD_OUTPUT = -11
_ACT_ON_ESCAPES = 0x0004


async def accept_patiently(accept: Callable[[], Awaitable[Accepted]]) -> Accepted:
    """asyncio closes the listener at any failure to accept, even a phone that left the wifi while connecting."""
    while True:
        try:
            return await accept()
        except OSError as fault:
            if getattr(fault, "winerror", None) not in _CLIENT_WENT:
                raise


def switch_on_colours(kernel: Any, mode: Any) -> bool:
    """The classic console prints escapes as text until it is told otherwise. `mode` points to a DWORD."""
    console = kernel.GetStdHandle(_STANDARD_OUTPUT)
    return bool(
        kernel.GetConsoleMode(console, mode) and kernel.SetConsoleMode(console, mode.contents.value | _ACT_ON_ESCAPES)
    )


def colours_work() -> bool:
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        return switch_on_colours(ctypes.windll.kernel32, ctypes.pointer(wintypes.DWORD()))
    return True


if sys.platform == "win32":
    # The selector loop has no such fault, but takes only 512 sockets on Windows.
    class _PatientProactor(asyncio.IocpProactor):
        def accept(self, listener: Any) -> Any:
            accept = super().accept
            return asyncio.ensure_future(accept_patiently(lambda: accept(listener)))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_PatientProactor())
