"""A room whose players read all that they are sent and keep a heartbeat, as browsers do."""

import asyncio
import time
from random import Random
from typing import Any

import msgspec

from tests.nodes.cluster import Node, Player
from tests.nodes.script import next_move

QUIET_SECONDS = 5  # after which the web client pings


class _Frame(msgspec.Struct, gc=False):
    """Most views are never looked at, and decoding them all would make this process the bottleneck."""

    type: str
    seq: int = 0
    view: msgspec.Raw = msgspec.Raw()
    message: str = ""


_decode = msgspec.json.Decoder(_Frame).decode


class Table:
    def __init__(self, players: list[Player], chance: Random) -> None:
        self.players = players
        self.games_finished = 0
        self.chance = chance
        self._views = [msgspec.Raw()] * len(players)
        self._seen = [0] * len(players)
        self._heard_at = [time.monotonic()] * len(players)
        self._answer: _Frame | None = None
        self._news = asyncio.Event()
        self._readers: list[asyncio.Task[None]] = []

    @classmethod
    async def seat(cls, nodes: list[Node], game: str, people: int, seed: int, experts: int = 0) -> "Table":
        founder = await nodes[seed % len(nodes)].new_room(game)
        others = [await nodes[seed % len(nodes)].join(founder.room, f"Player {n}") for n in range(1, people)]
        table = cls([founder, *others], Random(seed))
        await table.connect(nodes)
        for _ in range(experts):
            await table._send(0, {"type": "add_bot", "level": "expert"})
        return table

    async def connect(self, nodes: list[Node]) -> None:
        """With several nodes every room is spread over them all, which is the costliest case."""
        for index, player in enumerate(self.players):
            await player.connect(nodes[index % len(nodes)])
            self._views[index], self._seen[index] = msgspec.Raw(msgspec.json.encode(player.view)), player.seq
            player.view = None
            self._readers.append(asyncio.create_task(self._read(index)))

    def close(self) -> None:
        for reader in self._readers:
            reader.cancel()
        for player in self.players:
            player.hang_up()

    async def move(self) -> float:
        """Make the next move, and give the seconds from sending it until every seat had seen it."""
        while (chosen := self._choose()) is None:
            await self._next_news()  # a bot is to move
        return await self._send(*chosen)

    async def ping_if_quiet(self) -> int:
        quiet = [index for index, at in enumerate(self._heard_at) if time.monotonic() - at > QUIET_SECONDS]
        for index in quiet:
            self._heard_at[index] = time.monotonic()
            await self.players[index].send(type="ping")
        return len(quiet)

    def _choose(self) -> tuple[int, dict[str, Any]] | None:
        for index, encoded in enumerate(self._views):
            view = msgspec.json.decode(encoded)
            if move := next_move(view, self.chance):
                self.games_finished += view["status"] == "finished"
                return index, move
        return None

    async def _send(self, index: int, move: dict[str, Any]) -> float:
        self._answer = None
        sent = time.perf_counter()
        await self.players[index].send(id=f"{self.chance.getrandbits(64):x}", **move)
        answer = await self._answered()
        # A bot may give the same opening clue first; any other refusal means that the run is not what it seems.
        if answer.type == "error" and move["type"] != "open":
            raise RuntimeError(f"{move['type']} was refused: {answer.message}")
        while min(self._seen) < answer.seq:
            await self._next_news()
        return time.perf_counter() - sent

    async def _answered(self) -> _Frame:
        while self._answer is None:
            await self._next_news()
        return self._answer

    async def _next_news(self) -> None:
        self._news.clear()
        await self._news.wait()

    async def _read(self, index: int) -> None:
        async for text in self.players[index].socket:
            frame = _decode(text)
            self._heard_at[index] = time.monotonic()
            if frame.type == "view":
                self._views[index], self._seen[index] = frame.view, frame.seq
            elif frame.type in ("ack", "error"):
                self._answer = frame
            self._news.set()
