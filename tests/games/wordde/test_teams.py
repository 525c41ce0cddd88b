from collections import Counter
from random import Random

import pytest
from msgspec import json, to_builtins
from msgspec.structs import replace

from tests.games.random_play import CASES
from tests.games.table import Table
from tests.games.test_leaks import leaks
from tests.games.wordde.listing import bot_game
from wordroom.games.finished import FinishedGame
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.events import Answered, ClueGiven, Dealt, WordDeTeam
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.moves import Answer, Ask, Mark, Open, Propose
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.state import Clue, ClueProposal
from wordroom.refusal import Refusal

IN_TEAMS = WordDeOptions(teams=True, assist="odds")
HANDS = {"ana": "CDKMPUW", "ben": "ABEFGHL", "cy": "INORSTV"}
TEAMS = {"ana": WordDeTeam(0, ("ana", "al")), "ben": WordDeTeam(2, ("ben", "bo", "bea")), "cy": WordDeTeam(4, ("cy",))}
NAMES = {seat: seat.title() for team in TEAMS.values() for seat in team.members}


def new_table(**options):
    return Table(WORDDE, Dealt(HANDS, "JQX", "ZY", "ben", replace(IN_TEAMS, **options), TEAMS))


def opened(**options):
    table = new_table(**options)
    for seat, word in {"al": "CHAIR", "bo": "LEAST", "cy": "MOUND"}.items():
        table.play(seat, Open(word))
    return table


def play_until(table, phase, round_):
    """A bot moves for the last member of each team."""
    while (table.state.phase, table.state.round) != (phase, round_):
        seat = WORDDE.waiting(table.state)[0][-1]
        table.play(seat, engine.choose_move(table.view(seat), seat, "easy", table.language, Random(0)))


def finished(**context):
    """Foxes name every rogue, Owls two and Bears none."""
    table = opened()
    for round_ in (4, 5, 6):
        play_until(table, "answering", round_)
        table.context = table.context._replace(**context)
        for seat, rogues in {"al": "JQX", "bea": "JQZ", "cy": "ABC"}.items():
            table.play(seat, Answer(rogues))
    return table


def report_of(events, language, winners, **facts):
    parts = [engine.analyse_part(events, part, language) for part in range(engine.count_parts(events))]
    return engine.report(FinishedGame(events, winners, **facts), parts).in_english(NAMES)


def line_up(*chosen):
    return WORDDE.seating.line_up({f"s{number}": team for number, team in enumerate(chosen)}, IN_TEAMS)


@pytest.mark.parametrize(
    ("chosen", "sizes"),
    [
        ([None] * 3, {0: 1, 1: 1, 2: 1}),
        ([None] * 40, {0: 14, 1: 13, 2: 13}),
        ([4, 4, 4, None, None, None], {0: 2, 1: 1, 4: 3}),
        ([0, 0, 1, 2, 3, 4, None, None], {0: 2, 1: 2, 2: 2, 3: 1, 4: 1}),
    ],
)
def test_the_undecided_even_out_at_least_three_teams(chosen, sizes):
    assert Counter(line_up(*chosen).values()) == sizes


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ([0, 1], "WordDe Challenge needs 1 more player"),
        ([0, 0, 1, 1], "WordDe Challenge needs 1 more team"),
        ([3, 3, 3], "WordDe Challenge needs 2 more teams"),
        ([None] * 41, "WordDe Challenge seats 40: 1 must sit out"),
    ],
)
def test_a_line_up_that_cannot_play_is_told_why(chosen, message):
    with pytest.raises(Refusal, match=f"^{message}$"):
        line_up(*chosen)


@pytest.mark.parametrize(("teams", "hand"), [(3, 7), (4, 5), (5, 4)])
def test_forty_players_hold_one_hand_for_each_team(teams, hand):
    players = {f"s{number}": number % teams for number in range(40)}
    table = Table.dealt(WORDDE, players, IN_TEAMS)
    hands = {(team, table.view(seat).hand) for seat, team in players.items()}
    assert len(hands) == teams
    assert len({letter for _, letters in hands for letter in letters}) == teams * hand
    assert sorted(table.waiting) == sorted(players)


def test_any_member_moves_for_the_team_and_is_credited():
    table = opened()
    assert WORDDE.waiting(table.state) == (("ben", "bo", "bea"),)
    assert table.refusal("bea", Ask("bo", "DUMPY")).code == "bad_target"
    table.play("bea", Ask("al", "DUMPY"))
    assert table.events[-1] == ClueGiven("bea", "ana", "DUMPY", 4)
    assert table.view().clues[::3] == (
        Clue(0, "ana", "ana", "CHAIR", 1, "al"),
        Clue(1, "ben", "ana", "DUMPY", 4, "bea"),
    )


def test_the_narrow_ban_covers_a_teammates_clue():
    table = opened(clue_ban="own")
    assert table.refusal("bea", Ask("cy", "STEAL")).code == "clue_used"
    table.play("bea", Ask("cy", "CHAIR"))


@pytest.mark.parametrize(
    ("phase", "round_"), [("opening", 0), ("asking", 1), ("asking", 6), ("answering", 4), ("answering", 6)]
)
def test_two_members_at_once_make_one_move_even_when_it_ends_the_round(phase, round_):
    table = new_table()
    play_until(table, phase, round_)
    while (table.state.phase, table.state.round) == (phase, round_):
        members = WORDDE.waiting(table.state)[-1]
        first, second = members[0], members[-1]
        move = engine.choose_move(table.view(second), second, "normal", table.language, Random(1))
        table.play(first, move)
        assert (table.refusal(second, move).reason.kind == "wordde.teammate_first") == (first != second)


def test_a_team_shares_its_clue_board_its_answer_and_its_assist():
    table = opened()
    table.play("bo", Mark("ana", "c", "yes"))
    table.play("bea", Mark("rogue", "j", "maybe"))
    assert table.refusal("bo", Mark("ben", "c", "yes")).code == "bad_target"
    WORDDE.assists.check_may_suggest(table.state, "bea")
    play_until(table, "answering", 4)
    table.play("bo", Answer("JQX"))
    view = table.view("ben")
    assert view == table.view("bo") == table.view("bea")
    assert (view.agency, view.marks) == ("ben", {"ana": {"C": "yes"}, "rogue": {"J": "maybe"}})
    assert [(answer.by, answer.player, answer.rogues) for answer in view.answers] == [("ben", "bo", "JQX")]
    assert len({WORDDE.assists.key(table.state, seat) for seat in NAMES}) == len(TEAMS)
    assert engine.assist(view, "bea", table.language) == engine.assist(view, "ben", table.language)


def test_a_proposal_is_the_teams_own_until_it_gives_a_clue():
    table = new_table()
    table.play("al", Propose("chair", "ben"))
    assert table.view("ana").proposals == {"al": ClueProposal("CHAIR", None)}
    assert table.events[-1].private
    table.play("ana", Open("CHAIR"))
    assert table.refusal("al", Propose("CRANE")).reason.kind == "wordde.nothing_to_propose"
    assert table.refusal("cy", Propose("CRANE")).reason.kind == "wordde.no_teammate"

    play_until(table, "asking", 1)
    for seat, word, target in [
        ("al", "moist", "cy"),
        ("al", "plank", "bo"),
        ("ana", "fjord", None),
        ("bo", "vexed", "cy"),
    ]:
        table.play(seat, Propose(word, target))
    refused = [Propose("cat"), Propose("CRANE", "ana"), Propose("CRANE", round=0)]
    assert [table.refusal("al", move).code for move in refused] == ["bad_word", "bad_target", "stale"]
    table.play("ben", Ask("cy", "VEXED"))
    assert table.view("al").proposals == {"al": ClueProposal("PLANK", "ben"), "ana": ClueProposal("FJORD", None)}
    assert [table.view(seat).proposals for seat in ("bo", "cy", None)] == [{}] * 3

    play_until(table, "asking", 6)
    table.play("ben", Ask("cy", "KAYAK"))
    assert table.refusal("bo", Propose("CRANE")).reason.kind == "wordde.nothing_to_propose"


def test_the_leak_check_catches_another_teams_proposal():
    case = next(case for case in CASES if case.name == "wordde" and case.options.teams)
    caught = {viewer for _, viewer in leaks(case, lambda state, _viewer: state.proposals)}
    assert len(caught) == case.players + 1


@pytest.mark.parametrize(
    ("gone", "winners", "agency", "told"),
    [
        ((), ("ana", "al"), "ana", "Al answered for 30 points, and Bea for 20. Foxes won by 21 points."),
        (("ana",), ("al",), "ana", "Foxes won by 21 points."),
        (("ana", "al"), ("ben", "bo", "bea"), "ben", "Foxes, who did not finish the game, so the win went to Owls."),
    ],
)
def test_a_team_wins_unless_all_of_it_has_left(gone, winners, agency, told):
    table = finished(gone=frozenset(gone))
    assert table.outcome.scores == {"ana": 63, "al": 63, "ben": 42, "bo": 42, "bea": 42, "cy": 0}
    assert (table.outcome.winners, table.view().result.winners) == (winners, (agency,))
    report = report_of(table.events, table.language, winners, left=gone)
    assert any(moment.text.endswith(told) for moment in report.moments)


def test_the_analysis_is_that_of_three_players_with_the_same_moves():
    table = finished()
    report = report_of(table.events, table.language, table.outcome.winners)
    alone = [
        replace(event, by=table.state.agency_of(event.by)) if isinstance(event, ClueGiven | Answered) else event
        for event in [replace(table.events[0], teams={}), *table.events[1:]]
    ]
    expected = report_of(alone, table.language, ["ana"])
    assert {clue.player for clue in report.clues} == {"al", "bo", "bea", "cy"}
    assert tuple(replace(clue, player=None) for clue in report.clues) == expected.clues
    assert [player.odds for player in report.players.values()] == [player.odds for player in expected.players.values()]
    assert [moment.event for moment in report.moments] == [moment.event for moment in expected.moments]


def test_a_game_without_teams_says_nothing_of_them():
    events, states = bot_game("easy", "easy", "easy")
    assert list(to_builtins(events[0])) == ["type", "hands", "rogues", "spares", "first", "options"]
    view = to_builtins(WORDDE.view(states[-1], "s1"))
    assert view.keys().isdisjoint(["teams", "agency", "proposals"])
    assert b'"player"' not in json.encode(view)
