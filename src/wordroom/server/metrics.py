"""Prometheus metrics. Only a server that was asked for them imports this module."""

from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import choose_encoder
from starlette.requests import Request
from starlette.responses import Response

from wordroom.protocol.moves import AnyMove
from wordroom.refusal import Refusal
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Services
from wordroom.rooms.runtime.viewers import Viewer
from wordroom.server.limits import Limits
from wordroom.server.monitor import Monitor, Play
from wordroom.server.security_headers import SAFE_HEADERS

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Monitor):
    def __init__(self, services: Services, rooms: Registry, limits: Limits) -> None:
        super().__init__(services.clock)
        self._collected = ours = CollectorRegistry()
        ProcessCollector(registry=ours)
        self._moves = Counter("wordroom_moves", "People's moves that were acknowledged", ["type"], registry=ours)
        self._refusals = Counter("wordroom_refusals", "Refused moves, sockets and requests", ["code"], registry=ours)
        self._latency = Histogram(
            "wordroom_move_seconds", "From reading a move to having it stored", buckets=_SECONDS, registry=ours
        )
        for name, meaning, reading in [
            ("wordroom_sockets", "Open WebSockets", lambda: limits.open_sockets.total),
            ("wordroom_open_rooms", "Rooms in memory", lambda: len(rooms)),
            (
                "wordroom_thinking_jobs",
                "Bot, assist and analysis jobs queued or running",
                lambda: services.workers.queued,
            ),
        ]:
            Gauge(name, meaning, registry=ours).set_function(reading)

    def watching(self, play: Play) -> Play:
        async def timed(viewer: Viewer, move: AnyMove) -> None:
            began = perf_counter()
            await play(viewer, move)
            self._latency.observe(perf_counter() - began)
            self._moves.labels(move.__struct_config__.tag).inc()

        return timed

    def refused(self, refusal: Refusal, address: str) -> None:
        super().refused(refusal, address)
        self._refusals.labels(refusal.code).inc()

    def page(self, request: Request) -> Response:
        encode, media_type = choose_encoder(request.headers.get("accept", ""))
        return Response(encode(self._collected), headers={**SAFE_HEADERS, "Content-Type": media_type})
