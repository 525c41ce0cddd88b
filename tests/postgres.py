"""A throwaway PostgreSQL on loopback, for the tests and the benchmarks.

with Postgres() as postgres:
    url = postgres.new_database()
"""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

USER = "wordroom"


class PostgresMissing(Exception):
    pass


def find_programs():
    """The folder that holds initdb and pg_ctl: on the PATH, or where Debian keeps them."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    if newest := max(installed, key=lambda initdb: float(initdb.parts[-3]), default=None):
        return newest.parent
    raise PostgresMissing("POSTGRESQL IS NOT INSTALLED (no initdb), so nothing that needs it was run.")


class Postgres:
    """`durable=False` skips fsync, which tests can afford: only a power cut would show the difference."""

    def __init__(self, durable=True):
        self._programs = find_programs()
        self._durable = durable
        self._numbers = itertools.count(1)
        self.folder = Path(tempfile.mkdtemp(prefix="wordroom-postgres-"))
        self._data = self.folder / "data"
        self.password = secrets.token_hex(8)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.account = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            import pwd

            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def __enter__(self):
        try:
            self._create()
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def running(self):
        return (self._data / "postmaster.pid").exists()

    def url(self, database):
        return f"postgresql://{USER}:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"wordroom_{next(self._numbers)}"
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    @contextmanager
    def scratch_database(self):
        """Like `new_database`, but dropped after the block, which may leave the server stopped."""
        url = self.new_database()
        try:
            yield url
        finally:
            if not self.running:
                self.start()
            self.sql(self.url("postgres"), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def sql(self, url, statement):
        """What psql prints for the statement, without headings."""
        return self._run("psql", "--no-psqlrc", "--tuples-only", "--no-align", "--command", statement, url).strip()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--pgdata", self._data, "--log", self.folder / "log")

    def stop(self, crash=False):
        """With `crash` it stops without saving anything, and must recover from its log when it starts."""
        self._run("pg_ctl", "stop", "--wait", "--pgdata", self._data, "--mode", "immediate" if crash else "fast")

    def restart(self, crash=False):
        self.stop(crash)
        self.start()

    def close(self):
        if self.running:
            self.stop(crash=True)
        shutil.rmtree(self.folder)

    def _create(self):
        password = self.folder / "password"
        password.write_text(self.password)
        password.chmod(0o644)
        options = ["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync"]
        self._run("initdb", "--pgdata", self._data, "--username", USER, "--pwfile", password, *options)
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n")
            settings.write(f"fsync = {'on' if self._durable else 'off'}\n")

    def _run(self, program, *arguments):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self.folder,
            env=environment | {"LC_ALL": "C", "HOME": str(self.folder)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
            **self.account,
        )
        if done.returncode:
            log = self.folder / "log"
            raise RuntimeError(f"{program} failed: {done.stderr}{log.read_text()[-2000:] if log.exists() else ''}")
        return done.stdout


def postgres_or_skip():
    """The body of a pytest fixture: `yield from postgres_or_skip()`."""
    import pytest

    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if find_spec("asyncpg") is None:
        give_up("THE POSTGRES EXTRA IS NOT INSTALLED, so nothing that needs it was run.")
    try:
        postgres = Postgres(durable=False)
    except PostgresMissing as missing:
        give_up(str(missing))
    with postgres:
        yield postgres
