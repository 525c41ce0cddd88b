"""Making people, and keeping their keys and seats."""

from collections.abc import AsyncIterator, Collection
from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.people.tables import PeopleTables, PersonRow, SeatRow
from wordroom.protocol.people_bodies import MyGame, MyRoom
from wordroom.protocol.record import read_record
from wordroom.protocol.refusals import PersonReason
from wordroom.protocol.room_bodies import HeldSeat
from wordroom.refusal import Refusal
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import digest_of, key_digest, new_person_key, person_token, unguessable
from wordroom.rooms.model.names import player_name
from wordroom.rooms.model.pace import is_slow, waiting_since
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules import people as rules
from wordroom.rooms.model.state import Room, RoomContext
from wordroom.rooms.runtime.live_room import LiveRoom
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.results import results_of
from wordroom.rooms.runtime.services import Services
from wordroom.store import GameArchive

MOST_KEYS = 20
MOST_ROOMS_LISTED = 12
MOST_ROOMS_READ = 60  # to find those, among seats that have been given up
MOST_SLOW_GAMES_READ = 100  # besides


class Person(NamedTuple):
    """Someone who has shown their key."""

    id: str
    name: str
    created: int
    key: str


class People:
    def __init__(self, tables: PeopleTables, archive: GameArchive, registry: Registry, services: Services) -> None:
        self.tables = tables
        self._archive = archive
        self._registry = registry
        self._services = services

    async def create(self, name: str) -> str:
        """Return the new person's key."""
        rng = self._services.rng
        key = new_person_key(rng)
        await self.tables.add(
            PersonRow(unguessable(rng), player_name(name), self._services.clock.now()), key_digest(key)
        )
        return key

    async def with_key(self, key: str) -> Person:
        row = await self.tables.with_key(key_digest(key))
        if row is None:
            raise PersonReason.UNKNOWN_KEY()
        return Person(*row, key)

    async def rename(self, person: Person, name: str) -> None:
        await self.tables.rename(person.id, player_name(name))

    async def add_key(self, person: Person) -> str:
        if await self.tables.count_keys(person.id) >= MOST_KEYS:
            raise PersonReason.TOO_MANY_KEYS(most=MOST_KEYS)
        key = new_person_key(self._services.rng)
        await self.tables.add_key(person.id, key_digest(key))
        return key

    async def keep_only_this_key(self, person: Person) -> None:
        """Only this key goes on working, and in each room only the token that it gives."""
        await self.tables.keep_only_key(person.id, key_digest(person.key))
        async for live, seat in self._held_seats(person):
            await keep_only_this_token(live, seat, person)

    async def merge(self, source: Person, target: Person) -> None:
        """Make two people one. Both their keys go on working."""
        if source.id != target.id:
            async for live, seat in self._held_seats(source):
                await open_seat(live, seat, target, {source.id})
            await self.tables.merge(source.id, target.id)

    async def adopt(self, person: Person, room: str, token: str, *, is_new: bool = False) -> HeldSeat:
        """Tie the seat that this token opens to the person, with the games that it has played."""
        live = await self._registry.room(room)
        await live.refresh()
        seat = live.room.seat_of(token)
        if seat is None or live.room.daily:
            raise RoomReason.NO_SEAT()
        held = await open_seat(live, seat, person, {None, person.id}, shown=token)
        if not await self.tables.has_seat(person.id, live.id, seat):
            # Games from before results were kept have only their records.
            stored = [await self._archive.record(past.game_id) for past in (() if is_new else live.room.past_games)]
            results = (result for record in filter(None, stored) for result in results_of(read_record(record)))
            await self.tables.tie(person.id, live.id, seat, [result for result in results if result.seat == seat])
        return held

    async def seat_in(self, person: Person, room: str) -> HeldSeat:
        live = await self._registry.room(room)
        await live.refresh()
        seat = next((seat for seat, player in live.room.players.items() if player.person == person.id), None)
        if seat is None:
            raise RoomReason.NO_SEAT()
        return await open_seat(live, seat, person, {person.id})

    async def rooms(self, person: Person) -> list[MyRoom]:
        """The latest visited, and after them any older slow game that has something for this person."""
        rooms: list[MyRoom] = []
        rows, read = await self.tables.seats(person.id), set()
        for row in rows[:MOST_ROOMS_READ]:
            if len(rooms) < MOST_ROOMS_LISTED:
                read.add(row)
                rooms += await self._listed(person, row)
        if len(read) < len(rows):
            older = [row for row in await self.tables.seats_in_slow_games(person.id) if row not in read]
            for row in older[:MOST_SLOW_GAMES_READ]:
                rooms += [room for room in await self._listed(person, row) if room.your_turn or room.missed_result]
        return rooms

    async def own_seats(self, person: Person) -> list[SeatRow]:
        """All that they have had, but for any whose holder has since signed them out."""
        rows = await self.tables.seats(person.id)
        return [row for row in rows if row.seat not in (await self._registry.peek(row.room_key, row.room)).untied]

    async def games(self, person: Person) -> list[MyGame]:
        own = {(row.room, row.seat) for row in await self.own_seats(person)}
        return [game for room, game in await self.tables.games(person.id) if (room, game.seat) in own]

    async def _listed(self, person: Person, row: SeatRow) -> list[MyRoom]:
        room = await self._registry.peek(row.room_key, row.room) if row.room_key else None
        return [_my_room(room, row.seat)] if room and holds(room, row.seat, person) else []

    async def _held_seats(self, person: Person) -> AsyncIterator[tuple[LiveRoom, Seat]]:
        for row in await self.tables.seats(person.id):
            if row.room_key and holds(await self._registry.peek(row.room_key, row.room), row.seat, person):
                yield await self._registry.room(row.room_key), row.seat


def holds(room: Room, seat: Seat, person: Person) -> bool:
    return room.is_person(seat) and room.players[seat].person == person.id


async def open_seat(
    live: LiveRoom, seat: Seat, person: Person, tied_to: Collection[str | None], shown: str | None = None
) -> HeldSeat:
    """Tie a seat to the person, if it is now `tied_to` one of these, and give the token that their key makes."""
    token, credential = person_token(person.key, live.room.name, seat)
    device = digest_of(shown) if shown else None

    def tie(room: Room, _context: RoomContext) -> list[e.RoomEvent]:
        rules.check_tied(room, seat, tied_to)
        if shown is not None and room.seat_of(shown) != seat:  # it was signed out meanwhile
            raise RoomReason.NO_SEAT()
        return [e.Tied(seat, person.id, credential, device)]

    known = live.room.players[seat].person_devices if holds(live.room, seat, person) else frozenset()
    if not (
        known >= {credential.digest, device or credential.digest} and live.room.is_signed_in(seat, credential.digest)
    ):
        await live.commit(None, tie)
    return HeldSeat(live.room.name, seat, token, live.room.players[seat].name)


async def keep_only_this_token(live: LiveRoom, seat: Seat, person: Person) -> None:
    def decide(room: Room, context: RoomContext) -> list[e.RoomEvent]:
        if not room.daily:
            rules.check_tied(room, seat, {person.id})
        return rules.sign_out_all_but(seat, person.id, person_token(person.key, room.name, seat)[1], context)

    try:
        await live.commit(None, decide)
    except Refusal as refusal:
        if refusal.code != "bad_token":  # a seat that has just been given up needs no signing out
            raise


def _my_room(room: Room, seat: Seat) -> MyRoom:
    match = room.playing
    waits = match.waits if match and seat not in match.stood_in else ()
    since = next((waiting_since(wait, room.settings) for wait in waits if seat in wait.seats), None)
    people, missed_result = sum(map(room.is_person, room.players)), bool(room.players[seat].missed_games)
    return MyRoom(
        room.name, seat, room.game, room.status, since is not None, people, since, is_slow(room), missed_result
    )
