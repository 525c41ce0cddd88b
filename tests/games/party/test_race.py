from random import Random

import pytest

from tests.games.party.table import MISSES, PartyTable
from tests.games.sampling import SEATS
from wordroom.games.party.events import SidesDrawn
from wordroom.games.party.game import GAME as PARTY
from wordroom.games.party.moves import Correct, EndRound, GiveUp, Guess, NextRound, Review, SetSecret, SetTimer
from wordroom.games.party.options import PartyOptions
from wordroom.languages import load_language
from wordroom.refusal import Refusal


def race(sides="ana ben cy", words=("CRANE",), **options):
    return PartyTable(sides, secret=None, undrawn=words, host="computer", secrets="list", **options)


def dealt(players, owner="s1", **options):
    players = players if isinstance(players, dict) else dict.fromkeys(SEATS[:players])
    settled = PARTY.seating.settle(PartyOptions(**options), players, owner)
    return PARTY.deal(PARTY.seating.line_up(players, settled), settled, load_language(), Random(1))


def statuses(table):
    return [side.status for side in table.view().sides]


@pytest.mark.parametrize(("host", "players"), [("computer", 1), ("computer", 40), ("fixed", 2), ("fixed", 40)])
def test_a_race_needs_no_teams(host, players):
    assert dealt(players, host=host).sides == tuple((seat,) for seat in SEATS[:players])


@pytest.mark.parametrize(
    ("players", "options", "kind"),
    [
        (0, {"host": "computer"}, "game.too_few_players"),
        (1, {"host": "fixed"}, "game.too_few_players"),
        (dict.fromkeys(range(41)), {"host": "computer"}, "game.too_many_players"),
        (3, {"host": "fixed", "secrets": "list"}, "party.list_needs_computer"),
    ],
)
def test_a_race_that_cannot_be_played_does_not_start(players, options, kind):
    with pytest.raises(Refusal) as refused:
        dealt(players, **options)
    assert refused.value.reason.kind == kind


@pytest.mark.parametrize(
    ("chosen", "owner", "host"), [("s3", "s2", "s3"), (None, "s2", "s2"), ("s9", "s2", "s2"), (None, "s9", "s1")]
)
def test_the_fixed_host_is_the_one_chosen_or_the_owner_or_the_first_who_plays(chosen, owner, host):
    assert dealt(3, owner, host="fixed", first_host=chosen).sides[0] == (host,)


def test_a_fixed_host_is_on_no_team_and_one_team_may_race_alone():
    assert dealt({"s1": 0, "s2": 0, "s3": 0}, "s2", host="fixed", teams=True).sides == (("s2",), ("s1", "s3"))
    assert dealt({"s1": 2, "s2": 2}, host="computer", teams=True).sides == (("s1", "s2"),)


def test_the_computer_does_not_review_by_hand():
    assert dealt(2, host="computer", review="host").options.review == "auto"


@pytest.mark.parametrize(
    ("host", "asked", "hosts"),
    [
        ("rotate", None, [0, 1, 2]),
        ("rotate", 1, [0, 1, 2]),
        ("rotate", 4, [0, 1, 2, 0, 1, 2]),
        ("fixed", None, [0] * 5),
        ("computer", 2, [None, None]),
    ],
)
def test_who_hosts_each_round(host, asked, hosts):
    table, seen = PartyTable(secret=None, host=host, rounds=asked), []
    while not table.outcome:
        if seen:
            table.play("ana", NextRound())
        seen.append(table.view().host)
        if host != "computer":
            table.play(table.host, SetSecret("CRANE"))
        for seat in table.waiting:
            table.play(seat, GiveUp())
    assert (seen, table.view().rounds) == (hosts, len(hosts))


def test_the_computer_picks_a_new_everyday_word_each_round_and_shows_it_to_nobody():
    table = PartyTable("ana ben", secret=None, host="computer", rounds=20)
    for number in range(20):
        if number:
            table.play("ana", NextRound())
        assert [table.view(seat).secret for seat in ("ana", None, "stranger")] == [None] * 3
        assert table.refusal("ana", SetTimer(60)).reason.kind == "party.host_only"
        table.find_in(ana=1, ben=1)
    assert len(set(table.state.past_secrets) & table.language.lexicon.picks) == 20


def test_a_short_list_never_gives_one_word_twice_running():
    table = race("ana", words=("CRANE", "HOUSE"), rounds=8)
    while table.find_in(ana=1) or not table.outcome:
        table.play("ana", NextRound())
    assert table.state.past_secrets == table.state.past_secrets[:2] * 4
    assert len(set(table.state.past_secrets)) == 2


def test_the_reveal_outlasts_the_computers_next_secret_until_a_row_is_played():
    table = race("ana ben")
    table.find_in(ana=1, ben=2)
    table.play("ana", NextRound())
    assert (table.view().phase, table.view().last_round.secret) == ("guessing", "CRANE")
    table.guess("ben", "MOIST")
    assert table.view().last_round is None


def test_a_board_is_public_only_if_it_races_alone():
    for table, public in [
        (race("ben"), 0),
        (PartyTable("ana ben", host="fixed"), 1),
        (race("ana ben"), None),
        (PartyTable("ana ben"), None),
    ]:
        table.guess("ben", "REACT")
        assert (table.view().public_board, table.view().secret) == (public, None)
        assert table.board("ben", None) == ["????? 1 green 3 yellow" if public is None else "REACT YYGY-"]
        assert (table.side("ben", None).alphabet is None) == (public is None)


def test_places_are_shared_and_move_and_a_fixed_host_has_none():
    table = PartyTable("ana ben cy di", host="fixed", rounds=2)

    def places():
        return [(side.previous_place, side.place) for side in table.view().sides]

    assert places() == [(None, None)] * 4
    table.find_in(ben=2, cy=2, di=3)
    assert table.view().found_in_row == (0, 2, 1, 0, 0, 0)
    assert places() == [(None, None), (None, 1), (None, 1), (None, 3)]
    table.next_round("HOUSE")
    table.find_in(ben=7, cy=4, di=1)
    assert places() == [(None, None), (1, 3), (1, 2), (3, 1)]
    assert [side.ranked for side in table.view().sides] == [False, True, True, True]
    assert (table.outcome.scores, table.outcome.winners) == ({"ben": 9, "cy": 6, "di": 4}, ("di",))


@pytest.mark.parametrize(("gone", "places"), [({"ben"}, [None, None, 1]), ({"ben", "cy"}, [None] * 3)])
def test_a_leader_who_left_has_no_place(gone, places):
    table = PartyTable(host="fixed", rounds=1)
    table.context = table.context._replace(gone=frozenset(gone))
    table.find_in(ben=1, cy=2)
    assert [side.place for side in table.view().sides] == places
    assert table.outcome.winners == tuple({"cy"} - gone)


@pytest.mark.parametrize(("fast", "scores"), [(False, (7, 2, 7)), (True, (0, 1, 0))])
def test_giving_up_scores_a_miss_and_shows_nothing(fast, scores):
    table = race(fast=fast, timer=60)
    table.guess("ben", "MOIST")
    assert table.refusal("ana", GiveUp(round=2)).code == "stale"
    table.play("ana", GiveUp())
    assert (statuses(table), table.waiting) == (["gave_up", "guessing", "guessing"], ["ben", "cy"])
    assert (table.view("ana").secret, table.side("ana", "ana").deadline) == (None, None)
    assert table.board("ben", seen_by="ana") == ["????? 0 green 0 yellow"]
    assert {table.refusal("ana", move).reason.kind for move in (GiveUp(), Guess("CRANE"))} == {"party.gave_up"}
    table.play("cy", GiveUp())
    table.guess("ben", "CRANE")
    assert table.events[-1].scores == scores


def test_giving_up_takes_back_a_waiting_guess_and_is_final():
    table = PartyTable(review="host")
    table.reviewed("ben", "REACT", "-----")
    table.guess("ben", "MOIST")
    assert table.refusal("ana", GiveUp()).reason.kind == "party.not_guessing"
    table.play("ben", GiveUp())
    assert (table.board("ben", "ana"), table.waiting) == (["REACT ----- wrong"], ["cy"])
    assert [table.refusal("ana", move).code for move in (Review(1, "-----"), Correct(1, 0))] == ["not_allowed"] * 2


def test_the_owner_ends_a_round_once_their_own_board_is_finished():
    table = race()
    table.guess("ben", *MISSES[:2])
    assert not table.view("ana").may_end_round
    with pytest.raises(Refusal, match="your own board"):
        table.play("ana", EndRound(), by_owner=True)
    table.find_in(ana=3)
    assert table.view("ana").may_end_round
    assert table.refusal("ana", EndRound()).reason.kind == "party.owner_only"
    table.play("ana", EndRound(), by_owner=True)
    assert (table.events[-1].scores, statuses(table)) == ((3, 7, 7), ["solved", "cut_short", "cut_short"])
    assert (table.view().stopped, table.view("ana").may_end_round) == (True, False)
    table.play("ana", NextRound())
    assert (table.view().stopped, statuses(table)) == (False, ["guessing"] * 3)


def test_a_ranked_host_cannot_end_the_round_before_anyone_has_finished():
    table = PartyTable()
    with pytest.raises(Refusal, match="once a side has finished"):
        table.play("ana", EndRound(), by_owner=True)
    table.find_in(ben=2)
    table.play("ana", EndRound(), by_owner=True)
    assert table.events[-1].scores == (None, 2, 7)


def test_viewers_share_the_boards_that_are_not_their_own():
    state = PARTY.begin(SidesDrawn(tuple((seat,) for seat in SEATS), PartyOptions(host="computer")))
    first, second = PARTY.view(state, "s1"), PARTY.view(state, "s2")
    assert [mine is theirs for mine, theirs in zip(first.sides, second.sides, strict=True)] == [False] * 2 + [True] * 38
