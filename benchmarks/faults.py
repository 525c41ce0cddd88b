"""Kill the server again and again while rooms play flat out, then look for every acknowledged move in the log.

Each room sends one move at a time, and sends it again until it is acknowledged. So its log must hold exactly
the acknowledged moves: each once, in order, at the position that its ack gave, and saying what was sent.
"""

import argparse
import asyncio
import itertools
import json
import math
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from websockets.exceptions import WebSocketException

from tests.nodes.cluster import PATIENCE, Node, Player, Refused
from tests.nodes.script import next_move
from tests.postgres import Postgres, PostgresMissing
from wordroom.rooms.model.names import name_key
from wordroom.store import Entry, open_store

SEATS = {"party": 2, "wordde": 3}
KINDS_OF_ROOM: list[dict[str, Any]] = [
    {"game": "party"},
    {"game": "wordde"},
    {"game": "party", "host": "computer", "settings": {"family": True}},
    {"game": "wordde", "settings": {"pace": "slow"}},
    {"game": "party", "settings": {"pace": "slow"}},
]
CHAT_SHARE = 0.2
KILLS_TO_A_RESTART = 4
RETRY_SECONDS = 0.2


class Acknowledged(NamedTuple):
    seq: int
    name: str  # as the log names a move
    words: str  # what it said, if anything


@dataclass
class Tally:
    kills: int = 0
    restarts: int = 0
    acknowledged: int = 0
    games: int = 0
    resent: int = 0
    already_stored: int = 0  # of those resent: stored before the fault, though the ack never came
    seconds: float = 0


class Table:
    """One room, whose players come back after every fault, each to any node."""

    def __init__(self, players: list[Player], nodes: list[Node], chance: Random, tally: Tally) -> None:
        self.name: str = players[0].room
        self.acknowledged: list[Acknowledged] = []
        self.game_ids: set[str] = set()
        self.closing = False
        self.rest_at = math.inf  # a count of moves
        self._players = players
        self._nodes = nodes
        self._chance = chance
        self._tally = tally
        self._last_public_change = 0
        self._pending: tuple[Player, dict[str, Any]] | None = None

    async def play(self) -> None:
        try:
            while self._pending or not self.closing:
                if len(self.acknowledged) >= self.rest_at:
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                try:
                    await self._step()
                except (ConnectionError, EOFError, WebSocketException, Refused) as fault:
                    if isinstance(fault, Refused) and fault.code != "unavailable":
                        raise
                    self._hang_up()
                    await asyncio.sleep(RETRY_SECONDS * (1 + self._chance.random()))
        finally:
            self._hang_up()

    async def _step(self) -> None:
        for player in self._players:
            if player.socket is None:
                await player.connect(self._chance.choice(self._nodes))
            await player.sees(self._last_public_change)
            player.frames.clear()
        resending = self._pending is not None
        player, move = self._pending = self._pending or self._choose()
        seen = player.seq
        seq = await player.move(**move)
        self._pending = None
        self.acknowledged.append(
            Acknowledged(seq, f"{player.seat}:{move['id']}", move.get("word", move.get("text", "")))
        )
        self._tally.resent += resending
        self._tally.already_stored += resending and seq <= seen
        if move["type"] != "chat":
            self._last_public_change = seq
        if player.view["game_id"]:
            self.game_ids.add(player.view["game_id"])

    def _choose(self) -> tuple[Player, dict[str, Any]]:
        number = str(len(self.acknowledged))
        if self._chance.random() < CHAT_SHARE:
            return self._chance.choice(self._players), {"type": "chat", "id": number, "text": f"line {number}."}
        # No move carries a guard against being stale, so only its id can stop it from being made twice.
        moves = ((player, next_move(player.view, self._chance)) for player in self._players)
        return next((player, move | {"id": number}) for player, move in moves if move)

    def _hang_up(self) -> None:
        for player in self._players:
            player.hang_up()


def audit(acknowledged: list[Acknowledged], log: list[Entry]) -> list[str]:
    """Every way in which a room's log differs from what its players were told."""
    faults = []
    if [entry.seq for entry in log] != list(range(1, len(log) + 1)):
        faults.append("the log has a gap")
    stored = {entry.seq: entry for entry in log if entry.move or _made_by_a_player(entry)}
    for move in acknowledged:
        entry = stored.pop(move.seq, None)
        if entry is None or entry.move != move.name.encode() or move.words.encode() not in entry.events:
            faults.append(f"move {move.name}, acknowledged at {move.seq}, is not there")
    return faults + [f"the move at {seq} was never acknowledged there" for seq in stored]


def _made_by_a_player(entry: Entry) -> bool:
    return any(event["type"] in ("said", "started") or event.get("by") for event in json.loads(entry.events))


async def run(postgres: Postgres | None, folder: Path, rooms: int, kills: int, seed: int) -> tuple[Tally, list[str]]:
    """Two nodes on `postgres`, or one on a SQLite file in `folder`. Gives the counts and all that was wrong."""
    began, chance, tally = time.monotonic(), Random(seed), Tally()
    database = postgres.new_database() if postgres else str(folder / "faults.db")
    nodes = [Node(database, folder / f"node-{number}.log") for number in range(2 if postgres else 1)]
    async with AsyncExitStack() as stack:
        for node in nodes:
            stack.push_async_callback(node.close)
            await node.start()
        kinds = itertools.islice(itertools.cycle(KINDS_OF_ROOM), rooms)
        tables = [Table(await _seat(nodes, kind), nodes, Random(chance.random()), tally) for kind in kinds]
        async with asyncio.TaskGroup() as playing:
            for table in tables:
                playing.create_task(table.play())
            await _cause_faults(nodes, postgres, tables, kills, chance, tally)
            for table in tables:
                table.closing = True
    faults = await _audit_all(database, tables)
    faults += [f"{node.log.name} holds a traceback" for node in nodes if "Traceback" in node.logged]
    tally.acknowledged = sum(len(table.acknowledged) for table in tables)
    tally.games = sum(len(table.game_ids) for table in tables)
    tally.seconds = time.monotonic() - began
    return tally, faults


async def _seat(nodes: list[Node], kind: dict[str, Any]) -> list[Player]:
    founder = await nodes[0].new_room(**kind)
    founder.patches = True
    return [founder, *[await nodes[-1].join(founder.room, name) for name in ["Ben", "Cy"][: SEATS[kind["game"]] - 1]]]


async def _cause_faults(
    nodes: list[Node], postgres: Postgres | None, tables: list[Table], kills: int, chance: Random, tally: Tally
) -> None:
    await _until_all_have_moved(tables, chance)
    for node in itertools.islice(itertools.cycle(nodes), kills):
        await node.kill()
        tally.kills += 1
        await node.start()
        await _until_all_have_moved(tables, chance)
        if postgres and tally.kills % KILLS_TO_A_RESTART == 0:
            await asyncio.to_thread(postgres.restart, crash=tally.restarts % 2 == 0)
            tally.restarts += 1
            await _until_all_have_moved(tables, chance)


async def _until_all_have_moved(tables: list[Table], chance: Random) -> None:
    """Wait until every room is in play again, and then let all play flat out for a moment before the next fault."""
    # Those that are back rest meanwhile, or on a small machine they would crowd out the others.
    for table in tables:
        table.rest_at = len(table.acknowledged) + 2
    give_up = time.monotonic() + PATIENCE
    while stalled := sum(len(table.acknowledged) < table.rest_at for table in tables):
        if time.monotonic() > give_up:
            raise TimeoutError(f"{stalled} rooms were not in play again {PATIENCE} s after a fault")
        await asyncio.sleep(0.05)
    for table in tables:
        table.rest_at = math.inf
    await asyncio.sleep(chance.uniform(0.5, 1))


async def _audit_all(database: str, tables: list[Table]) -> list[str]:
    store = await open_store(database)
    faults = []
    try:
        for table in tables:
            room = await store.find_room(name_key(table.name))
            log = await store.read(room, 0) if room else []
            faults += [f"{table.name}: {fault}" for fault in audit(table.acknowledged, log)]
            faults += [f"{table.name}: a record is missing" for game in table.game_ids if not await store.record(game)]
    finally:
        await store.close()
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("database", choices=["sqlite", "postgres"], help="a throwaway one is made for the run")
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="for the players' choices and the faults' timing")
    arguments = parser.parse_args()
    if arguments.rooms < 1 or arguments.kills < 1:
        parser.error("--rooms and --kills must be at least 1")

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wordroom-faults-")))
        try:
            postgres = stack.enter_context(Postgres()) if arguments.database == "postgres" else None
        except PostgresMissing as missing:
            sys.exit(str(missing))
        try:
            tally, faults = asyncio.run(run(postgres, folder, arguments.rooms, arguments.kills, arguments.seed))
        finally:
            for log in sorted(folder.glob("*.log")):
                _, found, traceback = log.read_text().partition("Traceback")
                print(f"{log.name}: {found}{traceback[:4000]}\n" if found else "", end="", file=sys.stderr)

    print(f"{arguments.rooms} rooms, {tally.kills} kills, {tally.restarts} database restarts, {tally.seconds:.0f} s")
    print(f"{tally.acknowledged:,} moves acknowledged, {tally.games:,} games finished")
    print(f"{tally.resent:,} moves sent again, of which at least {tally.already_stored:,} had been stored already")
    print("\n".join(faults) or "Every acknowledged move is in the log exactly once.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
