"""Finding rooms and people, without opening a room or counting as a visit."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

from msgspec import json

from wordroom.games.game import Seat
from wordroom.people.tables import SeatRow
from wordroom.rooms.model.erasure import NOBODY
from wordroom.rooms.model.names import name_key
from wordroom.rooms.model.state import Room
from wordroom.rooms.runtime.registry import Registry
from wordroom.store import Tables
from wordroom.upkeep.orders import BY_ID, CannotDo, HeldName, ListedPerson, ListedRoom

_ROOMS = "SELECT id, name, visited FROM wordroom.rooms"
_SEATS = "SELECT person, room, seat, name FROM wordroom.person_seats JOIN wordroom.rooms ON id = room"


class RoomRow(NamedTuple):
    id: int
    key: str | None  # None once it has given up its name
    visited: int


class Finder:
    def __init__(self, tables: Tables, registry: Registry) -> None:
        self._tables = tables
        self._registry = registry

    async def rooms(self) -> list[ListedRoom]:
        """The latest used first. Tries at the daily puzzles are left out."""
        rows = await self._tables.select(f"{_ROOMS} WHERE name IS NULL OR name NOT LIKE 'daily.%'")
        listed = [await self.listed(RoomRow(*row)) for row in rows]
        return sorted((room for room in listed if room.name), key=lambda room: (-room.last_used, -room.id))

    async def room(self, name: str) -> RoomRow:
        if number := re.fullmatch(rf"{BY_ID}([0-9]{{1,18}})", name):
            rows = await self._tables.select(f"{_ROOMS} WHERE id = $1", int(number[1]))
        else:
            rows = await self._tables.select(f"{_ROOMS} WHERE name = $1", name_key(name))
        if not rows:
            raise CannotDo(f"There is no room called {name!r}. To see them all, run wordroom rooms.")
        return RoomRow(*rows[0])

    async def listed(self, row: RoomRow) -> ListedRoom:
        room = await self.state(row)
        return ListedRoom(
            room=room.name if row.key else f"{BY_ID}{row.id}",
            id=row.id,
            name=room.name,
            game=room.game,
            status=room.status,
            players=[player.name for player in room.players.values() if not player.bot],
            games=[past.game_id for past in room.past_games],
            last_used=max(row.visited, room.changed_at),
        )

    async def state(self, row: RoomRow) -> Room:
        return await self._registry.peek(row.key, row.id)

    async def log(self, room: int) -> list[tuple[int, int, bytes]]:
        """Each entry's position, time and events."""
        query = "SELECT seq, at, events FROM wordroom.entries WHERE room = $1 ORDER BY seq"
        return await self._tables.select(query, room)

    async def events(self, room: int) -> list[tuple[int, dict[str, Any]]]:
        return [(at, event) for _, at, events in await self.log(room) for event in json.decode(events)]

    async def people(self, name: str | None, room: str | None) -> list[ListedPerson]:
        """Those whose own name, or name in a room, has `name` in it."""
        found = await (self._everyone() if room is None else self._people_in(await self.room(room)))
        part = name_key(name or "")
        return [
            person
            for person in found
            if any(part in name_key(each) for each in [person.name, *(seat.name for seat in person.seats)])
        ]

    async def person(self, person: str) -> tuple[ListedPerson, SeatRow | None]:
        """With the seat, if the id is that of a seat which belongs to no person."""
        room, slash, seat = person.rpartition("/")
        if slash:
            row = await self.room(room)
            for listed in await self._people_in(row):
                if listed.id == f"{BY_ID}{row.id}/{seat}":
                    return listed, SeatRow(row.id, seat, row.key)
        elif found := await self._everyone(person):
            return found[0], None
        raise CannotDo(f"Nobody has the id {person!r}. To find it, run wordroom people --name NAME.")

    async def _everyone(self, only: str | None = None) -> list[ListedPerson]:
        keys = () if only is None else (only,)
        by_room: defaultdict[RoomRow, list[tuple[str, Seat]]] = defaultdict(list)
        for person, room_id, seat, key in await self._tables.select(_SEATS + " WHERE person = $1" * len(keys), *keys):
            by_room[RoomRow(room_id, key, 0)].append((person, seat))
        held: defaultdict[str, list[HeldName]] = defaultdict(list)
        for row, seats in by_room.items():
            room = await self.state(row)
            names = {seat: player.name for seat, player in room.players.items()}
            if any(seat not in names for _, seat in seats):  # someone has left, and only the log has their name
                names = {seat: name for seat, (_, name) in _seated(await self.events(row.id)).items()}
            for person, seat in seats:
                if seat not in room.untied:
                    held[person].append(HeldName(room.name, names.get(seat, NOBODY)))
        query = f"SELECT id, name, created FROM wordroom.people{' WHERE id = $1' * len(keys)} ORDER BY created, id"
        return [ListedPerson(id_, name, at, held[id_]) for id_, name, at in await self._tables.select(query, *keys)]

    async def _people_in(self, row: RoomRow) -> list[ListedPerson]:
        """Everyone who has ever had a seat there."""
        room = await self.state(row)
        found: dict[str, ListedPerson] = {}
        tied = {seat: person for person, _, seat, _ in await self._tables.select(f"{_SEATS} WHERE room = $1", row.id)}
        for seat, (at, name) in _seated(await self.events(row.id)).items():
            if seat in tied and seat not in room.untied:
                found |= {person.id: person for person in await self._everyone(tied[seat])}
            elif name != NOBODY or room.is_person(seat):
                found[seat] = ListedPerson(f"{BY_ID}{row.id}/{seat}", name, at, [HeldName(room.name, name)])
        return list(found.values())


def _seated(events: list[tuple[int, dict[str, Any]]]) -> dict[Seat, tuple[int, str]]:
    """When each person was seated, and the last name that they had."""
    seats: dict[Seat, tuple[int, str]] = {}
    for at, event in events:
        if event["type"] in ("seated", "renamed"):
            seats[event["seat"]] = seats.get(event["seat"], (at,))[0], event["name"]
    return seats
