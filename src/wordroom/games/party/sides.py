"""Who plays against whom, and who hosts first."""

from collections import Counter
from random import Random

from wordroom.games.game import LineUp, Seat
from wordroom.games.party.events import SidesDrawn
from wordroom.games.party.options import PartyOptions
from wordroom.refusal import Refusal

FEWEST_SIDES = 2
MOST_SIDES = 4
MOST_PLAYERS = 32


def line_up(players: LineUp, options: PartyOptions) -> LineUp:
    if len(players) < FEWEST_SIDES:
        missing = FEWEST_SIDES - len(players)
        raise Refusal("not_enough_players", f"Word Party needs {missing} more player{'s' * (missing > 1)}")
    if len(players) > MOST_SIDES and not options.teams:
        raise Refusal("teams_needed", f"More than {MOST_SIDES} players need teams")
    if len(players) > MOST_PLAYERS:
        raise Refusal("room_full", f"Word Party seats {MOST_PLAYERS}: {len(players) - MOST_PLAYERS} must sit out")
    if not options.teams:
        return dict.fromkeys(players)
    teams = _even_out(players)
    if len(set(teams.values())) < FEWEST_SIDES:
        raise Refusal("not_enough_players", "Everyone is on one team: someone has to join another")
    return teams


def _even_out(players: LineUp) -> LineUp:
    """Put each undecided player in the smallest team, of those chosen or else the first two."""
    sizes = Counter(team for team in players.values() if team is not None)
    for team in range(MOST_SIDES):
        if len(sizes) < FEWEST_SIDES:
            sizes.setdefault(team, 0)
    placed = dict(players)
    for seat, chosen in players.items():
        if chosen is None:
            placed[seat] = smallest = min(sorted(sizes), key=sizes.__getitem__)
            sizes[smallest] += 1
    return placed


def draw_sides(players: LineUp, options: PartyOptions, rng: Random) -> SidesDrawn:
    sides: list[tuple[Seat, ...]] = [(seat,) for seat in players]
    if options.teams:
        teams = (tuple(seat for seat in players if players[seat] == team) for team in range(MOST_SIDES))
        sides = [team for team in teams if team]
    chosen = [index for index, side in enumerate(sides) if options.first_host in side]
    first = chosen[0] if chosen else rng.randrange(len(sides))
    return SidesDrawn(tuple(sides[first:] + sides[:first]), options)
