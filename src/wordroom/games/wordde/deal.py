"""Who may play, and which letters each of them gets."""

from collections.abc import Iterable, Sequence
from random import Random

from wordroom.games.game import LineUp, Seat
from wordroom.games.refusals import GameReason
from wordroom.games.teams import MOST_IN_TEAMS, even_out, members_by_team
from wordroom.games.wordde.events import Dealt, WordDeTeam
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.refusals import WordDeReason
from wordroom.languages import Language

ROGUES = 3
TITLE = "WordDe Challenge"
FEWEST_AGENCIES = 3
MOST_AGENCIES = 5


def pack_of(language: Language) -> str:
    """The letters that are agents. Any other letter of a clue counts for nobody."""
    return language.spelling.native_letters


def hand_size(agencies: int, pack: str) -> int:
    """As many as leave the rogues and at least one spare."""
    return (len(pack) - ROGUES - 1) // agencies


def most_players(options: WordDeOptions) -> int:
    return MOST_IN_TEAMS if options.teams else MOST_AGENCIES


def line_up(players: LineUp, options: WordDeOptions) -> LineUp:
    if (missing := FEWEST_AGENCIES - len(players)) > 0:
        raise GameReason.TOO_FEW_PLAYERS(game=TITLE, missing=missing)
    if (extra := len(players) - most_players(options)) > 0:
        raise GameReason.TOO_MANY_PLAYERS(game=TITLE, most=most_players(options), extra=extra)
    if not options.teams:
        return dict.fromkeys(players)
    placed = even_out(players, FEWEST_AGENCIES)
    if (missing := FEWEST_AGENCIES - len(set(placed.values()))) > 0:
        raise WordDeReason.TOO_FEW_TEAMS(missing=missing)
    return placed


def deal(players: LineUp, options: WordDeOptions, language: Language, rng: Random) -> Dealt:
    teams = {members[0]: WordDeTeam(number, members) for number, members in members_by_team(players).items()}
    agencies = list(teams or players)
    hands, rogues, spares = draw(agencies, pack_of(language), rng)
    return Dealt(hands, rogues, spares, rng.choice(agencies), options, teams)


def draw(seats: Sequence[Seat], pack: str, rng: Random) -> tuple[dict[Seat, str], str, str]:
    """The hands, the rogues and the spares."""
    shuffled = rng.sample(pack, len(pack))

    def take(count: int) -> str:
        return in_order([shuffled.pop() for _ in range(count)], pack)

    hands = {seat: take(hand_size(len(seats), pack)) for seat in seats}
    return hands, take(ROGUES), "".join(shuffled)


def in_order(letters: Iterable[str], pack: str) -> str:
    return "".join(sorted(letters, key=pack.index))
