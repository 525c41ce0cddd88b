"""A real server, on a thread of the test's own process, whose clock the test moves."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import quote

import httpx

from tests.clock import ManualClock
from tests.players import PATIENCE, Player, Table
from wordroom.server.listening import invite_url, listen
from wordroom.server.node import open_node
from wordroom.server.running import WebServer
from wordroom.server.settings import Settings


class Reachable:
    """What a test can do with any server, given its port."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.sockets = ExitStack()

    def request(self, method, path, **arguments):
        return httpx.request(method, self.url + path, timeout=PATIENCE, trust_env=False, verify=False, **arguments)

    def get(self, path, token=None, **arguments):
        return self.request("GET", path, **_bearing(token), **arguments)

    def post(self, path, body=None, token=None, **arguments):
        return self.request("POST", path, json=body, **_bearing(token), **arguments)

    def join(self, room, name, **more):
        return self.post(f"/api/rooms/{quote(room, safe='')}/seats", {"name": name, **more})

    def connect(self, room, token=None, **hello):
        """A socket that has said hello and has its first view. Without a token it watches."""
        return Player(self, room, token, **hello)

    def table(self, game, players, *, start=False, **options):
        """A room with this many players (or these names), each on a socket, and a watcher."""
        table = Table.create(self, game, players, options)
        if start:
            table.move(table.owner, "start")
        return table


class Server(Reachable):
    """Takes any of `Settings`' fields. By default bots do not pause and rates are not limited."""

    def __init__(self, database, clock=None, **settings):
        self.clock = clock or ManualClock()
        self.settings = Settings(str(database), **{"port": 0, "bot_delay": 0, "rate_limits": False, **settings})
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Start, or start again on the same port and database."""
        ready = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)), daemon=True)
        self._thread.start()
        self.settings = replace(self.settings, port=ready.result(PATIENCE))
        super().__init__(self.settings.port)

    def stop(self):
        self.sockets.close()
        self._web.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive(), "the server did not stop"

    def call(self, function, *arguments):
        """Run a function on the server's event loop, and return its result."""

        async def run():
            result = function(*arguments)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(PATIENCE)

    def advance(self, seconds):
        self.call(self.clock.advance, seconds)

    def jump(self, seconds):
        self.call(self.clock.jump, seconds)

    def oversleep(self, seconds):
        self.call(self.clock.oversleep, seconds)

    def until(self, condition):
        """Wait for a condition, which is checked on the server's event loop."""

        async def poll():
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.005)

        self.call(poll)

    def until_nothing_thinks(self):
        self.until(lambda: not self.node.services.workers.queued)

    async def _serve(self, ready):
        self._loop = asyncio.get_running_loop()
        try:
            with listen(self.settings) as listener:
                async with open_node(self.settings, invite_url(self.settings, listener), self.clock) as self.node:
                    self._web = WebServer(self.node, listener)
                    ready.set_result(listener.getsockname()[1])
                    await self._web.serve_until_stopped()
        except Exception as fault:
            if ready.done():
                raise
            ready.set_exception(fault)


def _bearing(token):
    return {"headers": {"Authorization": f"Bearer {token}"}} if token else {}
