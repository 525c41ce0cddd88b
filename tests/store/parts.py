"""What the store's tests share."""

import asyncio
import inspect
from contextlib import suppress

from wordroom.store import Entry, Unavailable

NEVER = 3600
QUICK = {"patience": 20, "retry": 0.02, "beat": 0.02, "lease": NEVER, "poll": NEVER, "grace": 0}


def entry(seq, move=None, at=1000):
    return Entry(seq, move, at, b"events %d" % seq)


async def new_room(store, name="friday", at=1000):
    return await store.create_room(name, entry(1, at=at), None, 0)


async def until(condition):
    async with asyncio.timeout(20):
        while True:
            with suppress(Unavailable):
                result = condition()
                if await result if inspect.isawaitable(result) else result:
                    return
            await asyncio.sleep(0.005)


class Ear:
    """A follower that keeps what it hears."""

    def __init__(self):
        self.growths = 0
        self.online = []
        self.signals = []

    def log_may_have_grown(self):
        self.growths += 1

    def online_elsewhere(self, seats):
        self.online.append(seats)

    def signal_from_elsewhere(self, signal):
        self.signals.append(signal)


class Cable:
    """A relay to the test's own database, which can hold back what passes either way, or be pulled out."""

    def __init__(self, port, url):
        self._port = port
        self.url = url
        self.questions = asyncio.Event()
        self.answers = asyncio.Event()
        self._relays = set()
        self.mend()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = self.url.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.drop_connections()
        await asyncio.gather(*self._relays, return_exceptions=True)

    def go_silent(self):
        self.questions.clear()
        self.answers.clear()

    def mend(self):
        self.questions.set()
        self.answers.set()

    def drop_connections(self):
        for relay in self._relays:
            relay.cancel()

    async def _accept(self, from_node, to_node):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        self._relays.add(asyncio.create_task(self._relay(from_node, to_database, self.questions)))
        self._relays.add(asyncio.create_task(self._relay(from_database, to_node, self.answers)))

    async def _relay(self, reader, writer, flowing):
        try:
            with suppress(ConnectionError):
                while data := await reader.read(1 << 16):
                    await flowing.wait()
                    writer.write(data)
            await flowing.wait()
        finally:
            writer.close()
