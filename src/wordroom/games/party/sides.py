"""Who plays against whom, and who hosts first."""

from collections import Counter
from random import Random

from wordroom.games.game import LineUp, Seat
from wordroom.games.party.events import SidesDrawn
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.refusals import PartyReason
from wordroom.games.refusals import GameReason
from wordroom.languages import Language

TITLE = "Word Party"
FEWEST_SIDES = 2
MOST_SIDES = 4
MOST_PLAYERS = 32


def line_up(players: LineUp, options: PartyOptions) -> LineUp:
    if len(players) < FEWEST_SIDES:
        raise GameReason.TOO_FEW_PLAYERS(game=TITLE, missing=FEWEST_SIDES - len(players))
    if len(players) > MOST_SIDES and not options.teams:
        raise PartyReason.TEAMS_NEEDED(most=MOST_SIDES)
    if len(players) > MOST_PLAYERS:
        raise GameReason.TOO_MANY_PLAYERS(game=TITLE, most=MOST_PLAYERS, extra=len(players) - MOST_PLAYERS)
    if not options.teams:
        return dict.fromkeys(players)
    teams = _even_out(players)
    if len(set(teams.values())) < FEWEST_SIDES:
        raise PartyReason.ONE_TEAM()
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


def draw_sides(players: LineUp, options: PartyOptions, _language: Language, rng: Random) -> SidesDrawn:
    sides: list[tuple[Seat, ...]] = [(seat,) for seat in players]
    if options.teams:
        teams = (tuple(seat for seat in players if players[seat] == team) for team in range(MOST_SIDES))
        sides = [team for team in teams if team]
    chosen = [index for index, side in enumerate(sides) if options.first_host in side]
    first = chosen[0] if chosen else rng.randrange(len(sides))
    return SidesDrawn(tuple(sides[first:] + sides[:first]), options)
