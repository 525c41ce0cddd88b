"""Finished games: their records, replays and analyses. A game in progress has no record, so none of it can leak."""

import asyncio
from collections.abc import Collection

from msgspec import Raw, ValidationError
from msgspec.json import decode, encode

from wordroom.archive.analyser import PARTS_AT_ONCE, Analyser
from wordroom.games.game import Seat
from wordroom.games.registry import GAMES, GameName, Report
from wordroom.protocol.record import GameRecord
from wordroom.protocol.refusals import ServerReason
from wordroom.protocol.room_bodies import Analysis
from wordroom.store import GameArchive
from wordroom.tasks import Tasks, log
from wordroom.workers import jobs
from wordroom.workers.pool import Workers

MOST_ANALYSES_WAITING = 512


class Archive:
    """Each method gives JSON: a `GameRecord`, a `Replay` and an `Analysis`."""

    def __init__(self, store: GameArchive, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._tasks = Tasks()
        self._running: dict[str, Analyser] = {}
        self._failed: set[str] = set()
        # Bots share the workers, and should never wait behind more than a moment of analysis.
        self._turns = asyncio.Semaphore(PARTS_AT_ONCE)

    def close(self) -> None:
        self._tasks.cancel()

    async def record(self, game_id: str) -> bytes:
        record = await self._store.record(game_id) if game_id.isalnum() else None
        if record is None:
            raise ServerReason.NO_SUCH_GAME()
        return record

    async def replay(self, game_id: str, seat: Seat | None, *, as_patches: bool) -> bytes:
        stored = await self.record(game_id)
        _check_seat(seat, _names(decode(stored, type=GameRecord)))
        return await self._workers.run(jobs.replay, stored, seat, as_patches=as_patches)

    async def analysis(self, game_id: str, seat: Seat | None) -> bytes:
        """The analysis, or how far it has come and this seat's preview. The first request starts it."""
        stored = await self.record(game_id)  # the game may have been deleted while it was being analysed
        analyser = self._running.get(game_id)
        if analyser is None:
            record = decode(stored, type=GameRecord)
            _check_seat(seat, _names(record))
            if report := _up_to_date(record.game, await self._store.analysis(game_id)):
                return encode(Analysis(1, report.in_english(_names(record))))
            analyser = self._running.get(game_id) or self._start(record, stored)
        _check_seat(seat, analyser.seats)
        preview = analyser.preview_for(seat) if seat else None
        return encode(Analysis(analyser.progress, None, Raw(preview) if preview else None))

    def _start(self, record: GameRecord, stored: bytes) -> Analyser:
        if record.game_id in self._failed:
            self._failed.remove(record.game_id)
            raise ServerReason.ANALYSIS_FAILED()
        if len(self._running) >= MOST_ANALYSES_WAITING:
            raise ServerReason.MANY_ANALYSES()
        analyser = self._running[record.game_id] = Analyser(stored, _names(record), self._workers, self._turns)
        self._tasks.start(self._analyse(record.game_id, record.game, analyser))
        return analyser

    async def _analyse(self, game_id: str, game: GameName, analyser: Analyser) -> None:
        try:
            await self._store.save_analysis(game_id, await analyser.report())
        except Exception:
            self._failed.add(game_id)
            log.exception("The analysis of a game of %s failed", game)
        finally:
            del self._running[game_id]


def _names(record: GameRecord) -> dict[Seat, str]:
    return {player.seat: player.name for player in record.players}


def _check_seat(seat: Seat | None, seats: Collection[Seat]) -> None:
    if seat is not None and seat not in seats:
        raise ServerReason.SEAT_NOT_IN_GAME()


def _up_to_date(game: GameName, stored: bytes | None) -> Report | None:
    """None for an analysis that another version stored, which is then worked out again."""
    try:
        report = decode(stored, type=GAMES[game].types.report) if stored else None
    except ValidationError:
        return None
    return report if report and report.version == report.VERSION else None
