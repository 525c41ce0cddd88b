"""Connections that never keep a caller waiting long, and come back by themselves."""

import asyncio
import os
import ssl
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

import asyncpg

from wordroom.store.interface import StoreError, Unavailable
from wordroom.store.outage import Outage
from wordroom.store.postgres.address import MALFORMED, read_address
from wordroom.store.target import describe

if TYPE_CHECKING:
    Connection = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_ABOUT_OPTIONS = ("`ssl", "root certificate", "direct TLS")  # how asyncpg begins the complaints that quote no password
_POOLED = (
    "The PostgreSQL URL leads to a pooler in transaction mode, such as PgBouncer, which cannot carry Wordroom's "
    "locks and notices. Use the database's direct URL, or a pooler in session mode."
)

# Whatever the host's defaults: an acknowledged move is on disk, and each statement sees all that came before it.
_SETTINGS = """
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SET statement_timeout = {limit};
    SET idle_in_transaction_session_timeout = {limit};
"""


async def connect(url: str, patience: float = 0) -> Connection:
    """With `patience`, the server gives up when we do, so that a node that has frozen holds no lock for long."""
    connection = await _dial(url)
    try:
        await connection.execute(_SETTINGS.format(limit=round(patience * 1000)))
    except BaseException:
        connection.terminate()
        raise
    return connection


@asynccontextmanager
async def one_connection(url: str, verb: str) -> AsyncIterator[Connection]:
    """A connection for one job that may take long, with any failure put as one line for the host."""
    try:
        try:
            async with asyncio.timeout(read_address(url).connect_seconds):
                await _require_own_sessions(url)
                connection = await connect(url)
        except (ValueError, IndexError, OverflowError) as error:
            if isinstance(error, ssl.SSLError) or str(error).startswith(_ABOUT_OPTIONS):
                raise ConnectionError(cause(error)) from None
            raise StoreError(MALFORMED) from None  # other messages quote the URL
        try:
            yield connection
        finally:
            connection.terminate()
    except FAILURES as error:
        raise StoreError(f"Cannot {verb} the database {describe(url)}: {cause(error)}.") from None


async def _dial(url: str, cached_statements: int = 100) -> Connection:
    address = read_address(url)
    settings = {"application_name": "wordroom"}
    return await asyncpg.connect(
        address.dsn, ssl=address.tls, server_settings=settings, statement_cache_size=cached_statements
    )


async def _require_own_sessions(url: str) -> None:
    """Behind a transaction pooler, two connections share a server process, or one moves between several."""
    async with AsyncExitStack() as stack:
        processes: dict[Connection, set[int]] = {}
        for _ in range(2):
            connection = await _dial(url, cached_statements=0)
            stack.callback(connection.terminate)
            processes[connection] = set()
        for connection in [*processes] * 2:
            for _ in range(2):
                async with connection.transaction():
                    processes[connection].add(await connection.fetchval("SELECT pg_backend_pid()"))
    first, second = processes.values()
    if len(first) > 1 or len(second) > 1 or first == second:
        raise StoreError(_POOLED)


def cause(error: BaseException) -> str:
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, ssl.SSLCertVerificationError):
        advice = "Give its authority's file as sslrootcert, and the host's name as the certificate has it"
        return f"its certificate is not trusted ({error.verify_message.rstrip('.')}). {advice}"
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    if isinstance(error, asyncpg.InternalClientError | asyncpg.ConnectionDoesNotExistError):
        return "the connection was lost"
    # Only the first line: PostgreSQL's details quote rows.
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


class Pool:
    """A few connections, each made when it is needed and dropped at the first doubt.

    asyncpg's own pool waits for the server to confirm a cancelled query, which an unreachable server never does.
    """

    def __init__(self, url: str, size: int, patience: float, outage: Outage) -> None:
        self._url = url
        self._patience = patience
        self._outage = outage
        self._places = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._timeouts = 0
        self._closed = False

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Raises `Unavailable` if the block fails or is slow. A transaction that it had open is then undone."""
        timeouts = self._timeouts
        # A long queue is no fault of the database's, so the wait for a place is not timed.
        async with self._places:
            if self._closed or self._timeouts != timeouts:
                raise Unavailable("The database has been closed, or has stopped answering.")
            connection = None
            try:
                async with asyncio.timeout(self._patience):
                    connection = self._take_idle() or await connect(self._url, self._patience)
                    yield connection
                if not self._closed:
                    self._idle.append(connection)
                    connection = None
            except FAILURES as error:
                if isinstance(error, TimeoutError):
                    self._timeouts += 1
                self._outage.failed(cause(error))
                raise Unavailable(f"The database cannot be used: {cause(error)}.") from None
            finally:
                if connection is not None:
                    connection.terminate()

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().terminate()

    def _take_idle(self) -> Connection | None:
        while self._idle:
            connection = self._idle.pop()
            if not connection.is_closed():
                return connection
        return None
