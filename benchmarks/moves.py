"""What a move costs between its parsed frame and the outboxes: python -m benchmarks.moves

Live rooms play in this process, with sockets that only count and a log that forgets, so no network or disk is in the
figures. Times are CPU time, and the least of several runs, so a busy machine hardly moves them.
"""

import argparse
import asyncio
import gc
import tempfile
import time
import tracemalloc
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from typing import Any, cast

from msgspec import convert

from wordroom.games.wordde.scoring import LAST_ROUND, ROGUE_POINTS
from wordroom.languages import NO_HOUSE_WORDS, load_lexicon
from wordroom.protocol.moves import AnyMove, Hello, Start
from wordroom.protocol.room_bodies import NewRoom, NewSeat
from wordroom.refusal import Refusal
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.rooms.runtime.viewers import Viewer
from wordroom.store import open_store

RACERS = 40
ROWS_NEEDED = (3, 4, 4, 5, 5, 6)  # by each racer in turn
WORDS = [word for word in sorted(load_lexicon().everyday)[::20] if len(set(word)) == len(word)]
CLUES = list({frozenset(word): word for word in WORDS}.values())

Figures = dict[str, float]
_ids = count()


class Socket:
    behind = False

    def __init__(self) -> None:
        self.received = 0

    def send(self, frame: bytes) -> None:
        self.received += len(frame)

    def when_caught_up(self, callback: Callable[[], object]) -> None:
        callback()

    def close(self, reason: Refusal) -> None:
        raise reason


class Forgetful:
    """A log that keeps a room waiting for one turn of the event loop, as the quickest disk would."""

    def __init__(self, store: object) -> None:
        self._store = store

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def append(self, *_entry: object) -> Awaitable[None]:
        return asyncio.sleep(0)


class Thinker:
    """Does a worker's job here, and notes the time so that it can be left out."""

    seconds = 0.0

    async def run(self, job: Callable[..., object], *arguments: object) -> object:
        began = time.thread_time()
        answer = job(NO_HOUSE_WORDS, *arguments)
        Thinker.seconds += time.thread_time() - began
        return answer


class Table:
    def __init__(self, live: LiveRoom, tokens: list[str], patches: bool) -> None:
        self.live, self._tokens, self._patches = live, tokens, patches
        self.viewers: dict[str | None, Viewer] = {}

    @classmethod
    async def seat(cls, registry: Registry, game: Any, people: int, patches: bool, **options: object) -> "Table":
        founder = await registry.create(NewRoom("P0", game, options=options), None)
        table = cls(await registry.room(founder.room), [founder.token], patches)
        await table.connect(founder.token)
        requests = await registry.requests(founder.room)
        for number in range(1, people):
            table._tokens.append((await requests.take_seat(NewSeat(f"P{number}"), None)).token)
            await table.connect(table._tokens[-1])
        return table

    @property
    def state(self) -> Any:
        assert self.live.room.match
        return self.live.room.match.state

    async def connect(self, token: str | None) -> None:
        viewer = await self.live.enter(Hello(token, patches=self._patches), Socket())
        self.viewers[viewer.seat] = viewer

    async def reconnect(self) -> None:
        for seat, token in zip(self.live.room.players, self._tokens, strict=True):
            self.live.exit(self.viewers[seat])
            await self.connect(token)

    def received(self) -> dict[str | None, int]:
        return {seat: cast(Socket, viewer.outbox).received for seat, viewer in self.viewers.items()}

    def move(self, seat: str, kind: str, **fields: object) -> tuple[Viewer, AnyMove]:
        return self.viewers[seat], convert(
            {"type": kind, "id": str(next(_ids)), **fields}, self.live.room.rules.types.move
        )

    async def play(self, moves: list[tuple[Viewer, AnyMove]]) -> None:
        for viewer, move in moves:
            await self.live.play(viewer, move)

    async def start(self) -> None:
        await self.live.play(self.viewers["s1"], Start(id="start"))


def _cpu() -> float:
    return time.thread_time() - Thinker.seconds


@asynccontextmanager
async def _registry() -> AsyncIterator[Registry]:
    with tempfile.TemporaryDirectory() as folder:
        store: Any = await open_store(f"{folder}/rooms.db")
        logs: Any = Forgetful(store)
        thinker: Any = Thinker()
        registry = Registry(Services(store, logs, store, NO_HOUSE_WORDS, thinker, thinker, rng=Random(1)))
        yield registry
        registry.close()
        await store.close()


def _whole_wordde(table: Table) -> Iterator[tuple[Viewer, AnyMove]]:
    deal, unused = table.state.deal, CLUES.copy()
    seats = list(deal.hands)
    for seat in seats:
        word = next(word for word in unused if set(word) & set(deal.hands[seat]))
        unused.remove(word)
        yield table.move(seat, "open", word=word)
    first = seats.index(deal.first)
    for round_ in range(1, LAST_ROUND + 1):
        for turn in range(first, first + 4):
            yield table.move(seats[turn % 4], "ask", target=seats[(turn + 1) % 4], word=unused.pop())
        if round_ in ROGUE_POINTS:
            yield from (table.move(seat, "answer", rogues="ABC") for seat in seats)


async def wordde(registry: Registry, patches: bool, rooms: int = 20) -> Figures:
    tables = [await Table.seat(registry, "wordde", 4, patches) for _ in range(rooms)]
    for table in tables:
        await table.start()
    games = [list(_whole_wordde(table)) for table in tables]
    moves, before = sum(map(len, games)), sum(sum(table.received().values()) for table in tables)
    began = _cpu()
    await asyncio.gather(*(table.play(game) for table, game in zip(tables, games, strict=True)))
    spent = _cpu() - began
    assert all(table.live.room.status == "finished" for table in tables)
    sent = sum(sum(table.received().values()) for table in tables) - before
    return {"WordDe of 4: µs for a move": spent / moves * 1e6, "WordDe of 4: bytes to a viewer": sent / moves / 4}


async def race(registry: Registry, patches: bool) -> Figures:
    """One round of a class with a fixed Host and a TV. The sums include the boards that are revealed."""
    began = _cpu()
    table = await Table.seat(registry, "party", RACERS, patches, host="fixed", timer=90)
    figures = {"Race of 40: ms for all to join": (_cpu() - began) * 1e3}
    await table.connect(None)
    await table.start()
    await table.play([table.move("s1", "secret", word="HOUSE")])
    needed = {f"s{number}": ROWS_NEEDED[number % len(ROWS_NEEDED)] for number in range(2, RACERS + 1)}
    rng, sizes, spent = Random(1), [], 0.0
    for row in range(1, max(ROWS_NEEDED) + 1):
        for seat in [seat for seat, rows in needed.items() if row <= rows]:
            guess = table.move(seat, "guess", word="HOUSE" if row == needed[seat] else rng.choice(CLUES))
            before, began = table.received(), _cpu()
            await table.play([guess])
            await asyncio.sleep(0)  # for the Host's assist
            spent += _cpu() - began
            sizes.append({viewer: size - before[viewer] for viewer, size in table.received().items()})
    assert table.state.phase == "round_over"
    began = _cpu()
    await table.reconnect()
    figures["Race of 40: ms for all to reconnect"] = (_cpu() - began) * 1e3
    figures["Race of 40: µs for a guess"] = spent / len(sizes) * 1e6
    groups: dict[str, list[Any]] = {"a racer": list(needed), "the Host": ["s1"], "the TV": [None]}
    for who, seats in groups.items():
        sent = sorted(size[seat] for size in sizes for seat in seats)
        figures[f"Race of 40: bytes to {who}, median"] = sent[len(sent) // 2]
        figures[f"Race of 40: bytes to {who}, mean"] = sum(sent) / len(sent)
    return figures


async def memory(registry: Registry, patches: bool, rooms: int = 50) -> Figures:
    gc.collect()
    objects = len(gc.get_objects())
    tracemalloc.start()
    tables = [await Table.seat(registry, "wordde", 4, patches) for _ in range(rooms)]
    for table in tables:
        await table.start()
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return {
        "WordDe of 4: kB for a room": held / rooms / 1000,
        "WordDe of 4: objects that the collector visits in a room": (len(gc.get_objects()) - objects) / rooms,
    }


async def _measure(parts: list[str], runs: int, patches: bool) -> None:
    least: Figures = {}
    for part in parts:
        for _ in range(runs):
            async with _registry() as registry:
                figures = await _PARTS[part](registry, patches)
            least |= {name: min(figure, least.get(name, figure)) for name, figure in figures.items()}
    for name, figure in least.items():
        print(f"{name:<60}{figure:>9.0f}")


_PARTS: dict[str, Callable[[Registry, bool], Awaitable[Figures]]] = {"wordde": wordde, "race": race, "memory": memory}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.moves", description=__doc__)
    parser.add_argument("--only", choices=_PARTS)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--whole-views", action="store_true", help="as for sockets that do not ask for patches")
    asked = parser.parse_args()
    asyncio.run(_measure([asked.only] if asked.only else list(_PARTS), asked.runs, not asked.whole_views))


if __name__ == "__main__":
    main()
