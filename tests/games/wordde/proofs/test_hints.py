from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from tests.games.wordde.proofs.checker import Checker
from tests.games.wordde.proofs.positions import exact_facts, random_position
from tests.games.wordde.proofs.test_prover import position
from wordroom.games.wordde.proofs import steps as s
from wordroom.games.wordde.proofs.hints import next_hint
from wordroom.games.wordde.proofs.prover import Prover

SHORT = position(("ben", "WOULD", 0), ("ben", "SHORT", 2), ("ann", "BRAVE", 1))


def test_a_hint_points_at_a_clue_and_gives_the_step_only_when_asked_again():
    assert next_hint(SHORT, {}, explain=False) == s.StepHint("clue", "ben", (0,), "", None)
    step = next_hint(SHORT, {"ben": {"L": "no", "D": "maybe"}}, explain=True).step
    assert (step.clues, step.letters, step.holds) == ((0,), "DO", False)


def test_a_wrong_mark_comes_first_and_the_easiest_to_disprove_before_those_built_on_it():
    marks = {"ben": {"R": "no", "O": "yes"}}
    assert next_hint(SHORT, marks, explain=False) == s.WrongMarkHint("ben", "O", (0,), None)
    assert next_hint(SHORT, marks, explain=True).steps == Prover(SHORT).prove("ben", "O")
    assert next_hint(SHORT, {"ann": {"C": "yes"}}, explain=True).steps == Prover(SHORT).prove("ann", "C")


def test_marks_that_cannot_all_be_right_are_pointed_out():
    hint = next_hint(SHORT, {"ann": {"A": "yes", "B": "yes"}}, explain=False)
    assert hint == s.ClashHint(s.BrokenClue("ann", s.ClueReading(2, 1, "", "", "AB", ""), too_many=True))
    hint = next_hint(SHORT, {"ann": {"X": "yes"}, "ben": {"X": "yes"}}, explain=False)
    assert hint == s.ClashHint(s.BrokenPlace("X", ("ann", "ben")))


def test_a_guess_is_neither_judged_nor_built_on():
    at = position(("ann", "BRAVE", 1))
    assert next_hint(at, {"ann": {"B": "yes"}}, explain=True) == s.NoHint(solved=False)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_following_the_hints_marks_all_that_can_be_proved_and_each_rests_on_the_marks(players):
    for seed in range(3):
        at, truth = random_position(players, Random(f"hints {players} {seed}"))
        checker, marks = Checker(at), {}
        while isinstance(hint := next_hint(at, marks, explain=True), s.StepHint):
            step = hint.step
            checker.check([step], marks)
            assert set(step.letters) - set(marks.setdefault(step.row, {}))
            assert all((letter in truth[step.row]) == step.holds for letter in step.letters)
            if not marks[step.row]:
                assert json.encode(next_hint(at, marks, explain=False)) == json.encode(replace(hint, step=None))
            marks[step.row] |= dict.fromkeys(step.letters, "yes" if step.holds else "no")
        prover = Prover(at)
        provable = {cell: holds for cell, holds in exact_facts(at).items() if prover.prove(*cell)}
        assert {(row, letter) for row in marks for letter in marks[row]} == provable.keys()
        assert hint == s.NoHint(solved=all(provable.get(("rogue", letter)) for letter in truth["rogue"]))
