"""The time that a side has used on its current row."""

from msgspec import Struct
from msgspec.structs import replace

LEAST_ON_RETURN_MS = 15_000


class RowClock(Struct, frozen=True, gc=False):
    started_at: int = 0
    spent: int = 0  # before it last started
    topped_up: bool = False

    def deadline(self, limit: int) -> int:
        return self.started_at + limit - self.spent

    def stopped(self, at: int) -> "RowClock":
        return replace(self, spent=self.spent + max(0, at - self.started_at))

    def started(self, at: int) -> "RowClock":
        return replace(self, started_at=at)

    def resumed(self, at: int, limit: int) -> "RowClock":
        """After a break, with time to find one's place. Only once in a row, or reloading would buy time for ever."""
        if self.topped_up or limit - self.spent >= LEAST_ON_RETURN_MS:
            return self.started(at)
        return RowClock(at, limit - LEAST_ON_RETURN_MS, topped_up=True)
