"""Seeded games of every registered kind, in which people try anything and bots now and then take a turn.

Each game has a `samples.py` in its folder here, with:

- `TABLES`: the options and numbers of players to play with;
- `any_move(state, seat, rng)`: a move that may or may not be legal, and `REFUSALS`, the codes that these must meet;
- `scores_and_best(state, history)`: the scores, worked out apart from the rules;
- `redraw(state, seat, rng)`: the state with all that the seat cannot know changed;
- `SLIPS`: things that a view might give away, each of which the leak test has to catch.
"""

from functools import cache
from importlib import import_module
from random import Random
from typing import NamedTuple

from msgspec import json

from tests.games.sampling import ROOM_LIST, SEATS
from tests.games.table import Table
from wordroom.games.registry import GAMES, engine_of
from wordroom.languages import load_language
from wordroom.refusal import Refusal

MOST_ATTEMPTS = 3000
BOT_SHARE = 0.1


class Case(NamedTuple):
    name: str
    options: object
    players: int

    def __str__(self):
        return "-".join(
            map(str, [self.name, self.players, *(getattr(self.options, f) for f in self.options.__struct_fields__)])
        )


class Played(NamedTuple):
    table: Table
    states: list  # at the start, and after each accepted move
    refusals: list  # of (code, the encoded state before, the same after)


SAMPLES = {name: import_module(f"tests.games.{name}.samples") for name in GAMES}
CASES = [Case(name, options, players) for name in GAMES for options, players in SAMPLES[name].TABLES]


def _pass_time(table, rng):
    clocks = table.game.clocks
    table.wait(rng.choices([1, 20, 90], [40, 2, 1])[0])
    if not table.outcome and rng.random() < (0.3 if clocks.held(table.state) else 0.01):
        table.record(clocks.restart if clocks.held(table.state) else clocks.hold(rng.choice([None, table.now])))


@cache
def played(case):
    """The case's game, played to its end. A bot's move that is refused fails the test that asked."""
    game, rng = GAMES[case.name], Random(str(case))
    engine = engine_of(case.name)
    # The first two teams are always taken, and anyone else may choose or not.
    teams = [0, 1, *(rng.choice([None, *range(game.seating.most_teams)]) for _ in range(case.players - 2))][
        : case.players
    ]
    players = dict(zip(SEATS, teams, strict=False))
    table = Table.dealt(game, players, case.options, str(case), load_language().with_words(ROOM_LIST), ROOM_LIST)
    result = Played(table, [table.state], [])
    for _ in range(MOST_ATTEMPTS):
        if game.clocks:
            _pass_time(table, rng)
        if table.state is not result.states[-1]:
            result.states.append(table.state)
        if table.outcome:
            return result
        seat = rng.choice(table.waiting if table.waiting and rng.random() < 0.8 else list(players))
        if seat in table.waiting and rng.random() < BOT_SHARE:
            level = rng.choice(["easy", "normal", "expert"])
            table.play(seat, engine.choose_move(table.view(seat), seat, level, table.language, rng))
        else:
            _attempt(result, seat, SAMPLES[case.name].any_move(table.state, seat, rng))
        if table.state is not result.states[-1]:
            result.states.append(table.state)
    raise AssertionError(f"{case} did not finish")


def _attempt(result, seat, move):
    table = result.table
    before = json.encode(table.state)
    try:
        table.play(seat, move, by_owner=seat == SEATS[0])
    except Refusal as refusal:
        result.refusals.append((refusal.code, before, json.encode(table.state)))
