"""PostgreSQL as hosting companies offer it: with TLS, with options in the URL, and behind PgBouncer."""

import asyncio
import os
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.postgres import USER, postgres_or_skip
from tests.programs import make_certificate, program
from tests.server.parts import eventually
from tests.store.parts import Ear, entry, new_room
from wordroom.store import StoreError, open_existing


@pytest.fixture(scope="module")
def postgres():
    """With TLS."""
    for server in postgres_or_skip():
        make_certificate(server.folder)
        os.chown(server.folder / "privkey.pem", server.folder.stat().st_uid, -1)
        settings = {"ssl_cert_file": "../fullchain.pem", "ssl_key_file": "../privkey.pem", "ssl": "on"}
        for name, value in settings.items():
            server.sql(server.url("postgres"), f"ALTER SYSTEM SET {name} = '{value}'")
        server.restart()
        yield server


@pytest.fixture(autouse=True)
def no_settings_of_ones_own(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=10&sslmode=require",
        "sslmode=require&channel_binding=require",
        "channel_binding=prefer&keepalives=1&keepalives_idle=30&gssencmode=disable&",
        "sslmode=verify-full",
        "sslmode=verify-full&sslrootcert=system",
        "sslrootcert=system",
        "sslmode=verify-ca&sslrootcert={certificate}",
        "ssl=true&schema=public&options=-c%20work_mem%3D8MB",
    ],
)
async def test_a_url_as_a_host_gives_it_connects_with_tls(opened, postgres, url, monkeypatch, options):
    certificate = postgres.folder / "fullchain.pem"
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))  # where OpenSSL finds the system's authorities
    store = await opened(f"{url}?{options.format(certificate=certificate)}")
    assert await store.read(await new_room(store), 0) == [entry(1)]
    assert (await store._fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("sslmode=verify-full", "certificate is not trusted"),
        ("sslmode=require&sslrootcert=system", "certificate is not trusted"),
        ("sslmode=require&channel_binding=require", "certificate is not trusted"),
        ("sslmode=verify-ca", "root certificate file"),
        ("sslrootcert=absent.pem", "sslrootcert=absent.pem, and there is no such file"),
        ("sslmode=always", "`sslmode` parameter must be one of"),
        ("connect_timeout=soon", "whole number of seconds"),
        ("gssencmode=require", "cannot honour"),
        ("colour=red", 'parameter "colour"'),
    ],
)
async def test_a_url_that_cannot_be_honoured_is_refused_with_the_true_cause(opened, postgres, url, options, message):
    with pytest.raises(StoreError, match=message) as refusal:
        await opened(f"{url}?{options}")
    assert postgres.password not in str(refusal.value)


async def test_connect_timeout_is_how_long_a_start_waits(opened, cable):
    cable.go_silent()
    async with asyncio.timeout(8):
        with pytest.raises(StoreError, match="did not answer in time"):
            await opened(f"{cable.url}?connect_timeout=1")


@contextmanager
def pgbouncer(postgres, url, settings):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    users, config = postgres.folder / "users.txt", postgres.folder / "pgbouncer.ini"
    users.write_text(f'"{USER}" "{postgres.password}"')
    config.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = {users}\n{settings}\n"
    )

    def listening():
        assert process.poll() is None, "PgBouncer stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program("pgbouncer"), config], **postgres.account) as process:
        try:
            eventually(listening)
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()


@pytest.mark.parametrize("more", ["", "default_pool_size = 1", "server_round_robin = 1\nmin_pool_size = 3"])
async def test_pgbouncer_in_transaction_mode_is_refused_at_start(opened, postgres, url, more):
    with pgbouncer(postgres, url, f"pool_mode = transaction\n{more}") as pooled:
        with pytest.raises(StoreError, match="pooler in transaction mode"):
            await opened(pooled)
        with pytest.raises(StoreError, match="pooler in transaction mode"):
            await open_existing(pooled)


async def test_pgbouncer_in_session_mode_serves(opened, postgres, url):
    with pgbouncer(postgres, url, "pool_mode = session") as pooled:
        store = await opened(pooled)
        room = await new_room(store)
        await store.append(room, entry(2))
        assert await store.follow(room, Ear()) == frozenset()
        await store.close()
