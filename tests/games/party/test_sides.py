from collections import Counter
from random import Random

import pytest

from wordroom.games.party.game import GAME as PARTY
from wordroom.games.party.options import PartyOptions
from wordroom.languages import load_language
from wordroom.refusal import Refusal

TEAMS = PartyOptions(teams=True)


def players(*teams):
    return {f"s{number}": team for number, team in enumerate(teams, 1)}


def sides(line_up, options, seed=0):
    return PARTY.deal(PARTY.seating.line_up(line_up, options), options, load_language(), Random(seed)).sides


@pytest.mark.parametrize("count", [2, 3, 4])
def test_two_to_four_players_are_a_side_each(count):
    assert sorted(sides(players(*[0] * count), PartyOptions())) == [(seat,) for seat in players(*[0] * count)]


@pytest.mark.parametrize(
    ("teams", "options", "code"),
    [
        ([None], PartyOptions(), "not_enough_players"),
        ([None], TEAMS, "not_enough_players"),
        ([2, 2, 2], TEAMS, "not_enough_players"),
        ([None] * 5, PartyOptions(), "teams_needed"),
        ([None] * 33, PartyOptions(), "teams_needed"),
        ([None] * 33, TEAMS, "room_full"),
    ],
)
def test_a_game_needs_two_to_four_sides_and_at_most_32_players(teams, options, code):
    with pytest.raises(Refusal) as refused:
        PARTY.seating.line_up(players(*teams), options)
    assert refused.value.code == code


def test_the_chosen_first_host_heads_the_table_and_seat_order_follows():
    assert sides(players(None, None, None), PartyOptions(first_host="s2")) == (("s2",), ("s3",), ("s1",))


def test_a_chosen_first_host_brings_their_team():
    assert sides(players(0, 3, 0, 3), PartyOptions(teams=True, first_host="s4")) == (("s2", "s4"), ("s1", "s3"))


@pytest.mark.parametrize("chosen", [None, "gone"])
def test_otherwise_the_first_host_is_drawn_at_random(chosen):
    options = PartyOptions(first_host=chosen)
    firsts = Counter(sides(players(None, None, None), options, seed)[0] for seed in range(300))
    assert len(firsts) == 3
    assert min(firsts.values()) > 70


@pytest.mark.parametrize(
    ("chosen", "sizes"),
    [
        ([None, None], {0: 1, 1: 1}),
        ([None] * 32, {0: 16, 1: 16}),
        ([0, 0, 0, None, None], {0: 3, 1: 2}),
        ([0, 0, 0, 1], {0: 3, 1: 1}),
        ([1, 2, 3, 3, None, None], {1: 2, 2: 2, 3: 2}),
    ],
)
def test_whoever_has_not_chosen_a_team_evens_them_out(chosen, sizes):
    placed = list(PARTY.seating.line_up(players(*chosen), TEAMS).values())
    assert Counter(placed) == sizes
    assert all(wish in (None, team) for wish, team in zip(chosen, placed, strict=True))
