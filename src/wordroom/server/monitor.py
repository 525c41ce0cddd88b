"""What the host is told. A refusal's message may quote a player's word, so as a rule only its code is logged."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response

from wordroom.clock import Clock
from wordroom.protocol.moves import AnyMove
from wordroom.protocol.refusals import RateReason
from wordroom.refusal import Refusal
from wordroom.rooms.runtime.viewers import Viewer
from wordroom.server.limits import Rate
from wordroom.server.origin import ForeignOrigin

log = logging.getLogger("wordroom.server")

Play = Callable[[Viewer, AnyMove], Awaitable[None]]

_WARN_EVERY_MS = 600_000


class Monitor:
    def __init__(self, clock: Clock) -> None:
        self._warnings = Rate(clock, True, RateReason.MESSAGES, 1, _WARN_EVERY_MS)

    def watching(self, play: Play) -> Play:
        """The way to make a move. Without metrics it is `play` itself, so watching costs a move nothing."""
        return play

    def refused(self, refusal: Refusal, address: str) -> None:
        log.debug("%s was refused as %s", address, refusal.code)
        if refusal.code == "rate_limited":
            self._warn(address, "%s met a limit. %s", refusal.message)
        elif isinstance(refusal, ForeignOrigin):
            self._warn(address, "%s came from a page at %.100r. If that is yours, set --public-url", refusal.origin)

    def unnamed_proxy(self, address: str) -> None:
        advice = "If it is your proxy, name it with --trusted-proxy, or all players share one address's limits"
        self._warn(address, "%s sent X-Forwarded-For, which was ignored. %s", advice)

    def upgrade_dropped(self, address: str) -> None:
        advice = "A proxy has to pass on the Upgrade and Connection headers"
        self._warn(address, "%s asked for a room's socket by plain HTTP. %s", advice)

    def page(self, request: Request) -> Response | None:
        """The metrics, if any are kept."""
        return None

    def _warn(self, address: str, template: str, detail: str) -> None:
        with suppress(Refusal):
            self._warnings.spend((address, template))
            log.warning(template, address, detail)
