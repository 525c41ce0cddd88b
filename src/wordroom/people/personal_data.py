"""All that is kept about a person: handing it over, and erasing it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Raw, json

from wordroom.games.game import Seat
from wordroom.people.people import People, Person
from wordroom.people.tables import SeatRow, ending_keys
from wordroom.protocol.people_bodies import Day, Export, ExportedLine, ExportedSeat
from wordroom.protocol.push_bodies import Subscription
from wordroom.rooms.model import erasure
from wordroom.rooms.model.events import RoomEvent
from wordroom.rooms.model.rules import people as rules
from wordroom.rooms.model.state import Room, RoomContext
from wordroom.rooms.runtime.registry import Registry
from wordroom.store import Entry, GameArchive, Statement, Tables

_REWRITE_ENTRY = "UPDATE wordroom.entries SET events = $3 WHERE room = $1 AND seq = $2"
_REWRITE_RECORD = "UPDATE wordroom.records SET record = $3 WHERE game_id = $1 AND record = $2"
_DROP_CHECKPOINT = "DELETE FROM wordroom.checkpoints WHERE room = $1"
_DROP_ANALYSIS = "DELETE FROM wordroom.analyses WHERE game_id = $1"  # the oldest kind holds names
_DAILY_ROOMS = "SELECT room FROM wordroom.daily_plays WHERE person = $1"
_DAILY_GAMES = f"SELECT game_id FROM wordroom.results WHERE room IN ({_DAILY_ROOMS})"
# A daily room is nobody else's, so all of it goes. Its entries are emptied, since a log never gets shorter.
_ERASE_THE_REST = [
    f"DELETE FROM wordroom.analyses WHERE game_id IN ({_DAILY_GAMES})",
    f"DELETE FROM wordroom.records WHERE game_id IN ({_DAILY_GAMES})",
    f"DELETE FROM wordroom.results WHERE room IN ({_DAILY_ROOMS})",
    f"DELETE FROM wordroom.checkpoints WHERE room IN ({_DAILY_ROOMS})",
    f"UPDATE wordroom.rooms SET name = NULL WHERE id IN ({_DAILY_ROOMS})",
    "DELETE FROM wordroom.daily_plays WHERE person = $1",
    "DELETE FROM wordroom.person_seats WHERE person = $1",
    *ending_keys("person = $1"),
    "DELETE FROM wordroom.people WHERE id = $1",
]
_EMPTY_DAILY_LOGS = f"UPDATE wordroom.entries SET events = $2 WHERE room IN ({_DAILY_ROOMS})"


class PersonalData:
    def __init__(self, people: People, registry: Registry, archive: GameArchive, tables: Tables) -> None:
        self._people = people
        self._registry = registry
        self._archive = archive
        self._tables = tables

    async def export(self, person: Person, days: list[Day], subscriptions: list[Subscription]) -> Export:
        seats = [await self._exported_seat(row) for row in await self._people.own_seats(person)]
        games = await self._people.games(person)
        ids = [*(game.game_id for game in games), *(day.game_id for day in days if day.game_id)]
        records = [await self._archive.record(game_id) for game_id in ids]
        kept = [Raw(each) for each in records if each]
        return Export(person.name, person.created, seats, days, games, kept, subscriptions)

    async def erase(self, person: Person, daily_seats: Sequence[SeatRow]) -> None:
        """The person goes last, so that whatever fails half-way can be asked for again."""
        for row in daily_seats:
            await self._tell_the_room(row)
        for row in await self._people.own_seats(person):
            await self.erase_seat(row)
        rest = [(statement, (person.id,)) for statement in _ERASE_THE_REST]
        await self._tables.transact([(_EMPTY_DAILY_LOGS, (person.id, b"[]")), *rest])
        await self._tables.forget_deleted()

    async def erase_seat(self, row: SeatRow) -> None:
        await self._tell_the_room(row)
        while rewrites := await self._scrubbing(row):
            await self._tables.transact(rewrites)
        await self._tables.transact([(_DROP_CHECKPOINT, (row.room,))])

    async def _entries(self, room: int) -> list[Entry]:
        """Not through `RoomLogs.read`, which would tell the store that the open room has seen them."""
        query = "SELECT seq, move, at, events FROM wordroom.entries WHERE room = $1 ORDER BY seq"
        return [Entry(*row) for row in await self._tables.select(query, room)]

    async def _tell_the_room(self, row: SeatRow) -> None:
        """Through the log, so that every node that has the room open forgets too."""
        if row.room_key:
            await (await self._registry.room(row.room_key)).commit(None, partial(_erase, row.seat))

    async def _scrubbing(self, row: SeatRow) -> list[Statement]:
        """What is left to rewrite. A record is replaced only as it was read, since another erasure may be at it."""
        statements: list[Statement] = []
        listed = await self._tables.select(
            "SELECT game_id FROM wordroom.results WHERE room = $1 AND seat = $2", row.room, row.seat
        )
        games = {game_id for (game_id,) in listed}
        for entry in await self._entries(row.room):
            games.update(event["game_id"] for event in json.decode(entry.events) if event["type"] == "finished")
            if scrubbed := erasure.scrubbed_entry(entry.events, row.seat):
                statements.append((_REWRITE_ENTRY, (row.room, entry.seq, scrubbed)))
        for game_id in games:
            record = await self._archive.record(game_id)
            if record and (scrubbed := erasure.scrubbed_record(record, row.seat)):
                statements += [(_REWRITE_RECORD, (game_id, record, scrubbed)), (_DROP_ANALYSIS, (game_id,))]
        return statements

    async def _exported_seat(self, row: SeatRow) -> ExportedSeat:
        log: list[tuple[int, dict[str, Any]]] = [
            (entry.at, event) for entry in await self._entries(row.room) for event in json.decode(entry.events)
        ]
        own = [(at, event) for at, event in log if event.get("seat") == row.seat]
        return ExportedSeat(
            room=log[0][1]["name"] if log else None,
            seat=row.seat,
            names=[event["name"] for _, event in own if event["type"] in ("seated", "renamed")],
            chat=[ExportedLine(at, event["text"]) for at, event in own if event["type"] == "said"],
        )


def _erase(seat: Seat, room: Room, _context: RoomContext) -> list[RoomEvent]:
    return rules.erase(room, seat)
