"""What a change to a room means to someone who is away, and whether it still does later. Pure."""

from collections.abc import Iterator
from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.protocol.push_bodies import NewsKind, RoomNews
from wordroom.protocol.views import Wait
from wordroom.rooms.model.rules.claims import voters
from wordroom.rooms.model.rules.play import people_awaited
from wordroom.rooms.model.state import Room

HOUR_MS = 3_600_000
_DOOR = "door"
_REMINDER_AHEAD_MS = {"day": 6 * HOUR_MS, "three_days": 24 * HOUR_MS}


class News(NamedTuple):
    seat: Seat
    kind: NewsKind
    about: str = ""  # which turn, game or request, so that it is not mistaken for a later one


def news_between(before: Room, after: Room) -> Iterator[News]:
    if after.owner and after.knocks.keys() - before.knocks.keys():
        yield News(after.owner, "seat", _DOOR)
    if after.settings.pace == "live" and sum(map(after.is_person, after.players)) < 2:
        return  # nobody is kept waiting, and the bots stop when their one person goes
    for seat in _awaited(after).keys() - _awaited(before).keys():
        yield News(seat, "turn", turn_of(after, seat))
    if before.playing and after.match and after.match.game_id:
        yield from (News(seat, "ended", after.match.game_id) for seat in after.match.players if after.is_person(seat))
    for claimed, claim in after.claims.items():
        if claimed not in before.claims or before.claims[claimed].number != claim.number:
            yield from (News(seat, "seat", claimed) for seat in (claimed, *voters(after, claimed)))


def if_still_true(news: News, room: Room) -> RoomNews | None:
    seat, wait = news.seat, _awaited(room).get(news.seat)
    match news.kind:
        case "turn" if wait and news.about == turn_of(room, seat):
            return RoomNews("turn", room.name, room.game)
        case "reminder" if wait and news.about == turn_of(room, seat) and seat in reminders(room):
            return RoomNews("reminder", room.name, room.game, idle_at=wait.idle_at)
        case "ended":
            game = next((past.game for past in room.past_games if past.game_id == news.about), None)
            return RoomNews("ended", room.name, game) if game else None
        case "seat" if news.about == _DOOR and room.knocks and seat == room.owner:
            return RoomNews("seat", room.name, room.game, at_door=True)
        case "seat" if news.about in room.claims and seat not in room.claims[news.about].votes:
            return RoomNews("seat", room.name, room.game, None if news.about == seat else room.players[news.about].name)
    return None


def reminders(room: Room) -> dict[Seat, int]:
    """When to remind each person for whom someone could later call a stand-in."""
    match, ahead = room.playing, _REMINDER_AHEAD_MS.get(room.settings.patience)
    if room.settings.pace != "slow" or match is None or ahead is None:
        return {}
    people = set(filter(room.is_person, match.players))
    return {
        seat: wait.idle_at - ahead
        for seat, wait in _awaited(room).items()
        if room.players[seat].person and not people.issubset(wait.seats)
    }


def turn_of(room: Room, seat: Seat) -> str:
    """It changes when the seat moves."""
    return f"{room.game_number} {room.match.moves_made.get(seat, 0) if room.match else 0}"


def _awaited(room: Room) -> dict[Seat, Wait]:
    match = room.playing
    if match is None or len(match.players) < 2:
        return {}
    return {seat: wait for wait in match.waits for seat in people_awaited(room, match, wait)}
