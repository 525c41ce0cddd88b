"""A person's tries at the daily puzzles, and their room's."""

import asyncio
import hashlib
from contextlib import suppress
from weakref import WeakValueDictionary

import msgspec

from wordroom.daily import dates, figures
from wordroom.daily.puzzles import puzzle_for
from wordroom.daily.tables import SEAT, DailyTables, PuzzleKey, StoredPuzzle
from wordroom.games.registry import GAMES
from wordroom.people.people import Person, open_seat
from wordroom.people.tables import SeatRow
from wordroom.protocol.people_bodies import Club, ClubMember, Day, NewDaily
from wordroom.protocol.refusals import PersonReason
from wordroom.protocol.room_bodies import SeatGranted
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import new_code, person_token
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.runtime.journal import first_entry
from wordroom.rooms.runtime.registry import VISIT_EVERY_MS, Registry
from wordroom.rooms.runtime.services import Services
from wordroom.store import RoomNameTaken

PUZZLES = [name for name, game in GAMES.items() if game.puzzle]
DAYS_IN_A_TABLE = 7


class Daily:
    def __init__(self, tables: DailyTables, registry: Registry, services: Services) -> None:
        self._tables = tables
        self._registry = registry
        self._services = services
        self._drawing: WeakValueDictionary[PuzzleKey, asyncio.Lock] = WeakValueDictionary()

    async def play(self, person: Person, request: NewDaily) -> SeatGranted:
        """The person's seat at this puzzle, which is made the first time that they ask."""
        day, key = dates.parsed(request.date), PuzzleKey(request.language, request.game, request.date)
        self._check_exists(key)
        if (tried := await self._tables.room_of(person.id, key)) is None:
            dates.check_playable(day, self._services.clock.now())
            name = await self._found_room(person, key)
        elif tried.room_key is None:
            raise PersonReason.PUZZLE_GONE()
        else:
            name = tried.room_key
        live = await self._registry.room(name)
        await live.refresh()
        holder = live.room.players[SEAT].person if live.room.is_person(SEAT) else None
        held = await open_seat(live, SEAT, person, {holder})
        return SeatGranted(held.room, held.seat, held.token)

    async def days(self, person: Person) -> list[Day]:
        """Every try, oldest first."""
        return (await self._tables.days([person.id]))[person.id]

    async def seats_in_use(self, person: Person) -> list[SeatRow]:
        """Those that are unfinished, or that a node may have open."""
        return await self._tables.seats_since(person.id, self._services.clock.now() - 2 * VISIT_EVERY_MS)

    async def club(self, room_name: str, token: str, last_date: str) -> Club:
        live = await self._registry.room(room_name)
        await live.refresh()
        room, last = live.room, dates.parsed(last_date)
        if (seat := room.seat_of(token)) is None:
            raise RoomReason.NO_SEAT()
        dates.check_playable(last, self._services.clock.now())
        week = [(last - back * dates.DAY).isoformat() for back in reversed(range(DAYS_IN_A_TABLE))]
        members = [player for player in room.players.values() if not player.bot]
        tries = await self._tables.days(sorted({each.person for each in members if each.person}), week[0], week[-1])
        tries = {person: [day for day in own if day.language == room.language] for person, own in tries.items()}
        days = {each.seat: figures.counted(tries.get(each.person or "", [])) for each in members}
        seen = [ClubMember(each.seat, each.name, figures.as_seen_by(days[seat], days[each.seat])) for each in members]
        return Club(week, seen, room.language)

    def _check_exists(self, key: PuzzleKey) -> None:
        with suppress(LookupError):
            self._services.language(key.language)
            if key.game in PUZZLES:
                return
        raise PersonReason.NO_PUZZLE()

    async def _found_room(self, person: Person, key: PuzzleKey) -> str:
        # So that a class which asks at once has one puzzle drawn, and not thirty.
        async with self._drawing.setdefault(key, asyncio.Lock()):
            puzzle = await puzzle_for(key, self._tables, self._services)
        # The same name for two requests at once, and with a dot, which no room that people make can have.
        name = "daily." + hashlib.sha256(repr((person.id, *key)).encode()).hexdigest()[:24]
        directory = self._services.directory
        first = first_entry(self._opening(name, person, key, puzzle), self._services.clock.now())
        with suppress(RoomNameTaken):
            await directory.create_room(name, first, None, reclaim_before=0)
        room_id = await directory.find_room(name)
        assert room_id is not None
        await self._tables.add_play(person.id, key, room_id)
        return name

    def _opening(self, name: str, person: Person, key: PuzzleKey, stored: StoredPuzzle) -> list[e.RoomEvent]:
        game, rng = GAMES[key.game], self._services.rng
        assert game.puzzle is not None
        options, credential = msgspec.to_builtins(game.puzzle.options), person_token(person.key, name, SEAT)[1]
        events: list[e.RoomEvent] = [
            e.Founded(name, key.game, options, new_code(rng), key.language, daily=key.date),
            e.Seated(SEAT, person.name, credential, new_code(rng), sitting_out=False),
            e.OwnerChanged(SEAT),
            e.Tied(SEAT, person.id, credential),
            e.Locked(True),
            e.Started({SEAT: None}, msgspec.json.decode(stored.opening, type=game.types.event)),
        ]
        if stored.word and game.puzzle.set_word:
            # On the room's list, it stays a guess even if the house's words change during the day.
            events += [e.WordsSet((stored.word,)), e.Played(None, [game.puzzle.set_word(stored.word)])]
        return events
