"""How a command reaches the server that holds a SQLite file: through NAME-control, which only that user can open.

It is a Unix socket. Where there can be none (Windows, a very long path), it is a file that holds a port on loopback
and the key that has to come with each order.
"""

import asyncio
import hmac
import logging
import os
import secrets
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

from msgspec import DecodeError, Raw, Struct, json

from wordroom import __version__
from wordroom.refusal import Refusal
from wordroom.store import StoreError
from wordroom.upkeep.orders import AnyOrder, CannotDo

log = logging.getLogger("wordroom.upkeep")

_OWNER_ONLY = 0o600
_LOOPBACK = "127.0.0.1"
_SECONDS_TO_ASK = 10

CarryOut = Callable[[AnyOrder], Awaitable[object]]
_Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class _Address(Struct):
    port: int
    key: str


class _Request(Struct):
    key: str
    version: str
    order: Raw


class _Reply(Struct):
    fault: str | None = None
    answer: Raw = Raw(b"null")


def control_file(database: Path) -> Path:
    return Path(f"{database.resolve()}-control")


@asynccontextmanager
async def taking_orders(database: Path, carry_out: CarryOut) -> AsyncIterator[None]:
    """The caller holds the database's lock, so any file of that name was left by a server that has ended."""
    file = control_file(database)
    try:
        file.unlink(missing_ok=True)
        listener, key = _listen(file)
    except OSError as error:
        raise StoreError(f"Cannot create {file}: {error.strerror or error}.") from None

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, ValueError, DecodeError):
            request = json.decode(await asyncio.wait_for(reader.readline(), _SECONDS_TO_ASK), type=_Request)
            if hmac.compare_digest(request.key.encode(), key.encode()):
                writer.write(json.encode(await _reply(request, carry_out)) + b"\n")
                await writer.drain()

    made = file.stat()
    with closing(await asyncio.start_server(converse, sock=listener)):
        try:
            yield
        finally:
            with suppress(OSError):
                if os.path.samestat(made, file.stat()):
                    file.unlink()


async def send(database: Path, order: AnyOrder) -> bytes:
    """Return the answer's JSON."""
    file = control_file(database)
    try:
        (reader, writer), key = await _connect(file)
    except PermissionError:
        raise CannotDo(f"Only the user who runs the server can open {file}. Run this as that user.") from None
    except (OSError, DecodeError):
        raise CannotDo(
            f"Another Wordroom is using {database}, and does not answer at {file.name}. "
            "If it is starting, or is another command, try again. If not, restart it."
        ) from None
    try:
        with closing(writer):
            writer.write(json.encode(_Request(key, __version__, Raw(json.encode(order)))) + b"\n")
            reply = json.decode(await reader.read(), type=_Reply)
    except (OSError, DecodeError):
        raise CannotDo("The server stopped before it answered. It is safe to run the command again.") from None
    if reply.fault:
        raise CannotDo(reply.fault)
    return bytes(reply.answer)


async def _reply(request: _Request, carry_out: CarryOut) -> _Reply:
    if request.version != __version__:
        return _Reply(
            f"The server is Wordroom {__version__}, and this command is {request.version}. Restart the server."
        )
    try:
        return _Reply(answer=Raw(json.encode(await carry_out(json.decode(request.order, type=AnyOrder)))))
    except (CannotDo, Refusal, StoreError) as fault:
        return _Reply(str(fault))
    except Exception:
        log.exception("A command failed")
        return _Reply("Something went wrong in the server, and its log says what.")


def _listen(file: Path) -> tuple[socket.socket, str]:
    if sys.platform != "win32":
        with suppress(OSError), ExitStack() as binding:
            listener = binding.enter_context(socket.socket(socket.AF_UNIX))
            listener.bind(str(file))
            file.chmod(_OWNER_ONLY)  # nobody can connect before it listens
            binding.pop_all()
            return listener, ""
        file.unlink(missing_ok=True)
    file.touch(_OWNER_ONLY, exist_ok=False)
    listener, key = socket.create_server((_LOOPBACK, 0)), secrets.token_hex(32)
    file.write_bytes(json.encode(_Address(listener.getsockname()[1], key)))
    return listener, key


async def _connect(file: Path) -> tuple[_Streams, str]:
    if sys.platform != "win32" and await asyncio.to_thread(file.is_socket):
        return await asyncio.open_unix_connection(file), ""
    address = json.decode(await asyncio.to_thread(file.read_bytes), type=_Address)
    return await asyncio.open_connection(_LOOPBACK, address.port), address.key
