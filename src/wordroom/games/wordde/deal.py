"""Who may play, and which letters each of them gets."""

from random import Random
from string import ascii_uppercase

from wordroom.games.game import LineUp
from wordroom.games.refusals import GameReason
from wordroom.games.wordde.events import Dealt
from wordroom.games.wordde.options import WordDeOptions

ROGUES = 3
HAND_SIZES = {3: 7, 4: 5, 5: 4}
TITLE = "WordDe Challenge"
FEWEST_PLAYERS = min(HAND_SIZES)
MOST_PLAYERS = max(HAND_SIZES)


def line_up(players: LineUp, _options: WordDeOptions) -> LineUp:
    if (missing := FEWEST_PLAYERS - len(players)) > 0:
        raise GameReason.TOO_FEW_PLAYERS(game=TITLE, missing=missing)
    if (extra := len(players) - MOST_PLAYERS) > 0:
        raise GameReason.TOO_MANY_PLAYERS(game=TITLE, most=MOST_PLAYERS, extra=extra)
    return dict.fromkeys(players)


def deal(players: LineUp, options: WordDeOptions, rng: Random) -> Dealt:
    pack = rng.sample(ascii_uppercase, len(ascii_uppercase))

    def draw(count: int) -> str:
        return "".join(sorted(pack.pop() for _ in range(count)))

    hands = {seat: draw(HAND_SIZES[len(players)]) for seat in players}
    rogues = draw(ROGUES)
    return Dealt(hands, rogues, spares="".join(pack), first=rng.choice(list(players)), options=options)
