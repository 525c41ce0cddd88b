"""Who plays against whom, and who hosts first."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from wordroom.games.game import LineUp, Seat
from wordroom.games.party.events import SidesDrawn
from wordroom.games.party.options import PartyOptions
from wordroom.games.party.refusals import PartyReason
from wordroom.games.refusals import GameReason
from wordroom.games.teams import even_out, members_by_team
from wordroom.languages import Language

TITLE = "Word Party"
FEWEST_SIDES = 2
MOST_SIDES = 4
MOST_TEAMS = 4
MOST_PLAYERS = 32
MOST_RACERS = 40


def most_players(options: PartyOptions) -> int:
    return MOST_RACERS if options.race else MOST_PLAYERS


def settle(options: PartyOptions, players: LineUp, owner: Seat | None) -> PartyOptions:
    """The options as they will be played: a fixed Host has a seat, and the computer does not review by hand."""
    if options.host == "computer":
        return replace(options, review="auto")
    if options.host == "fixed" and options.first_host not in players:
        return replace(options, first_host=owner if owner in players else next(iter(players), None))
    return options


def begin_with(options: PartyOptions, present: Sequence[Seat], rng: Random) -> PartyOptions:
    drawn = options.host == "rotate" and options.first_host is None
    return replace(options, first_host=rng.choice(present)) if drawn else options


def line_up(players: LineUp, options: PartyOptions) -> LineUp:
    fewest, most = 1 if options.host == "computer" else FEWEST_SIDES, most_players(options)
    if len(players) < fewest:
        raise GameReason.TOO_FEW_PLAYERS(game=TITLE, missing=fewest - len(players))
    if len(players) > MOST_SIDES and not options.teams and not options.race:
        raise PartyReason.TEAMS_NEEDED(most=MOST_SIDES)
    if len(players) > most:
        raise GameReason.TOO_MANY_PLAYERS(game=TITLE, most=most, extra=len(players) - most)
    if options.secrets == "list" and options.host != "computer":
        raise PartyReason.LIST_NEEDS_COMPUTER()
    if not options.teams:
        return dict.fromkeys(players)
    # A fixed Host is on no team, or their teammates would never guess.
    fixed_host = options.first_host if options.host == "fixed" else None
    teams = even_out({seat: team for seat, team in players.items() if seat != fixed_host}, FEWEST_SIDES)
    if len(set(teams.values())) < FEWEST_SIDES and not options.race:
        raise PartyReason.ONE_TEAM()
    return {seat: teams.get(seat) for seat in players}


def draw_sides(players: LineUp, options: PartyOptions, _language: Language, rng: Random) -> SidesDrawn:
    sides = [*members_by_team(players).values(), *((seat,) for seat, team in players.items() if team is None)]
    chosen = next((side for side in sides if options.first_host in side), None)
    if options.host == "fixed":
        sides.sort(key=lambda side: side != chosen)
    elif options.host == "rotate":
        first = sides.index(chosen) if chosen else rng.randrange(len(sides))
        sides = sides[first:] + sides[:first]
    return SidesDrawn(tuple(sides), options)
