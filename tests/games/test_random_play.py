"""What holds for every game, under every combination of options, whatever its players try."""

from itertools import pairwise
from typing import get_args

import pytest
from msgspec import json

from tests.games.random_play import CASES, played
from wordroom.games.registry import GAMES, PlayEvent, PlayState, PlayView
from wordroom.games.party.events import RoundEnded


def party_scores(state, events):
    """Each seat's total, worked out from the boards as each round left them."""
    totals = [0] * len(state.sides)
    for index, (event, after) in enumerate(events):
        if not isinstance(event, RoundEnded):
            continue
        for number in after.guessers:
            words = [row.word for row in after.sides[number].rows]
            found = after.secret in words
            assert len(words) <= 6
            assert found or len(words) == 6 or state.options.fast, f"the round ended early at event {index}"
            totals[number] += found if state.options.fast else len(words) if found else 7
    scores = {seat: total for side, total in zip(state.sides, totals, strict=True) for seat in side.seats}
    return scores, max(totals) if state.options.fast else min(totals)


def wordde_scores(state, _events):
    scores = dict.fromkeys(state.seats, 0)
    for answer in state.answers:
        scores[answer.by] += sum(3 * answer.round - 8 for letter in answer.rogues if letter in state.deal.rogues)
        for opponent, letters in answer.agents.items():
            scores[answer.by] += sum(2 for letter in letters if letter in state.deal.hands[opponent])
    return scores, max(scores.values())


SCORES = {"party": party_scores, "wordde": wordde_scores}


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

    stored = json.decode(json.encode(table.log), type=list[tuple[PlayEvent, int]])
    history = folded(game, stored)
    assert stored == table.log
    assert history[-1][1] == table.state
    for state in states[::10]:
        assert json.decode(json.encode(state), type=PlayState) == state
        assert json.decode(json.encode(game.open_view(state)), type=PlayView) == game.open_view(state)

    scores, best = SCORES[case.name](table.state, history)
    assert table.outcome.scores == scores
    assert set(table.outcome.winners) == {seat for seat in scores if scores[seat] == best}


def test_random_play_meets_every_kind_of_event_and_of_refusal():
    games = [played(case) for case in CASES]
    assert {type(event) for game in games for event in game.table.events} == set(get_args(PlayEvent))
    assert {code for game in games for code, _, _ in game.refusals} >= {
        *("bad_request", "not_allowed", "stale", "bad_word", "unknown_word", "bad_secret"),
        *("repeated_letters", "no_own_agent", "bad_target", "bad_answer"),
    }
