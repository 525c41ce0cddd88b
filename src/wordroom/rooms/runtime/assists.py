"""The assists that have been worked out for a live room. Each holds for one position, and is never shown in another."""

from collections.abc import Hashable

from wordroom.games.game import Seat
from wordroom.games.registry import Assist
from wordroom.rooms.model.state import Room


class Assists:
    def __init__(self) -> None:
        self._known: dict[Hashable, Assist] = {}

    def of(self, room: Room, seat: Seat) -> Assist | None:
        return self._known.get(_key(room, seat)) if self._known else None

    def is_missing(self, room: Room, seat: Seat) -> bool:
        key = _key(room, seat)
        return key is not None and key not in self._known

    def sharing(self, room: Room, seat: Seat) -> set[Seat]:
        """The seats that have the same assist as this one, as teammates do."""
        key = _key(room, seat)
        return {other for other in room.players if _key(room, other) == key}

    def keep(self, room: Room, seat: Seat, assist: Assist) -> None:
        """Keep the assist for this seat in this position, and forget those of earlier positions."""
        current = {_key(room, other) for other in room.players}
        self._known = {key: known for key, known in self._known.items() if key in current} | {_key(room, seat): assist}


def _key(room: Room, seat: Seat) -> Hashable | None:
    match = room.playing
    key = room.rules.assists.key(match.state, seat) if match and seat in match.players else None
    return None if key is None else (room.game_number, key)
