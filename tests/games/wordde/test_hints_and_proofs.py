"""Hints and proofs in a whole game, and what the analysis makes of them."""

import pytest

from tests.games.table import Table
from tests.games.wordde.proofs.checker import Checker
from tests.games.wordde.test_analysis import HANDS, OPENINGS, analyse, scripted_game
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.ai.assist import position_of
from wordroom.games.wordde.events import Dealt, WordDeTeam
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.moves import Ask, AskHint, Mark, Open
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.proofs.steps import NoHint, WrongMarkHint
from wordroom.refusal import Refusal


def opened(assist, teams=None):
    table = Table(WORDDE, Dealt(HANDS, "JQX", "VY", "s1", WordDeOptions(assist, teams=bool(teams)), teams or {}))
    for seat, word in OPENINGS.items():
        table.play(seat, Open(word))
    return table


def assist(table, seat):
    return engine.assist(table.view(seat), seat, table.language)


def test_hints_come_only_when_asked_for_and_stay_still_while_the_game_goes_on():
    table = opened("hints")
    assert WORDDE.assists.key(table.state, "s1") is None
    table.play("s1", AskHint())
    pointer, key = assist(table, "s1"), WORDDE.assists.key(table.state, "s1")
    assert (pointer.facts, pointer.odds, pointer.hint.step) == ({}, None, None)
    assert table.view("s2").hint is table.view().hint is WORDDE.assists.key(table.state, "s2") is None

    table.play("s1", Ask("s2", "VEXED"))
    assert (assist(table, "s1"), WORDDE.assists.key(table.state, "s1")) == (pointer, key)
    table.play("s1", AskHint(explain=True))
    assert WORDDE.assists.key(table.state, "s1") != key
    assert assist(table, "s1").hint.step.clues == pointer.hint.clues

    table.play("s1", Mark("s2", "B", "no"))
    table.play("s1", AskHint())
    assert assist(table, "s1").hint == WrongMarkHint("s2", "B", (1,), None)


def test_before_any_clue_there_is_nothing_to_hint_at():
    table = Table(WORDDE, Dealt(HANDS, "JQX", "VY", "s1", WordDeOptions("hints")))
    table.play("s2", AskHint())
    assert assist(table, "s2").hint == NoHint(solved=False)


def test_a_team_shares_its_hint_and_proves_from_its_hand():
    members = {"s1": ("s1", "s4"), "s2": ("s2",), "s3": ("s3",)}
    table = opened("hints", {seat: WordDeTeam(at, team) for at, (seat, team) in enumerate(members.items())})
    table.play("s4", AskHint())
    assert assist(table, "s1") == assist(table, "s4")
    assert engine.prove(table.view("s4"), "s4", "s2", "b", table.language).steps[-1].letters == "BDLNO"


@pytest.mark.parametrize(
    ("level", "allowed"),
    [("off", set()), ("hints", {"hint", "proof"}), ("facts", {"proof", "clue"}), ("odds", {"proof", "clue"})],
)
def test_what_each_level_of_assist_allows(level, allowed):
    table = opened(level)
    tries = {
        "hint": lambda: table.play("s1", AskHint()),
        "proof": lambda: WORDDE.assists.check_may_prove(table.state, "s1", "s2", "B", table.language),
        "clue": lambda: WORDDE.assists.check_may_suggest(table.state, "s1"),
    }
    for name, attempt in tries.items():
        if name in allowed:
            attempt()
        else:
            with pytest.raises(Refusal, match="Assist"):
                attempt()


@pytest.mark.parametrize(("row", "letter", "code"), [("s1", "B", "bad_target"), ("s2", "BD", "bad_request")])
def test_a_proof_is_of_a_cell_on_ones_own_board(row, letter, code):
    table = opened("facts")
    with pytest.raises(Refusal) as refused:
        WORDDE.assists.check_may_prove(table.state, "s1", row, letter, table.language)
    assert refused.value.code == code


def test_the_analysis_proves_what_an_answer_missed_from_the_clues_given_by_then():
    events = scripted_game({"s1": "JQX", "s2": "AJQ", "s3": "JQX"})
    missed = analyse(events).missed
    rogues = [(fact.seat, fact.round, fact.letter, fact.holds) for fact in missed if fact.row == "rogue"]
    assert rogues == [("s2", 4, "A", False), ("s2", 4, "X", True)]
    assert {fact.letter for fact in missed if (fact.seat, fact.row, fact.round) == ("s1", "s2", 6)} == set(HANDS["s2"])
    for fact in missed:
        table = Table(WORDDE, events[0])
        table.record(*events[1 : fact.event + 1])
        assert events[fact.event].by == fact.seat
        position = position_of(table.view(fact.seat), fact.seat, table.language.alphabet)
        assert (fact.row, fact.letter, fact.holds) in Checker(position).check(fact.steps)
