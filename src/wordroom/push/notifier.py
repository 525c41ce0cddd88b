"""Making news: from each step of a room, at the time for a reminder, and each morning. No move waits for any of it."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

from wordroom.agenda import Agenda, dropping, putting
from wordroom.clock import Clock
from wordroom.daily.tables import DailyTables
from wordroom.push.courier import DELIVERY
from wordroom.push.news import HOUR_MS, News, news_between, reminders, turn_of
from wordroom.push.tables import NO_ROOM, Device, PushTables, StoredNews, adding_news
from wordroom.rooms.runtime.registry import Registry
from wordroom.rooms.runtime.services import Step
from wordroom.store import Statement, Unavailable

log = logging.getLogger("wordroom.push")

REMINDER = "push reminder"
DAILY = "push daily"

GATHER_MS = 2000  # news waits this long for more, and for a reloaded page to come back
DAY_MS = 24 * HOUR_MS
MORNING_MS = 9 * HOUR_MS
EVENING_MS = 21 * HOUR_MS
_RETRY_MS = 1000
_CLOSE_WITHIN_SECONDS = 2


def next_morning(now: int, utc_offset: int) -> int:
    return now + DAY_MS - (now + utc_offset * 60_000 - MORNING_MS) % DAY_MS


class Notifier:
    def __init__(
        self, tables: PushTables, daily: DailyTables, registry: Registry, agenda: Agenda, clock: Clock
    ) -> None:
        self._tables = tables
        self._daily = daily
        self._registry = registry
        self._clock = clock
        self._unstored: deque[tuple[list[tuple[str, StoredNews]], list[Statement]]] = deque()
        self._storing: asyncio.Task[None] | None = None
        agenda.on(REMINDER, self._remind)
        agenda.on(DAILY, self._say_good_morning)

    @property
    def busy(self) -> bool:
        return bool(self._unstored)

    async def close(self) -> None:
        if self._storing:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._storing, _CLOSE_WITHIN_SECONDS)

    def after_step(self, step: Step) -> None:
        room, slow = step.after, step.after.settings.pace == "slow"
        if not slow and len(step.looking) == len(room.players):
            return
        # In a slow room a missed turn costs days, so news is kept even for someone who seems to be looking.
        people = {
            seat: player.person
            for seat, player in room.players.items()
            if player.person and (slow or seat not in step.looking)
        }
        if not people or room.daily:
            return
        now = self._clock.now()
        news = [
            (people[each.seat], StoredNews(step.room_id, each, now, now + (DAY_MS if slow else HOUR_MS)))
            for each in news_between(step.before, room)
            if each.seat in people
        ]
        old, new = reminders(step.before), reminders(room)
        timers = [dropping(REMINDER, f"{step.room_id} {seat}") for seat in old if seat not in new]
        # One whose time has passed is still worth sending if the owner has just shortened the wait.
        timers += [
            putting(REMINDER, f"{step.room_id} {seat}", at)
            for seat, at in new.items()
            if old.get(seat) != at and (at > now or room.settings != step.before.settings)
        ]
        if news or timers:
            self._unstored.append((news, timers))
            if len(self._unstored) == 1:
                self._storing = asyncio.create_task(self._store_all())

    async def _store_all(self) -> None:
        """In the order of the steps, and all that are waiting in one commit."""
        while batch := list(self._unstored):
            try:
                statements: list[Statement] = []
                for news, timers in batch:
                    statements += timers
                    for person, stored in news:
                        statements += self._telling(await self._tables.devices_of(person), stored)
                if statements:
                    await self._tables.transact(statements)
            except Unavailable:
                await self._clock.sleep(_RETRY_MS)
                continue
            except Exception:
                log.exception("Some notifications could not be stored, and will not be sent")
            for _ in batch:
                self._unstored.popleft()

    def _telling(self, devices: list[Device], stored: StoredNews) -> list[Statement]:
        return [
            statement
            for device in devices
            if stored.news.kind in device.kinds
            for statement in (adding_news(device.id, stored), putting(DELIVERY, device.id, stored.at + GATHER_MS))
        ]

    async def _remind(self, subject: str) -> int | None:
        room_id, seat = subject.split()
        room, now = await self._registry.peek(None, int(room_id)), self._clock.now()
        due = reminders(room).get(seat)
        if due is None or due > now:
            return due
        stored = StoredNews(int(room_id), News(seat, "reminder", turn_of(room, seat)), now, now + DAY_MS)
        if statements := self._telling(await self._tables.devices_of(room.players[seat].person or ""), stored):
            await self._tables.transact(statements)
        return None

    async def _say_good_morning(self, subject: str) -> int | None:
        device, now = await self._tables.device(subject), self._clock.now()
        if device is None or "daily" not in device.kinds:
            return None
        local = now + device.utc_offset * 60_000
        date, time_of_day = datetime.fromtimestamp(local / 1000, UTC).date().isoformat(), local % DAY_MS
        begun = (await self._daily.days([device.person], date, date))[device.person]
        # A server that was off in the morning does not make up for it at night.
        if MORNING_MS <= time_of_day < EVENING_MS and not begun:
            stored = StoredNews(NO_ROOM, News("", "daily", date), now, now + EVENING_MS - time_of_day)
            await self._tables.transact(self._telling([device], stored))
        return next_morning(now, device.utc_offset)
