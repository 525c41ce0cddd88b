"""Finished games: their records, replays and analyses. A game in progress has no record, so none of it can leak."""

import asyncio

from msgspec import ValidationError
from msgspec.json import decode, encode

from wordroom.games.game import Seat
from wordroom.games.registry import GAMES, GameName, Report
from wordroom.protocol.record import GameRecord, read_record
from wordroom.protocol.refusals import ServerReason
from wordroom.protocol.room_bodies import Analysis
from wordroom.store import GameArchive
from wordroom.tasks import Tasks, log
from wordroom.workers import jobs
from wordroom.workers.pool import Workers

MOST_ANALYSES_WAITING = 512
PARTS_AT_ONCE = 2


class Archive:
    """Each method gives JSON: a `GameRecord`, a `Replay` and an `Analysis`."""

    def __init__(self, store: GameArchive, workers: Workers) -> None:
        self._store = store
        self._workers = workers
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
            raise ServerReason.NO_SUCH_GAME()
        return record

    async def replay(self, game_id: str, seat: Seat | None) -> bytes:
        record = await self.record(game_id)
        if seat is not None and seat not in decode(record, type=GameRecord).scores:
            raise ServerReason.SEAT_NOT_IN_GAME()
        return await self._workers.run(jobs.replay, record, seat)

    async def analysis(self, game_id: str) -> bytes:
        """The analysis, or how far it has come. The first request starts it."""
        if game_id not in self._progress:
            record = read_record(await self.record(game_id))
            if report := _up_to_date(record.game, await self._store.analysis(game_id)):
                return encode(Analysis(1, report.in_english({player.seat: player.name for player in record.players})))
            self._start(record)
        return encode(Analysis(self._progress[game_id], None))

    def _start(self, record: GameRecord) -> None:
        if record.game_id in self._progress:
            return
        if record.game_id in self._failed:
            self._failed.remove(record.game_id)
            raise ServerReason.ANALYSIS_FAILED()
        if len(self._progress) >= MOST_ANALYSES_WAITING:
            raise ServerReason.MANY_ANALYSES()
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


def _up_to_date(game: GameName, stored: bytes | None) -> Report | None:
    """None for an analysis that another version stored, which is then worked out again."""
    try:
        report = decode(stored, type=GAMES[game].types.report) if stored else None
    except ValidationError:
        return None
    return report if report and report.version == report.VERSION else None
