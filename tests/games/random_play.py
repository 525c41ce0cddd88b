"""Seeded games of either kind in which people try anything, and bots now and then take a turn."""

from functools import cache
from importlib import import_module
from itertools import product
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from msgspec import inspect, json

from tests.games.table import Table
from wordroom.games.registry import GAMES
from wordroom.games.party import moves as party
from wordroom.games.party.tiles import tiles_for
from wordroom.refusal import Refusal
from wordroom.games.wordde import moves as wordde
from wordroom.languages import load_lexicon

SEATS = [f"s{number}" for number in range(1, 8)]
MOST_ATTEMPTS = 3000
BOT_SHARE = 0.1
NON_WORDS = ("", "CAT", "QZXJK", "AEIOU", "PARIS", "CR4NE", "SIXTEEN", "<b>x</b>")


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


def _values(kind):
    match kind:
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType():
            return list(kind.values)
        case inspect.UnionType():
            return [value for member in kind.types for value in _values(member)]
        case inspect.NoneType():
            return [None]
        case inspect.StrType():
            return [SEATS[1]]
    raise AssertionError(f"say which values of {kind} to play with")


def every_option(game):
    """Read from the options' own type, so that a new one is covered unasked."""
    fields = inspect.type_info(game.options).fields
    return [game.options(*values) for values in product(*(_values(field.type) for field in fields))]


CASES = [
    *(
        Case("party", options, Random(number).randint(2, 7 if options.teams else 4))
        for number, options in enumerate(every_option(GAMES["party"]))
    ),
    *(Case("wordde", options, players) for options in every_option(GAMES["wordde"]) for players in (3, 4, 5)),
]


@cache
def words():
    return sorted(load_lexicon().everyday), sorted(load_lexicon().guesses)


def _word(rng):
    return rng.choice(rng.choices([*words(), NON_WORDS], [6, 2, 1])[0])


def _party_move(state, seat, rng):
    side = rng.randrange(4)
    rows = state.sides[side].rows if side < len(state.sides) else ()
    tiles = "".join(rng.choices("GY-", k=5))
    if rows and rows[-1].word and rng.random() < 0.85:
        tiles = tiles_for(rows[-1].word, state.secret)
    guessing = [party.Guess(_word(rng))] * 5 + [party.Guess(state.secret or "", row=rng.choice([None, 2]))]
    hosting = [party.Review(side, tiles)] * 6 + [party.Challenge(side), party.Correct(side, rng.randrange(3))]
    hosting += [party.SetSecret(_word(rng))] * 2
    anything = [
        party.Propose(_word(rng)),
        *guessing,
        *hosting,
        party.SetTimer(rng.choice([None, 60, 90])),
        *[party.NextRound()] * 5,
    ]
    return rng.choice(rng.choice([anything, *[hosting if state.side_of(seat) == state.host else guessing] * 2]))


def _wordde_move(state, _seat, rng):
    def letters(most):
        return "".join(rng.sample(ascii_uppercase, most))

    other = rng.choice(SEATS[:5])
    moves = {
        "opening": wordde.Open(_word(rng)),
        "asking": wordde.Ask(other, _word(rng)),
        "answering": wordde.Answer(
            letters(rng.choice([2, 3, 3])), rng.choice([None, {other: letters(rng.randint(0, 7))}])
        ),
        "any": wordde.Mark(rng.choice([other, "rogue"]), letters(1), rng.choice(["no", "yes", "maybe", None])),
    }
    return moves[rng.choice([*moves, *[state.phase] * 8])]


_ANY_MOVE = {"party": _party_move, "wordde": _wordde_move}


def _pass_time(table, rng):
    clocks = table.game.clocks
    table.wait(rng.choices([1, 20, 90], [40, 2, 1])[0])
    if not table.outcome and rng.random() < (0.3 if clocks.held(table.state) else 0.01):
        table.record(clocks.restart if clocks.held(table.state) else clocks.hold(rng.choice([None, table.now])))


@cache
def played(case):
    """The case's game, played to its end. A bot's move that is refused fails the test that asked."""
    game, rng = GAMES[case.name], Random(str(case))
    mind = import_module(game.mind)
    # The first two teams are always taken, and anyone else may choose or not.
    teams = [0, 1, *(rng.choice([None, 0, 1, 2, 3]) for _ in range(case.players - 2))]
    players = dict(zip(SEATS, teams, strict=False))
    table = Table.dealt(game, players, case.options, seed=str(case))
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
            table.play(seat, mind.choose_move(table.view(seat), seat, level, table.lexicon, rng))
        else:
            _attempt(result, seat, _ANY_MOVE[case.name](table.state, seat, rng))
        if table.state is not result.states[-1]:
            result.states.append(table.state)
    raise AssertionError(f"{case} did not finish")


def _attempt(result, seat, move):
    table = result.table
    before = json.encode(table.state)
    try:
        table.play(seat, move)
    except Refusal as refusal:
        result.refusals.append((refusal.code, before, json.encode(table.state)))
