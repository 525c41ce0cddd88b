"""The assists that have been worked out for a live room. Each holds for one position, and is never shown in another."""

from collections.abc import Hashable

from wordroom.games.game import Seat
from wordroom.games.registry import Assist
from wordroom.rooms.model.state import Room


class Assists:
    def __init__(self) -> None:
        self._known: dict[Hashable, Assist] = {}
        self._room: Room | None = None
        self._keys: dict[Seat, Hashable] = {}

    def of_seats(self, room: Room) -> dict[Seat | None, Assist]:
        """For those who have one."""
        known = self._known
        return {seat: known[key] for seat, key in self._keys_in(room).items() if key in known} if known else {}

    def lacking(self, room: Room, seats: frozenset[Seat]) -> list[Seat]:
        keys = self._keys_in(room)
        return [seat for seat, key in keys.items() if seat in seats and key not in self._known] if keys else []

    def sharing(self, room: Room, seat: Seat) -> set[Seat]:
        """The seats that have the same assist as this one, as teammates do."""
        keys = self._keys_in(room)
        return {seat, *(other for other, key in keys.items() if key == keys.get(seat))}

    def keep(self, position: Room, seat: Seat, assist: Assist) -> None:
        """Keep the assist for this seat in this position, and forget those of earlier positions."""
        keys = self._keys_in(position)
        current = set(keys.values())
        self._known = {key: known for key, known in self._known.items() if key in current} | {keys[seat]: assist}

    def _keys_in(self, room: Room) -> dict[Seat, Hashable]:
        """What each seat's assist depends on, for those who get one. Every move asks this more than once."""
        if room is not self._room:
            self._room, self._keys = room, {}
            if match := room.playing:
                key_of = room.rules.assists.key
                for seat in match.players:
                    if (key := key_of(match.state, seat)) is not None:
                        self._keys[seat] = room.game_number, key
        return self._keys
