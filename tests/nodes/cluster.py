"""Real server processes on loopback, and players who reach them by socket. The fault run uses these too."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect

from tests.players import view_after

PATIENCE = 60  # seconds; only a failing test waits this long

# A worker that was starting as its server was killed finds its pipe closed, before any of our code has run.
_ORPHANED_WORKER = re.compile(
    r'Traceback .*\n  File "<string>".*\n.*in spawn_main\n(?: .*\n)+(?:EOF|FileNotFound)Error.*'
)


class Node:
    """`wordroom serve`, on a port that it keeps when it is started again."""

    def __init__(self, database, log, program=("-m", "wordroom")):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        flags = ["--port", str(self.port), "--database", database, "--bot-delay", "0", "--no-rate-limits"]
        self._command = [sys.executable, *program, "serve", *flags]
        self.log = log
        self.process = None
        self.http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{self.port}", timeout=PATIENCE, trust_env=False)

    async def start(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("WORDROOM_")}
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        with self.log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, stdin=subprocess.PIPE, stdout=log, stderr=log, env=environment
            )
        await self.until_healthy()

    async def until_healthy(self):
        async with asyncio.timeout(PATIENCE):
            while self.process.returncode is None:
                with suppress(httpx.TransportError):
                    if (await self.http.get("/healthz")).status_code == 200:
                        return
                await asyncio.sleep(0.05)
        raise RuntimeError(f"The server stopped:\n{self.log.read_text()}")

    @property
    def logged(self):
        return _ORPHANED_WORKER.sub("", self.log.read_text())

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def close(self):
        await self.kill()
        await self.http.aclose()

    async def new_room(self, game, name="Ana", settings=None, **options):
        return await self._seat("/api/rooms", {"name": name, "game": game, "options": options, "settings": settings})

    async def join(self, room, name):
        return await self._seat(f"/api/rooms/{room}/seats", {"name": name})

    async def _seat(self, route, body):
        granted = (await self.http.post(route, json=body)).raise_for_status().json()
        return Player(granted["room"], granted["seat"], granted["token"])


class Refused(Exception):
    def __init__(self, frame):
        super().__init__(f"{frame['code']}: {frame['message']}")
        self.code = frame["code"]


class Player:
    """Reads its socket only while it is waiting for something."""

    def __init__(self, room, seat, token):
        self.room, self.seat, self.token = room, seat, token
        self.socket = None
        self.patches = False
        self.view = None
        self.seq = 0
        self.frames = []  # all but the views
        self._moves = 0

    async def connect(self, node):
        self.hang_up()
        self.view = None
        address = f"ws://127.0.0.1:{node.port}/api/rooms/{self.room}/socket"
        self.socket = await connect(address, proxy=None, ping_interval=None, max_queue=None, open_timeout=PATIENCE)
        await self.send(type="hello", token=self.token, patches=self.patches)
        await self.until(lambda: self.view)
        return self

    def hang_up(self):
        if self.socket:
            self.socket.transport.abort()
            self.socket = None

    async def send(self, **frame):
        await self.socket.send(json.dumps(frame))

    async def move(self, type, **fields):
        """The `seq` of the move's ack."""
        self._moves += 1
        move = {"type": type, "id": f"move-{self._moves}"} | fields
        await self.send(**move)
        async with asyncio.timeout(PATIENCE):
            while True:
                frame = await self._receive()
                if frame["type"] == "ack" and frame["id"] == move["id"]:
                    return frame["seq"]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self._receive()

    async def sees(self, seq):
        await self.until(lambda: self.seq >= seq)

    def heard(self, type):
        return [frame["text"] for frame in self.frames if frame["type"] == type]

    async def _receive(self):
        frame = json.loads(await self.socket.recv())
        if frame["type"] == "error":
            raise Refused(frame)
        if frame["type"] in ("view", "patch"):
            assert frame["seq"] >= self.seq, f"room {self.room} went back from {self.seq} to {frame['seq']}"
            self.view, self.seq = view_after(self.view, frame), frame["seq"]
        else:
            self.frames.append(frame)
        return frame
