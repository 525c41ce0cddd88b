"""Deleting one room or one finished game. Whatever fails half-way can be asked for again."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import json

from wordroom.agenda import dropping
from wordroom.rooms.model.erasure import entry_without_moves
from wordroom.rooms.model.events import GameDeleted, RoomEvent
from wordroom.rooms.model.fold import advance
from wordroom.rooms.runtime.journal import Journal
from wordroom.rooms.runtime.registry import Registry
from wordroom.store import ROOM_WORK, Statement, Store
from wordroom.upkeep.finding import Finder, RoomRow
from wordroom.upkeep.orders import CannotDo, DeleteGame, DeleteRoom, DoomedRoom, ListedGame

_ROOM_OF_RESULT = "SELECT room FROM wordroom.results WHERE game_id = $1 LIMIT 1"
_ROOMS_THAT_MOVED = "SELECT DISTINCT room FROM wordroom.entries WHERE at = $1"
_REWRITE_ENTRY = "UPDATE wordroom.entries SET events = $4 WHERE room = $1 AND seq = $2 AND events = $3"


def places(values: Sequence[object]) -> str:
    return ", ".join(f"${number}" for number in range(1, len(values) + 1))


def dropping_games(game_ids: Iterable[str]) -> list[Statement]:
    tables = ("analyses", "records")
    return [(f"DELETE FROM wordroom.{table} WHERE game_id = $1", (each,)) for each in game_ids for table in tables]


def dropping_work(rooms: Sequence[int]) -> list[Statement]:
    """All that was waiting to happen in these rooms."""
    news = f"DELETE FROM wordroom.push_news WHERE room IN ({places(rooms)})", tuple(rooms)
    return [news, *(dropping(ROOM_WORK, str(room)) for room in rooms)]


class Deleter:
    def __init__(self, store: Store, registry: Registry, finder: Finder) -> None:
        self._store = store
        self._registry = registry
        self._finder = finder

    async def room(self, order: DeleteRoom) -> DoomedRoom:
        row = await self._finder.room(order.room)
        listed, events = await self._finder.listed(row), [event for _, event in await self._finder.events(row.id)]
        ended = [event["game_id"] for event in events if event["type"] == "finished"]
        query = "SELECT 1 FROM wordroom.records WHERE game_id = $1"
        games = [game_id for game_id in ended if await self._store.select(query, game_id)]
        if order.confirmed:
            await self._remove(row.id, games)
        return DoomedRoom(listed, len(games))

    async def game(self, order: DeleteGame) -> ListedGame:
        game_id = order.game_id
        rows = await self._store.select("SELECT finished, record FROM wordroom.records WHERE game_id = $1", game_id)
        if not rows:
            raise CannotDo("No finished game has that id. It is what follows /g/ in the game's address.")
        finished, record = rows[0][0], json.decode(rows[0][1])
        if order.confirmed:
            row = await self._room_of(game_id, finished)
            if row and record.get("daily"):  # the room is nothing but this game
                await self._remove(row.id, [game_id])
            else:
                rewrites = await self._take_out_of(row, record) if row else []
                results = "DELETE FROM wordroom.results WHERE game_id = $1", (game_id,)
                await self._store.transact([*rewrites, results, *dropping_games([game_id])])
        return ListedGame(record["game"], finished, [player["name"] for player in record["players"]])

    async def _remove(self, room: int, games: list[str]) -> None:
        own = "WHERE game_id IN (SELECT game_id FROM wordroom.results WHERE room = $1)"  # one may have only just ended
        rest = [f"analyses {own}", f"records {own}", "results WHERE room = $1", "person_seats WHERE room = $1"]
        statements = [(f"DELETE FROM wordroom.{rows}", (room,)) for rows in rest]
        await self._store.remove([room], [*dropping_games(games), *statements, *dropping_work([room])])

    async def _room_of(self, game_id: str, finished: int) -> RoomRow | None:
        # The oldest games have no results, and a record does not name its room.
        rooms = await self._store.select(_ROOM_OF_RESULT, game_id)
        for (room,) in rooms or await self._store.select(_ROOMS_THAT_MOVED, finished):
            if any(_ends(event, game_id) for _, event in await self._finder.events(room)):
                return RoomRow(room, await self._store.name_of(room), 0)
        return None

    async def _take_out_of(self, row: RoomRow, record: dict[str, Any]) -> list[Statement]:
        """Tell the room through its log, as every node reads that. Return what takes the moves out of it."""
        deleted: list[RoomEvent] = [GameDeleted(record["game_id"])]
        if row.key:
            await (await self._registry.room(row.key)).commit(None, lambda _room, _context: deleted)
        else:  # no node can have it open
            journal = Journal(self._store, row.id)
            room = await journal.load()
            await journal.append(None, deleted, advance(room, deleted, room.changed_at))
        rewrites: list[Statement] = []
        for seq, _, stored in await self._finder.log(row.id):
            events = json.decode(stored)
            if any(event["type"] == "started" for event in events):
                rewrites.clear()
            if (rest := entry_without_moves(stored, record["winners"])) != stored:
                rewrites.append((_REWRITE_ENTRY, (row.id, seq, stored, rest)))
            if any(_ends(event, record["game_id"]) for event in events):
                break
        return [*rewrites, ("DELETE FROM wordroom.checkpoints WHERE room = $1", (row.id,))]


def _ends(event: dict[str, Any], game_id: str) -> bool:
    return bool(event["type"] == "finished" and event["game_id"] == game_id)
