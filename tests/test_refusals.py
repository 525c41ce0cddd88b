"""Every reason is raised somewhere, with just the parameters that its English names."""

import ast
from pathlib import Path

from scripts.client.protocol import reasons
from wordroom.games.refusals import GameReason
from wordroom.wording import params_of

FILES = (Path(__file__).parents[1] / "src").rglob("*.py")
SOURCE = [node for path in FILES for node in ast.walk(ast.parse(path.read_text("utf-8")))]
REASONS = {f"{type(reason).__name__}.{reason.name}": reason for reason in reasons()}


def test_every_reason_is_used():
    assert REASONS.keys() - {ast.unparse(node) for node in SOURCE if isinstance(node, ast.Attribute)} == set()


def test_every_refusal_is_given_its_parameters():
    calls = [node for node in SOURCE if isinstance(node, ast.Call) and ast.unparse(node.func) in REASONS]
    given = [(ast.unparse(call.func), sorted(keyword.arg for keyword in call.keywords)) for call in calls]
    assert len(given) > 100
    assert [(name, params) for name, params in given if params != params_of(REASONS[name].template)] == []


def test_no_two_reasons_of_a_table_are_merged_by_having_the_same_words():
    tables = {type(reason) for reason in REASONS.values()}
    assert sum(len(table.__members__) for table in tables) == len(REASONS)


def test_a_refusal_has_a_kind_and_english_with_its_plurals():
    one, two = (GameReason.TOO_FEW_PLAYERS(game="Snap", missing=missing) for missing in (1, 2))
    assert (one.code, one.reason.kind) == ("not_enough_players", "game.too_few_players")
    assert (one.message, two.message) == ("Snap needs 1 more player", "Snap needs 2 more players")
