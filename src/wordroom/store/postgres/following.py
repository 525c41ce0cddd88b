"""The rooms that are open on this node, and what each has been told of the others. No I/O."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordroom.store.interface import Follower
from wordroom.store.outage import log


@dataclass(slots=True)
class _Followed:
    follower: Follower
    seq: int = 0  # how far this node has read or written the log
    elsewhere: frozenset[str] | None = None  # None until it has first been looked up


class Following:
    def __init__(self) -> None:
        self._rooms: dict[int, _Followed] = {}

    def __contains__(self, room: int) -> bool:
        return room in self._rooms

    def add(self, room: int, follower: Follower) -> None:
        self._rooms[room] = _Followed(follower)

    def remove(self, room: int) -> None:
        self._rooms.pop(room, None)

    def positions(self) -> dict[int, int]:
        return {room: followed.seq for room, followed in self._rooms.items()}

    def elsewhere(self, room: int) -> frozenset[str]:
        followed = self._rooms.get(room)
        return followed.elsewhere if followed and followed.elsewhere else frozenset()

    def reached(self, room: int, seq: int) -> None:
        """This node has the room's log as far as `seq`."""
        if followed := self._rooms.get(room):
            followed.seq = max(followed.seq, seq)

    def grown(self, logs: Iterable[tuple[int, int]]) -> None:
        for room, seq in logs:
            followed = self._rooms.get(room)
            if followed and seq > followed.seq:
                _tell(room, followed.follower.log_may_have_grown)

    def online(self, room: int, seats: frozenset[str]) -> None:
        if followed := self._rooms.get(room):
            before, followed.elsewhere = followed.elsewhere, seats
            if before is not None and before != seats:
                _tell(room, followed.follower.online_elsewhere, seats)

    def signal(self, room: int, signal: bytes) -> None:
        if followed := self._rooms.get(room):
            _tell(room, followed.follower.signal_from_elsewhere, signal)


def _tell(room: int, hear: Callable[..., None], *news: object) -> None:
    try:
        hear(*news)
    except Exception as error:
        # One room's fault must not cost the others their news. Its message is left out, as it could quote a signal.
        log.error("Room %d failed in %s with %s.", room, hear.__name__, type(error).__name__)
