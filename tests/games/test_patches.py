"""Patches add up to the whole view, by the word of another library."""

from itertools import pairwise
from random import Random
from typing import Any

import jsonpatch
import pytest
from msgspec import UNSET, Struct, field, json

from tests.games.random_play import CASES, played
from wordroom.games.registry import GAMES
from wordroom.protocol.patches import Patcher, as_patch

MOST_VIEWERS = 3


def assert_adds_up(patcher, old, new):
    ops = json.decode(as_patch(patcher.between(old, new)))
    assert {op["op"] for op in ops} <= {"add", "replace", "remove"}
    assert bool(ops) == (old != new)
    assert jsonpatch.apply_patch(json.decode(json.encode(old)), ops, in_place=True) == json.decode(json.encode(new))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_patches_add_up_to_each_view_of_any_game(case):
    game, (table, states, _), rng = GAMES[case.name], played(case), Random(str(case))
    seats = list(table.outcome.scores)
    viewers = [None, *rng.sample(seats, min(len(seats), MOST_VIEWERS))]
    steps = list(pairwise(states))
    # Leaps too, as when a node catches up with another.
    for before, after in [*rng.sample(steps, min(len(steps), 40)), *(rng.choices(states, k=2) for _ in range(5))]:
        patcher = Patcher()
        olds = [game.view(before, viewer) for viewer in viewers]
        for viewer, old in zip(viewers, olds, strict=True):
            assert_adds_up(patcher, old, game.view(after, viewer))


class Terse(Struct, omit_defaults=True, tag=True):
    always: Any
    named: Any = field(name="a/~b", default=None)
    entries: dict = {}
    steady: int = 0


class Plain(Struct, tag=True):
    always: Any
    maybe: Any = UNSET
    first: int = 0
    second: int = 0


def anything(rng, depth):
    """Drawn from so few values that any two have much in common."""
    match rng.randrange(5) if depth else None:
        case 0:
            return rng.choice([tuple, tuple, list])(rng.choices("abcdefgh", k=rng.randrange(12)))
        case 1:
            return tuple(anything(rng, depth - 1) for _ in range(rng.randrange(7)))
        case 2:
            return {key: anything(rng, depth - 1) for key in ("", "~1", "a/b", 'é"\\', "-", 7) if rng.random() < 0.9}
        case 3:
            return Terse(anything(rng, depth - 1), rng.choice([None, 2]), rng.choice([{}, {"a": 2}]))
        case 4:
            return Plain(anything(rng, depth - 1), rng.choice([UNSET, None, 2]))
    return rng.choice([None, 2, "a"])


class Straying(Random):
    """Mostly makes the same choices as another of its seed."""

    def __init__(self, seed, chance):
        super().__init__(seed)
        self._chance = chance

    def random(self):
        value = super().random()
        return self._chance.random() if self._chance.random() < 0.1 else value


def test_patches_add_up_for_fields_of_any_shape():
    chance = Random(1)
    for seed in range(1500):
        old, new = (Terse(anything(Straying(seed, chance), 3)) for _ in range(2))
        assert_adds_up(Patcher(), old, new)


@pytest.mark.parametrize(
    ("new", "ops"),
    [
        ("abdefg", [{"op": "remove", "path": "/always/2"}]),
        ("abcdefgh", [{"op": "add", "path": "/always/-", "value": "h"}]),
        ("habcefg", [{"op": "add", "path": "/always/0", "value": "h"}, {"op": "remove", "path": "/always/4"}]),
        ("tuvwxyz", [{"op": "replace", "path": "/always", "value": list("tuvwxyz")}]),
    ],
)
def test_a_list_is_patched_in_few_steps(new, ops):
    assert json.decode(as_patch(Patcher().between(Plain(tuple("abcdefg")), Plain(tuple(new))))) == ops
