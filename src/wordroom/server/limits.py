"""How much, and how often. Every figure is above what a school of 500 behind one address brings."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from math import ceil

from starlette.requests import HTTPConnection

from wordroom.clock import Clock
from wordroom.protocol.refusals import RateReason, ServerReason

LARGEST_HEAD = 32 * 1024
LARGEST_BODY = 16 * 1024
LARGEST_WORD_LIST = 256 * 1024
LARGEST_FRAME = 16 * 1024
LARGEST_FRAME_READ = 64 * 1024  # beyond this the socket is closed, and not merely the frame refused
DEEPEST_JSON = 8
LONGEST_MOVE_ID = 64
MOST_CONNECTIONS = 5000  # from one address, unless it is a trusted proxy's
MOST_SOCKETS = 2000  # from one address, behind a proxy or not
REQUEST_WITHIN_MS = 20_000
HELLO_WITHIN_MS = 10_000
READ_WITHIN_MS = 30_000
LARGEST_BACKLOG = 2 * 1024 * 1024  # unsent to a client; the longest chat that can follow a hello has to fit

_SECOND, _HOUR = 1000, 3_600_000
_FEWEST_TO_SWEEP = 1024


class Rate:
    """Allows each key a burst, and then one more every so often."""

    def __init__(self, clock: Clock, enabled: bool, reason: RateReason, burst: int, every_ms: float) -> None:
        self._clock = clock
        self._enabled = enabled
        self._reason = reason
        self._every_ms = every_ms
        self._burst_ms = (burst - 1) * every_ms
        self._rested_at: dict[Hashable, float] = {}
        self._sweep_at = _FEWEST_TO_SWEEP

    def spend(self, key: Hashable) -> None:
        if not self._enabled:
            return
        now = self._clock.monotonic()
        rested_at = max(now, self._rested_at.get(key, now))
        if (free_at := rested_at - self._burst_ms) > now:
            wait = self._turn_at(key, free_at) - now
            raise self._reason(seconds=ceil(wait / _SECOND))
        self._rested_at[key] = rested_at + self._every_ms
        if len(self._rested_at) >= self._sweep_at:
            self._forget_the_rested(now)
            self._sweep_at = max(_FEWEST_TO_SWEEP, 2 * len(self._rested_at))

    def refund(self, key: Hashable) -> None:
        """For limits on failures: spend before trying, so that tries at once all count, and refund a success."""
        if key in self._rested_at:
            self._rested_at[key] -= self._every_ms

    def _turn_at(self, key: Hashable, free_at: float) -> float:
        return free_at

    def _forget_the_rested(self, now: int) -> None:
        self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}


class SharedRate(Rate):
    """For a key that many people share. Each who is refused is told a turn after those who were told before."""

    def __init__(self, clock: Clock, enabled: bool, reason: RateReason, burst: int, every_ms: float) -> None:
        super().__init__(clock, enabled, reason, burst, every_ms)
        self._next_turn: dict[Hashable, float] = {}

    def _turn_at(self, key: Hashable, free_at: float) -> float:
        # By the time that a whole burst is back, waiting longer gains nothing.
        turn = min(max(free_at, self._next_turn.get(key, free_at)), free_at + self._burst_ms)
        self._next_turn[key] = turn + self._every_ms
        return turn

    def _forget_the_rested(self, now: int) -> None:
        super()._forget_the_rested(now)
        self._next_turn = {key: at for key, at in self._next_turn.items() if at > now}


class SocketQuota:
    """Allows each address so many at once."""

    def __init__(self, enabled: bool, most: int) -> None:
        self._enabled = enabled
        self._most = most
        self._held: Counter[str] = Counter()

    @property
    def total(self) -> int:
        return self._held.total()

    @contextmanager
    def held_by(self, address: str) -> Iterator[None]:
        if self._enabled and self._held[address] >= self._most:
            raise ServerReason.TOO_MANY_SOCKETS(most=self._most)
        self._held[address] += 1
        try:
            yield
        finally:
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


class Limits:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        def rate(reason: RateReason, burst: int, every_ms: float) -> Rate:
            return Rate(clock, enabled, reason, burst, every_ms)

        def shared(reason: RateReason, burst: int, every_ms: float) -> Rate:
            return SharedRate(clock, enabled, reason, burst, every_ms)

        # For each address.
        self.open_sockets = SocketQuota(enabled, MOST_SOCKETS)
        self.requests = shared(RateReason.REQUESTS, 20_000, 0.5)
        self.sockets = shared(RateReason.CONNECTIONS, 3000, 10)
        self.rooms = shared(RateReason.NEW_ROOMS, 2500, 2 * _SECOND)
        self.joins = shared(RateReason.ATTEMPTS_TO_JOIN, 2500, 100)
        self.claims = shared(RateReason.REQUESTS_FOR_A_SEAT, 600, 5 * _SECOND)
        self.replays = shared(RateReason.REPLAYS, 3000, 40)
        self.qr_codes = shared(RateReason.QR_CODES, 1500, 100)
        self.word_lists = shared(RateReason.WORD_LISTS, 120, _SECOND)
        self.people = shared(RateReason.NEW_PEOPLE, 2500, 2 * _SECOND)
        self.puzzles = shared(RateReason.PUZZLES, 5000, _SECOND // 2)
        self.wrong_room_codes = rate(RateReason.WRONG_ROOM_CODES, 60, 5 * _SECOND)
        # For each person.
        self.person_changes = rate(RateReason.CHANGES, 20, 10 * _SECOND)
        # For each name in a room, from each address.
        self.wrong_codes = rate(RateReason.WRONG_REJOIN_CODES, 10, _HOUR // 10)
        # For each seat.
        self.moves = rate(RateReason.MOVES, 120, 100)
        self.chat = rate(RateReason.MESSAGES, 20, _SECOND)
        self.reactions = rate(RateReason.REACTIONS, 12, _SECOND // 2)
        # For each token.
        self.suggestions = rate(RateReason.SUGGESTIONS, 20, 2 * _SECOND)
        self.proofs = rate(RateReason.PROOFS, 300, 200)
        # For each socket.
        self.frames = rate(RateReason.FRAMES, 300, 25)


def address_of(connection: HTTPConnection) -> str:
    """Whom a limit is counted against."""
    return address_group(connection.client.host if connection.client else "")


def address_group(host: str) -> str:
    """An IPv4 address as it is. An IPv6 one counts as its /64, since one home has all of that to choose from."""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
