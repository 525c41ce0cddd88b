from dataclasses import replace
from string import ascii_uppercase

import pytest

from tests.games.case.cases import ME, dealt, follow_hints, hint, new_case
from tests.games.wordde.proofs.checker import Checker
from tests.games.wordde.proofs.positions import exact_facts
from wordroom.games.case.ai.knowledge import first_position
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.games.wordde.proofs.steps import NoHint, SupposeStep
from wordroom.languages import load_language

LANGUAGE = load_language()


def sure_rogues(deal, clues):
    facts = exact_facts(replace(first_position(deal, LANGUAGE), clues=clues))
    return "".join(letter for (row, letter), holds in facts.items() if row == "rogue" and holds)


def check_is_fair(deal, clues):
    assert sorted(deal.hand + "".join(deal.rivals.values()) + deal.rogues + deal.spares) == list(ascii_uppercase)
    assert [len(pile) for pile in (deal.hand, *deal.rivals.values(), deal.rogues, deal.spares)] == [7, 7, 7, 3, 2]
    assert all(clue.count == len(set(clue.word) & set(deal.rivals[clue.target])) for clue in clues)
    assert len({frozenset(clue.word) for clue in clues}) == len(clues)
    assert {clue.word for clue in clues} <= LANGUAGE.lexicon.well_known


@pytest.mark.parametrize("seed", range(4))
def test_par_is_two_more_than_the_questions_that_made_the_expert_sure(seed):
    deal = dealt(seed)
    clues = deal.clues + deal.expert
    check_is_fair(deal, clues)
    assert sorted(clue.target for clue in deal.clues) == ["a", "a", "b", "b"]
    assert sure_rogues(deal, clues) == deal.rogues != sure_rogues(deal, clues[:-1])
    assert deal.par == len(deal.expert) + 2 <= deal.limit == 15


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_training_case_needs_just_its_level_and_every_clue(level, seed):
    deal = dealt(seed, level=level)
    check_is_fair(deal, deal.clues)
    assert len(deal.clues) <= 14
    position = first_position(deal, LANGUAGE)

    def proofs(clues, hardest):
        prover = Prover(replace(position, clues=clues), hardest)
        return [prover.prove("rogue", letter) for letter in deal.rogues]

    for letter, steps in zip(deal.rogues, proofs(deal.clues, 3), strict=True):
        assert ("rogue", letter, True) in Checker(position).check(steps)
    steps = [step for proof in proofs(deal.clues, 3) for step in proof]
    assert max(3 if isinstance(step, SupposeStep) else max(len(step.clues), 1) for step in steps) == level
    assert level == 1 or not all(proofs(deal.clues, level - 1))
    for clue in deal.clues:
        assert not all(proofs([other for other in deal.clues if other != clue], level))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_hints_lead_to_the_rogues_by_no_harder_steps_than_the_level(level):
    table = new_case(level=level)
    steps = follow_hints(table)
    assert max(3 if isinstance(step, SupposeStep) else max(len(step.clues), 1) for step in steps) == level
    marked = table.view(ME).marks["rogue"]
    assert sorted(letter for letter in marked if marked[letter] == "yes") == list(table.state.deal.rogues)
    assert hint(table) == NoHint(solved=True)
