from dataclasses import replace as changed
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tests.games.wordde.proofs.checker import Checker
from tests.games.wordde.proofs.positions import ALPHABET, exact_facts, random_position
from wordroom.games.wordde.proofs import steps as s
from wordroom.games.wordde.proofs.board import Position
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.games.wordde.state import Clue


def position(*clues, own="CHMPSUW", revealed="QZ", alphabet=ALPHABET):
    return Position(alphabet, {"ann": 7, "ben": 7}, own, revealed, [Clue(1, "me", *clue) for clue in clues])


def test_a_step_has_the_facts_for_its_sentence():
    steps = Prover(position(("ann", "CLIMB", 1), ("ben", "WOULD", 0), ("ben", "SHORT", 2))).prove("ben", "T")
    assert to_builtins(steps[-1]) == {
        "rule": "clue",
        "clues": (2,),
        "row": "ben",
        "letters": "RT",
        "holds": True,
        "reading": {"clue": 2, "count": 2, "own": "HS", "spare": "", "held": "", "lacked": "O"},
    }
    assert [(step.clues, step.letters) for step in steps] == [((1,), "O"), ((2,), "RT")]


def test_the_shortest_proof_is_chosen_whatever_the_order_of_the_clues():
    clues = [("ben", "WOULD", 0), ("ben", "SHORT", 2), ("ben", "CHUTS", 1)]
    assert [step.clues for step in Prover(position(*clues)).prove("ben", "T")] == [(2,)]
    assert [step.clues for step in Prover(position(*reversed(clues))).prove("ben", "T")] == [(0,)]


def test_single_clues_come_before_an_overlap_even_in_more_steps():
    overlap = [("ben", "SHORE", 1), ("ben", "STORE", 2)]
    (step,) = Prover(position(*overlap)).prove("ben", "T")
    assert (type(step), step.clues, step.shared, step.bound) == (s.OverlapStep, (0, 1), "EOR", 1)
    steps = Prover(position(*overlap, ("ann", "CHUMP", 0), ("ann", "CUSPY", 1), ("ben", "TYPUS", 1))).prove("ben", "T")
    assert [type(step) for step in steps] == [s.ClueStep, s.PlaceStep, s.ClueStep]


def test_the_size_of_a_hand_alone_and_less_the_counts_of_clues():
    full = position(("ben", "BRAVE", 5), ("ben", "MUCKY", 2))
    assert Prover(full).prove("ben", "X")[-1] == s.SizeStep((), "ben", "X", False, 7, 0, "ABEKRVY", "", 0)
    counted = position(("ben", "BRAVE", 4), ("ben", "DOING", 3))
    assert Prover(counted).prove("ben", "X") == (s.SizeStep((0, 1), "ben", "X", False, 7, 7, "", "", 0),)


def test_a_seen_letter_and_an_open_cell():
    prover = Prover(position(("ben", "SHORT", 2)))
    assert prover.prove("ann", "C") == (s.SeenStep((), "ann", "C", False, "own"),)
    assert prover.prove("rogue", "Q") == (s.SeenStep((), "rogue", "Q", False, "spare"),)
    assert prover.prove("ben", "T") is None


def test_a_letter_in_no_hand_is_rogue_only_once_no_spare_is_hidden():
    shown = position(("ann", "WOULD", 0), ("ben", "SHOCK", 0))
    assert Prover(shown).prove("rogue", "O")[-1].holds
    assert Prover(changed(shown, revealed="Q")).prove("rogue", "O") is None


def test_any_alphabet():
    greek = position(("ben", "ΛΟΓΟΣ", 3), own="ΑΒΓΔΕΖΗ", revealed="", alphabet="ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ")
    assert [(step.row, step.letters) for step in Prover(greek).prove("ann", "Σ")] == [("ben", "ΛΟΣ"), ("ann", "Σ")]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_each_step_follows_from_what_it_cites_and_nearly_every_exact_fact_has_a_proof(players):
    facts = proved = 0
    rules = set()
    for seed in range(30):
        at, _ = random_position(players, Random(f"{players} {seed}"))
        exact, prover, checker = exact_facts(at), Prover(at), Checker(at)
        facts += len(exact)
        for row in checker.sizes:
            for letter in sorted(checker.unseen):
                if steps := prover.prove(row, letter):
                    proved += 1
                    assert (row, letter, exact[row, letter]) in checker.check(steps)
                    assert steps[-1].row == row
                    assert letter in steps[-1].letters
                    rules.update(map(type, steps))
    assert proved >= 0.99 * facts
    assert rules >= {s.ClueStep, s.PlaceStep, s.OverlapStep, s.SupposeStep}


def test_no_step_can_be_left_out_and_the_checker_notices_a_false_one():
    tried = 0
    for seed in range(8):
        at, _ = random_position(3, Random(seed))
        prover, checker = Prover(at), Checker(at)
        for row, letter in list(exact_facts(at))[::5]:
            steps = prover.prove(row, letter)
            assert steps == Prover(at).prove(row, letter)
            for index, step in enumerate(steps):
                faulty = [(*steps[:index], replace(step, holds=not step.holds))]
                if index < len(steps) - 1:
                    faulty.append(steps[:index] + steps[index + 1 :])
                for proof in faulty:
                    tried += 1
                    with pytest.raises(AssertionError):
                        checker.check(proof)
    assert tried > 100
