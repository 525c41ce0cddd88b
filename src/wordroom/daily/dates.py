"""Which dates can be played, and which count. One date lasts 50 hours on Earth, from UTC+14 to UTC-12."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from wordroom.protocol.refusals import PersonReason

DAY = timedelta(days=1)
DAYS_BACK = 366


def latest(now: int) -> date:
    """The last date that has begun somewhere."""
    return _date_at(now, hours=14)


def earliest_current(now: int) -> date:
    """The first date that has not yet ended everywhere."""
    return _date_at(now, hours=-12)


@lru_cache(maxsize=2048)
def ends_at(day: str) -> int:
    """When this date has ended everywhere."""
    return int(datetime.fromisoformat(f"{day}T00:00-12:00").timestamp() + DAY.total_seconds()) * 1000


def oldest(now: int) -> date:
    """Without a limit, one person could use up every word by asking for dates long past."""
    return earliest_current(now) - DAYS_BACK * DAY


def parsed(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise PersonReason.BAD_DATE() from None
    if day.isoformat() != text:
        raise PersonReason.BAD_DATE()
    return day


def check_playable(day: date, now: int) -> None:
    if day > latest(now):
        raise PersonReason.DATE_TO_COME()
    if day < oldest(now):
        raise PersonReason.DATE_TOO_OLD(first=oldest(now).isoformat())


def streaks(solved_on_time: Iterable[date], failed: Iterable[date], now: int) -> tuple[int, int]:
    """The current run of days, and the longest. A run lasts for as long as its next day can still be solved."""
    runs: dict[date, int] = {}
    for day in sorted(solved_on_time):
        runs[day] = runs.get(day - DAY, 0) + 1
    if not runs:
        return 0, 0
    last = max(runs)
    alive = last + DAY >= earliest_current(now) and last + DAY not in set(failed)
    return runs[last] if alive else 0, max(runs.values())


def _date_at(now: int, hours: int) -> date:
    return (datetime.fromtimestamp(now / 1000, UTC) + timedelta(hours=hours)).date()
