"""Which other nodes have stopped renewing their leases. No I/O."""

from collections.abc import Iterable


class Leases:
    """A lease is judged by when it was last seen to change, since the database's clock can be set."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._seen: dict[int, tuple[object, float]] = {}
        self.live: set[int] = set()
        self.lapsed: set[int] = set()

    def look(self, leases: Iterable[tuple[int, object, bool]], now: float) -> None:
        """Take each connected node's id, its lease, and whether the database calls it current. `now` is monotonic."""
        before, self._seen = self._seen, {}
        for node, lease, current in leases:
            if node not in before:
                self._seen[node] = lease, now + self._seconds if current else now
            else:
                self._seen[node] = before[node] if before[node][0] == lease else (lease, now + self._seconds)
        self.live = {node for node, (_, until) in self._seen.items() if now < until}
        self.lapsed = self._seen.keys() - self.live
