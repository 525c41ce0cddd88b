"""Finished games: their records, replays and analyses. A game in progress has no record, so none of it can leak."""

import asyncio

from msgspec import ValidationError
from msgspec.json import Decoder, decode, encode

from wordroom.games.registry import Report
from wordroom.games.game import Seat
from wordroom.refusal import Refusal
from wordroom.workers import jobs
from wordroom.protocol.record import GameRecord
from wordroom.protocol.room_bodies import Analysis
from wordroom.rooms.runtime.services import Services, Tasks, log

MOST_ANALYSES_WAITING = 512
PARTS_AT_ONCE = 2

_REPORT: Decoder[Report] = Decoder(Report)


class Archive:
    """Each method gives JSON: a `GameRecord`, a `Replay` and an `Analysis`."""

    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._workers = services.workers
        self._tasks = Tasks()
        self._progress: dict[str, float] = {}
        self._failed: set[str] = set()
        # Bots share the workers, and should never wait behind more than a moment of analysis.
        self._share = asyncio.Semaphore(PARTS_AT_ONCE)

    def close(self) -> None:
        self._tasks.cancel()

    async def record(self, game_id: str) -> bytes:
        record = await self._store.record(game_id) if game_id.isalnum() else None
        if record is None:
            raise Refusal("no_such_game", "No finished game has that address")
        return record

    async def replay(self, game_id: str, seat: Seat | None) -> bytes:
        record = await self.record(game_id)
        if seat is not None and seat not in decode(record, type=GameRecord).scores:
            raise Refusal("bad_request", "Nobody had that seat in this game")
        return await self._workers.run(jobs.replay, record, seat)

    async def analysis(self, game_id: str) -> bytes:
        """The analysis, or how far it has come. The first request starts it."""
        if game_id not in self._progress:
            record = decode(await self.record(game_id), type=GameRecord)
            if report := _up_to_date(await self._store.analysis(game_id)):
                return encode(Analysis(1, report.in_english({player.seat: player.name for player in record.players})))
            self._start(record)
        return encode(Analysis(self._progress[game_id], None))

    def _start(self, record: GameRecord) -> None:
        if record.game_id in self._progress:
            return
        if record.game_id in self._failed:
            self._failed.remove(record.game_id)
            raise Refusal("unavailable", "The analysis could not be worked out: try again")
        if len(self._progress) >= MOST_ANALYSES_WAITING:
            raise Refusal("rate_limited", "The server is analysing many games: try again in a moment")
        self._progress[record.game_id] = 0
        self._tasks.start(self._analyse(record))

    async def _analyse(self, record: GameRecord) -> None:
        game_id = record.game_id

        async def analyse(part: int, parts: int) -> bytes:
            async with self._share:
                result = await self._workers.run(jobs.analyse_part, record, part)
            self._progress[game_id] += 1 / (parts + 1)
            return result

        try:
            parts = await self._workers.run(jobs.count_parts, record)
            async with asyncio.TaskGroup() as group:
                results = [group.create_task(analyse(part, parts)) for part in range(parts)]
            report = await self._workers.run(jobs.report, record, [result.result() for result in results])
            await self._store.save_analysis(game_id, report)
        except Exception:
            self._failed.add(game_id)
            log.exception("The analysis of a game of %s failed", record.game)
        finally:
            del self._progress[game_id]


def _up_to_date(stored: bytes | None) -> Report | None:
    """None for an analysis that another version stored, which is then worked out again."""
    try:
        report = _REPORT.decode(stored) if stored else None
    except ValidationError:
        return None
    return report if report and report.version == report.VERSION else None
