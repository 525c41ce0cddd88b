"""Who may play, and which letters each of them gets."""

from collections.abc import Iterable, Sequence
from random import Random

from wordroom.games.game import LineUp, Seat
from wordroom.games.refusals import GameReason
from wordroom.games.wordde.events import Dealt
from wordroom.games.wordde.options import WordDeOptions
from wordroom.languages import Language

ROGUES = 3
TITLE = "WordDe Challenge"
FEWEST_PLAYERS = 3
MOST_PLAYERS = 5


def pack_of(language: Language) -> str:
    """The letters that are agents. Any other letter of a clue counts for nobody."""
    return language.spelling.native_letters


def hand_size(players: int, pack: str) -> int:
    """As many as leave the rogues and at least one spare."""
    return (len(pack) - ROGUES - 1) // players


def line_up(players: LineUp, _options: WordDeOptions) -> LineUp:
    if (missing := FEWEST_PLAYERS - len(players)) > 0:
        raise GameReason.TOO_FEW_PLAYERS(game=TITLE, missing=missing)
    if (extra := len(players) - MOST_PLAYERS) > 0:
        raise GameReason.TOO_MANY_PLAYERS(game=TITLE, most=MOST_PLAYERS, extra=extra)
    return dict.fromkeys(players)


def deal(players: LineUp, options: WordDeOptions, language: Language, rng: Random) -> Dealt:
    seats = list(players)
    hands, rogues, spares = draw(seats, pack_of(language), rng)
    return Dealt(hands, rogues, spares, rng.choice(seats), options)


def draw(seats: Sequence[Seat], pack: str, rng: Random) -> tuple[dict[Seat, str], str, str]:
    """The hands, the rogues and the spares."""
    shuffled = rng.sample(pack, len(pack))

    def take(count: int) -> str:
        return in_order([shuffled.pop() for _ in range(count)], pack)

    hands = {seat: take(hand_size(len(seats), pack)) for seat in seats}
    return hands, take(ROGUES), "".join(shuffled)


def in_order(letters: Iterable[str], pack: str) -> str:
    return "".join(sorted(letters, key=pack.index))
