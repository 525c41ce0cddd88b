from typing import get_args

import pytest
from msgspec import to_builtins

from tests.games.case.cases import ME, dealt, follow_hints, hint, new_case
from wordroom.games.case.ai import engine
from wordroom.games.case.lessons import COURSES
from wordroom.games.case.moves import Accuse
from wordroom.games.wordde.deal import pack_of
from wordroom.games.wordde.moves import Mark
from wordroom.games.wordde.proofs.steps import StepRule, WrongMarkHint
from wordroom.languages import load_language
from wordroom.languages.folders import language_codes

LESSONS = list(enumerate(get_args(StepRule), 1))


@pytest.mark.parametrize("code", language_codes())
def test_every_language_has_a_lesson_for_each_kind_of_step_in_its_own_words(code):
    language, course = load_language(code), COURSES[code]
    assert sorted(course.hand + "".join(course.rivals.values()) + course.rogues + course.spares) == sorted(
        pack_of(language)
    )
    assert [lesson.rule for lesson in course.lessons] == list(get_args(StepRule))
    assert {word for lesson in course.lessons for _, word in lesson.clues} <= language.lexicon.well_known


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize(("number", "rule"), LESSONS)
def test_a_lesson_takes_its_own_kind_of_step_and_no_other(number, rule, code):
    table = new_case(code=code, lesson=number)
    for row, letters in table.state.deal.lesson.goal.items():
        for letter in letters:
            proof = engine.prove(table.view(ME), ME, row, letter, table.language)
            assert {step["rule"] for step in to_builtins(proof.steps)} == {rule}
    steps = follow_hints(table)
    assert {step["rule"] for step in to_builtins(steps)} == {rule}
    assert len(steps) <= 4
    assert table.outcome.winners == (ME,)


def test_a_lesson_is_solved_only_by_the_right_marks_and_keeps_those_that_it_came_with():
    table = new_case(lesson=5)
    table.play(ME, Mark("a", "E", "no"))
    assert hint(table) == WrongMarkHint("a", "E", (2,), None)
    assert table.refusal(ME, Accuse("KOX")).code == "not_allowed"
    table.play(ME, Mark("a", "e", "yes"))
    assert table.view(ME).result.solved

    table = new_case(lesson=2)
    assert table.refusal(ME, Mark("a", "e", None)).reason.kind == "case.cell_given"
    assert engine.prove(table.view(ME), ME, "a", "E", table.language).steps[0].where == "given"


def test_a_lesson_comes_before_a_level():
    assert dealt(level=3, lesson=1).clues == dealt(lesson=1).clues
