"""Deduction done the slow and obvious way, by listing every deal, and games to try it on."""

from functools import cache
from itertools import combinations
from random import Random
from string import ascii_uppercase

from tests.games.table import Table
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.options import WordDeOptions

SEATS = ("s1", "s2", "s3", "s4", "s5")


def list_deals(unseen, hand_size, clues):
    """Every way to give each seat a hand. `clues` holds each seat's (word, count) pairs."""
    deals = [{}]
    for seat, told in clues.items():
        hands = [set(hand) for hand in combinations(sorted(unseen), hand_size)]
        for word, count in told:
            hands = [hand for hand in hands if len(hand.intersection(word)) == count]
        deals = [{**deal, seat: hand} for deal in deals for hand in hands if all(map(hand.isdisjoint, deal.values()))]
    return deals


def unseen_in(view):
    return set(ascii_uppercase) - set(view.hand + view.revealed)


def deals_seen(view, seat):
    clues = {other: [(c.word, c.count) for c in view.clues if c.target == other] for other in view.seats}
    del clues[seat]
    return list_deals(unseen_in(view), view.hand_size, clues)


def chances_among(deals, unseen):
    chances = {row: dict.fromkeys(ascii_uppercase, 0) for row in ("rogue", *deals[0])}
    for deal in deals:
        for row, letters in {**deal, "rogue": unseen.difference(*deal.values())}.items():
            for letter in letters:
                chances[row][letter] += 1
    left_over = len(unseen.difference(*deals[0].values()))
    scale = {row: 3 / left_over if row == "rogue" else 1 for row in chances}
    return {row: {letter: n * scale[row] / len(deals) for letter, n in chances[row].items()} for row in chances}


def play_out(table, levels, seed=0):
    """Let bots finish the game. Returns the state after each event."""
    rng = Random(seed)
    while not table.outcome:
        seat = table.waiting[0]
        table.play(seat, engine.choose_move(table.view(seat), seat, levels[SEATS.index(seat)], table.language, rng))
    states = [WORDDE.begin(table.events[0])]
    for event in table.events[1:]:
        states.append(WORDDE.apply(states[-1], event, 0))
    return states


def new_table(players, seed=0, language=None, **options):
    return Table.dealt(WORDDE, dict.fromkeys(SEATS[:players]), WordDeOptions(**options), seed, language)


@cache
def bot_game(*levels, seed=0):
    """The events of a game among these bots, and the state after each."""
    table = new_table(len(levels), seed, assist="odds")
    states = play_out(table, levels, seed)
    return table.events, states
