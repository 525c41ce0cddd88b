"""What each person in a slow room has yet to be shown: the game's news, and the ends of games.

The room keeps count so that it follows them from device to device. It never holds up a move for it.
"""

from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.games.registry import PlayView
from wordroom.protocol.views import Missed
from wordroom.rooms.model import events as e
from wordroom.rooms.model.pace import is_slow
from wordroom.rooms.model.state import Match, Room

MOST_GAMES_KEPT = 10


def missed_by(room: Room, seat: Seat) -> Missed | None:
    match, games = room.match, room.players[seat].missed_games
    if match is None or seat not in match.seen:
        return Missed(0, 0, games) if games else None
    seen, count = match.seen[seat], _count(room, match)
    return Missed(seen, count, games) if games or seen < count else None


def reveals_since_seen(room: Room, seat: Seat) -> list[PlayView]:
    """This seat's view at each moment of news that it has not seen and that the game has moved on from."""
    match, rules = room.match, room.rules
    if match is None or rules.news is None or seat not in match.seen:
        return []
    state, views = rules.begin(match.log[0].event), []
    for step in match.log[1:]:
        after = rules.apply(state, step.event, step.at)
        if rules.news.is_reveal(state) and not rules.news.is_reveal(after):
            views += [rules.view(state, seat)] if rules.news.count(state) > match.seen[seat] else []
        state = after
    return views


def counted_from_now(room: Room) -> Room:
    """As a game starts or the pace changes. A live room keeps count only for those who are still behind."""
    match = room.playing
    if match is None or room.rules.news is None:
        return room
    count = _count(room, match)
    behind = {seat: seen for seat, seen in match.seen.items() if seen < count}
    people = filter(room.is_person, match.players) if is_slow(room) else ()
    return replace(room, match=replace(match, seen=dict.fromkeys(people, count) | behind))


def game_ended(room: Room) -> Room:
    players = dict(room.players)
    for seat in filter(room.is_person, room.match.seen if room.match else ()):
        games = (*players[seat].missed_games, room.game_number)[-MOST_GAMES_KEPT:]
        players[seat] = replace(players[seat], missed_games=games)
    return replace(room, players=players)


def caught_up(room: Room, event: e.CaughtUp) -> Room:
    """What has happened since the view that they were looking at stays missed."""
    seat, match, behind = event.seat, room.match, False
    if match and seat in match.seen and event.game_number == room.game_number:
        count = _count(room, match)
        seen = {**match.seen, seat: max(match.seen[seat], min(event.count, count))}
        behind = seen[seat] < count
        if not (behind or is_slow(room)):
            del seen[seat]
        room = replace(room, match=replace(match, seen=seen))
    player, last_seen = room.players[seat], event.game_number - (behind or not event.ended)
    games = tuple(number for number in player.missed_games if number > last_seen)
    return replace(room, players={**room.players, seat: replace(player, missed_games=games)})


def _count(room: Room, match: Match) -> int:
    return room.rules.news.count(match.state) if room.rules.news else 0
