"""What a person's tries add up to, and what their friends may see of them."""

from collections import Counter
from datetime import date

from msgspec.structs import replace

from wordroom.daily import dates
from wordroom.protocol.people_bodies import DailyFigures, Day


def counted(days: list[Day]) -> list[Day]:
    """One try at each puzzle. Two people who became one may have had two, and the first to finish counts."""
    kept: dict[tuple[str, str, str], Day] = {}
    for day in days:
        kept.setdefault(_puzzle(day), day)
    return list(kept.values())


def figures(days: list[Day], game: str, now: int) -> DailyFigures:
    played = [day for day in days if day.game == game and day.finished]
    solved = [day for day in played if day.solved]
    on_time = {date.fromisoformat(day.date) for day in solved if day.on_time}
    failed = {date.fromisoformat(day.date) for day in played if not day.solved} - on_time
    scores = Counter(day.score or 0 for day in solved)
    return DailyFigures(len(played), len(solved), *dates.streaks(on_time, failed, now), dict(sorted(scores.items())))


def as_seen_by(own: list[Day], days: list[Day]) -> list[Day]:
    """A friend's board is shown only to someone who has finished that puzzle."""
    done = {_puzzle(day) for day in own if day.finished}
    return [day if _puzzle(day) in done else replace(day, grid=None, game_id=None) for day in days]


def _puzzle(day: Day) -> tuple[str, str, str]:
    return day.language, day.game, day.date
