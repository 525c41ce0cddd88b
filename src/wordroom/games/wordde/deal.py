"""Who may play, and which letters each of them gets."""

from random import Random
from string import ascii_uppercase

from wordroom.games.game import LineUp
from wordroom.refusal import Refusal
from wordroom.games.wordde.events import Dealt
from wordroom.games.wordde.options import WordDeOptions

ROGUES = 3
HAND_SIZES = {3: 7, 4: 5, 5: 4}
FEWEST_PLAYERS = min(HAND_SIZES)
MOST_PLAYERS = max(HAND_SIZES)


def line_up(players: LineUp, _options: WordDeOptions) -> LineUp:
    if (missing := FEWEST_PLAYERS - len(players)) > 0:
        raise Refusal("not_enough_players", f"WordDe Challenge needs {missing} more player{'s' * (missing > 1)}")
    if (extra := len(players) - MOST_PLAYERS) > 0:
        raise Refusal("room_full", f"WordDe Challenge seats {MOST_PLAYERS}: {extra} must sit out")
    return dict.fromkeys(players)


def deal(players: LineUp, options: WordDeOptions, rng: Random) -> Dealt:
    pack = rng.sample(ascii_uppercase, len(ascii_uppercase))

    def draw(count: int) -> str:
        return "".join(sorted(pack.pop() for _ in range(count)))

    hands = {seat: draw(HAND_SIZES[len(players)]) for seat in players}
    rogues = draw(ROGUES)
    return Dealt(hands, rogues, spares="".join(pack), first=rng.choice(list(players)), options=options)
