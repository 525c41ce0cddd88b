"""Redraw all that a seat or a watcher cannot know, and what it is sent does not change by a byte."""

from itertools import pairwise
from random import Random

import pytest
from msgspec import json

from tests.games.random_play import CASES, SAMPLES, played
from wordroom.games.registry import GAMES
from wordroom.protocol.patches import Patcher

STATES_PER_GAME = 25
STEPS_PER_GAME = 8


def leaks(case, sent):
    """Each (state, viewer) for which `sent` depends on something hidden."""
    table, states, _ = played(case)
    rng = Random(str(case))
    for state in rng.sample(states, min(len(states), STATES_PER_GAME)):
        for viewer in (None, *table.outcome.scores):
            if json.encode(sent(state, viewer)) != json.encode(
                sent(SAMPLES[case.name].redraw(state, viewer, rng), viewer)
            ):
                yield state, viewer


@pytest.mark.parametrize("case", CASES, ids=str)
def test_no_view_depends_on_what_its_viewer_cannot_know(case):
    game = GAMES[case.name]

    def sent(state, viewer):
        # Even the moment at which an assist is worked out afresh could tell its viewer something.
        return game.view(state, viewer), viewer and game.assists.key(state, viewer), game.waiting(state)

    assert next(leaks(case, sent), None) is None


@pytest.mark.parametrize("case", CASES, ids=str)
def test_no_patch_depends_on_what_its_viewer_cannot_know_or_on_what_others_are_sent(case):
    game, (table, states, _), rng = GAMES[case.name], played(case), Random(str(case))
    viewers, redraw = [*table.outcome.scores, None], SAMPLES[case.name].redraw
    for step in rng.choices(list(pairwise(states)), k=STEPS_PER_GAME):
        olds, news = ([game.view(state, viewer) for viewer in viewers] for state in step)
        for_all = Patcher()
        for viewer, old, new in zip(viewers, olds, news, strict=True):
            redrawn = [game.view(redraw(state, viewer, rng), viewer) for state in step]
            assert for_all.between(old, new) == Patcher().between(*redrawn)


@pytest.mark.parametrize(("name", "slip"), [(name, slip) for name in GAMES for slip in SAMPLES[name].SLIPS])
def test_the_check_catches_a_view_that_gives_away(name, slip):
    given_away = SAMPLES[name].SLIPS[slip]
    case = min((case for case in CASES if case.name == name), key=lambda case: abs(case.players - 4))

    def sent(state, viewer):
        return GAMES[name].view(state, viewer), given_away(state)

    caught = {viewer for _, viewer in leaks(case, sent)}
    assert None in caught
    assert len(caught) > 1
