"""What holds for every game, under every combination of options, whatever its players try."""

from itertools import pairwise
from typing import get_args

import pytest
from msgspec import json

from tests.games.random_play import CASES, SAMPLES, played
from wordroom.games.registry import GAMES
from wordroom.languages import NO_HOUSE_WORDS
from wordroom.protocol.record import GameRecord, RecordedEvent, RecordedPlayer
from wordroom.workers import jobs


def folded(game, log):
    """Each event after the first, with the state that it leads to."""
    state = game.begin(log[0][0])
    return [(event, state := game.apply(state, event, at)) for event, at in log[1:]]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_any_play_reaches_an_end_that_the_log_reproduces_and_the_scores_add_up(case):
    game = GAMES[case.name]
    table, states, refusals = played(case)

    assert table.waiting == []
    assert all(game.outcome(state) is None for state in states[:-1])
    assert all(game.waiting(state) or state.phase == "round_over" for state in states[:-1])
    assert all(before.round <= after.round for before, after in pairwise(states))

    assert refusals
    assert all(before == after for _, before, after in refusals)

    stored = json.decode(json.encode(table.log), type=list[tuple[game.types.event, int]])
    history = folded(game, stored)
    assert stored == table.log
    assert history[-1][1] == table.state
    for state in states[::10]:
        assert json.decode(json.encode(state), type=game.types.state) == state
        assert json.decode(json.encode(game.open_view(state)), type=game.types.view) == game.open_view(state)

    scores, best = SAMPLES[case.name].scores_and_best(table.state, history)
    assert table.outcome.scores == scores
    assert set(table.outcome.winners) == {seat for seat in scores if scores[seat] == best}


@pytest.mark.parametrize("name", GAMES)
def test_random_play_meets_every_kind_of_event_and_of_refusal(name):
    games = [played(case) for case in CASES if case.name == name]
    assert {type(event) for game in games for event in game.table.events} == set(get_args(GAMES[name].types.event))
    assert {code for game in games for code, _, _ in game.refusals} >= SAMPLES[name].REFUSALS


@pytest.mark.parametrize("case", CASES[::7], ids=str)
def test_a_stored_record_replays_to_the_view_that_the_game_ended_with(case):
    game, table = GAMES[case.name], played(case).table
    steps = tuple(RecordedEvent(at, event) for event, at in table.log if not event.private)
    players = tuple(RecordedPlayer(seat, seat, None, None) for seat in table.outcome.scores)
    record = GameRecord(1, "id", case.name, {}, 0, 0, players, steps, table.outcome.scores, table.outcome.winners)
    views = json.decode(jobs.replay(NO_HOUSE_WORDS, json.encode(record), None))["views"]
    assert len(views) == len(steps)
    last = folded(game, [(step.event, step.at) for step in steps])[-1][1]
    assert views[-1] == json.decode(json.encode(game.open_view(last)))
    assert game.outcome(last) == table.outcome
