"""A room whose players read all that they are sent and keep a heartbeat, as browsers do."""

import asyncio
import time
from random import Random
from typing import Any

from benchmarks.load.client import Client, Received, post
from tests.nodes.cluster import Node
from tests.nodes.script import next_move

QUIET_SECONDS = 5  # after which the web client pings


class Table:
    def __init__(self, room: str, tokens: list[str], chance: Random) -> None:
        self.room = room
        self.chance = chance
        self.clients: list[Client] = []
        self.games_finished = 0
        self.last_move = ""
        self._tokens = tokens
        self._answer: Received | None = None
        self._hung_up = False
        self._news = asyncio.Event()

    @classmethod
    async def seat(
        cls, nodes: list[Node], game: str, people: int, seed: int, experts: int = 0, **options: object
    ) -> "Table":
        node = nodes[seed % len(nodes)]
        founder = await post(node, "/api/rooms", {"name": "Ana", "game": game, "options": options})
        route = f"/api/rooms/{founder['room']}/seats"
        others = [await post(node, route, {"name": f"Player {number}"}) for number in range(1, people)]
        table = cls(founder["room"], [granted["token"] for granted in (founder, *others)], Random(seed))
        await table.connect(nodes)
        for _ in range(experts):
            await table._send(table.clients[0], {"type": "add_bot", "level": "expert"})
        return table

    async def connect(self, nodes: list[Node]) -> None:
        """With several nodes every room is spread over them all, which is the costliest case."""
        self._hung_up = False
        self.clients = [
            Client(nodes[n % len(nodes)], self.room, token, self._hear) for n, token in enumerate(self._tokens)
        ]
        for client in self.clients:
            await client.connect()
            while not client.seq:
                await self._next_news()

    def close(self) -> None:
        for client in self.clients:
            client.hang_up()

    async def move(self) -> float:
        """Make the next move, and give the seconds from sending it until every seat had seen it."""
        while (chosen := self._choose()) is None:
            await self._next_news()  # a bot is to move
        return await self._send(*chosen)

    def ping_if_quiet(self) -> int:
        now = time.monotonic()
        quiet = [client for client in self.clients if now - client.heard_at > QUIET_SECONDS]
        for client in quiet:
            client.heard_at = now
            client.send(type="ping")
        return len(quiet)

    def _choose(self) -> tuple[Client, dict[str, Any]] | None:
        owner = self.clients[0]
        for client in self.chance.sample(self.clients, len(self.clients)):
            view = client.view()
            if (move := next_move(view, self.chance)) and move["type"] not in ("start", "next_round"):
                return client, move
            if move:
                self.games_finished += view["status"] == "finished"
                return owner, move
        return None

    async def _send(self, client: Client, move: dict[str, Any]) -> float:
        self._answer, self.last_move = None, move["type"]
        sent = time.perf_counter()
        client.send(id=f"{self.chance.getrandbits(64):x}", **move)
        answer = await self._answered()
        # A bot may give the same opening clue first; any other refusal means that the run is not what it seems.
        if answer.type == "error" and move["type"] != "open":
            raise RuntimeError(f"{move['type']} was refused: {answer.message}")
        while any(each.seq < answer.seq for each in self.clients):
            await self._next_news()
        return time.perf_counter() - sent

    async def _answered(self) -> Received:
        while self._answer is None:
            await self._next_news()
        return self._answer

    async def _next_news(self) -> None:
        if self._hung_up:
            raise RuntimeError(f"The server closed a socket of room {self.room}")
        self._news.clear()
        await self._news.wait()

    def _hear(self, frame: Received | None) -> None:
        if frame is None:
            self._hung_up = True
        elif frame.type in ("ack", "error"):
            self._answer = frame
        self._news.set()
