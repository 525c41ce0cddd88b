"""Settling who is on which team, for any game that has teams."""

from collections import Counter
from itertools import count

from wordroom.games.game import LineUp, Seat

MOST_IN_TEAMS = 40
"""Everyone whom a room can seat."""
TEAM_NAMES = ("Foxes", "Whales", "Owls", "Frogs", "Bears")


def even_out(players: LineUp, fewest_teams: int) -> LineUp:
    """Put each undecided player in the smallest team. If too few teams are chosen, the first free ones open."""
    sizes = Counter(team for team in players.values() if team is not None)
    numbers = count()
    while len(sizes) < fewest_teams:
        sizes.setdefault(next(numbers), 0)
    placed = dict(players)
    for seat, chosen in players.items():
        if chosen is None:
            placed[seat] = smallest = min(sorted(sizes), key=sizes.__getitem__)
            sizes[smallest] += 1
    return placed


def members_by_team(players: LineUp) -> dict[int, tuple[Seat, ...]]:
    """The teams that have anyone, in the order of their numbers."""
    numbers = sorted({team for team in players.values() if team is not None})
    return {number: tuple(seat for seat, team in players.items() if team == number) for number in numbers}
