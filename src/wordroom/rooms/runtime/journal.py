"""One room's log in the store, and the room that it folds into.

`room` only ever holds what is durable. A game's events and state are decoded in two steps, since their types
depend on which game the room is set to.
"""

from msgspec import DecodeError, Struct, convert
from msgspec.json import Decoder, Encoder
from msgspec.structs import replace

from wordroom.games.registry import GAMES
from wordroom.protocol.record import typed_events
from wordroom.rooms.model.events import Finished, Founded, Played, RoomEvent, Started
from wordroom.rooms.model.fold import UNFOUNDED, advance
from wordroom.rooms.model.matches import record_of
from wordroom.rooms.model.rules.schedule import due_unattended
from wordroom.rooms.model.state import Room
from wordroom.rooms.runtime.results import results_of
from wordroom.store import Entry, RoomLogs, StoredRecord

CHECKPOINT_FORMAT = 8
"""Raise it whenever `Room` or a game's state changes shape or meaning. Older checkpoints are then passed over."""
CHECKPOINT_EVERY = 250
CHECKPOINT_BETWEEN_GAMES_EVERY = 20  # a room at rest is small, and its people's home pages each read it


class _Snapshot(Struct):
    format: int
    room: Room


_encode = Encoder().encode
_decode_events = Decoder(list[RoomEvent]).decode
_decode_snapshot = Decoder(_Snapshot).decode


def first_entry(events: list[RoomEvent], at: int) -> Entry:
    return Entry(advance(UNFOUNDED, events, at).seq, None, at, _encode(events))


class Journal:
    def __init__(self, logs: RoomLogs, room_id: int) -> None:
        self._logs = logs
        self._room_id = room_id
        self.room = UNFOUNDED

    async def load(self) -> Room:
        if checkpoint := await self._logs.checkpoint(self._room_id):
            self.room = _restored(checkpoint.room)
        await self.catch_up()
        return self.room

    async def catch_up(self) -> bool:
        """Fold in what the store has beyond this room, and say whether there was any."""
        entries = await self._logs.read(self._room_id, self.room.seq)
        for entry in entries:
            self.room = advance(self.room, _events_of(entry, self.room), entry.at)
        return bool(entries)

    async def append(self, move: bytes | None, events: list[RoomEvent], room: Room) -> None:
        """Store these events, which lead to this room."""
        checkpoint = record = None
        every = CHECKPOINT_EVERY if room.playing else CHECKPOINT_BETWEEN_GAMES_EVERY
        if Started in map(type, events) or room.seq % every == 0:
            checkpoint = _encode(_Snapshot(CHECKPOINT_FORMAT, room))
        for event in events:
            if isinstance(event, Finished):
                finished = record_of(room)
                record = StoredRecord(event.game_id, _encode(finished), results_of(finished))
        due = due_unattended(room, room.changed_at)
        await self._logs.append(
            self._room_id, Entry(room.seq, move, room.changed_at, _encode(events)), checkpoint, record, due
        )
        self.room = room

    async def find_move(self, move: bytes) -> int | None:
        return await self._logs.find_move(self._room_id, move)


def _events_of(entry: Entry, room: Room) -> list[RoomEvent]:
    """Only a founding entry may both choose the game and play it. Otherwise the game is that of the room before."""
    events = _decode_events(entry.events)
    game = next((event.game for event in events if isinstance(event, Founded)), room.game)
    event_type = GAMES[game].types.event

    def typed(event: RoomEvent) -> RoomEvent:
        if isinstance(event, Played):
            return Played(event.by, [convert(each, event_type) for each in event.events])
        return replace(event, deal=convert(event.deal, event_type)) if isinstance(event, Started) else event

    return list(map(typed, events))


def _restored(checkpoint: bytes) -> Room:
    try:
        snapshot = _decode_snapshot(checkpoint)
        room, match = snapshot.room, snapshot.room.match
        if snapshot.format != CHECKPOINT_FORMAT:
            return UNFOUNDED
        if match is None:
            return room
        state, log = convert(match.state, room.rules.types.state), typed_events(room.game, match.log)
        return replace(room, match=replace(match, state=state, log=log))
    except DecodeError:
        return UNFOUNDED
