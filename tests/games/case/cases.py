"""Cases to test with."""

from functools import cache
from random import Random

from tests.games.table import Table
from wordroom.games.case.ai import engine
from wordroom.games.case.game import GAME
from wordroom.games.case.options import CaseOptions
from wordroom.games.wordde.moves import AskHint, Mark
from wordroom.games.wordde.proofs.steps import StepHint
from wordroom.languages import load_language

ME = "s1"


@cache
def dealt(seed=0, language=None, **options):
    return engine.deal({ME: None}, CaseOptions(**options), language or load_language(), Random(seed))


def new_case(seed=0, code="en", **options):
    language = load_language(code)
    return Table(GAME, dealt(seed, language, **options), language=language)


def hint(table, explain=False):
    table.play(ME, AskHint(explain))
    return engine.assist(table.view(ME), ME, table.language).hint


def follow_hints(table):
    """Mark what each hint says, until the lesson is done or the rogues are marked. Gives their steps."""
    steps = []
    while not table.outcome and isinstance(hint(table), StepHint):
        steps.append(step := hint(table, explain=True).step)
        for letter in step.letters:
            if not table.outcome and letter not in table.view(ME).marks.get(step.row, {}):
                table.play(ME, Mark(step.row, letter, "yes" if step.holds else "no"))
        if sum(mark == "yes" for mark in table.view(ME).marks.get("rogue", {}).values()) == len(
            table.state.deal.rogues
        ):
            break
    return steps
