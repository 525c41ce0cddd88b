"""An alphabet and a word's length are written in a language's data, and nowhere in the code that uses them."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PLACES = [
    "src/wordroom/languages",
    "src/wordroom/games/words.py",
    "src/wordroom/games/refusals.py",
    "src/wordroom/games/party",
    "src/wordroom/games/wordde",
    "src/wordroom/games/case",
    "scripts/words",
]
FILES = [path for place in PLACES for path in [ROOT / place, *(ROOT / place).rglob("*.py")] if path.is_file()]

NAMES = {"ascii_uppercase", "ascii_lowercase", "ascii_letters", "isalpha", "ord", "chr"}
TEXT = re.compile(r"A-Z|A to Z|ABCDEF|\{5\}|\bfive[- ](different )?letter", re.IGNORECASE)
NUMBERS = {5, 26}
# These count rounds, agencies and a proof's effort, or match a list's numbering and WordNet's own prose.
OTHER_THINGS = {"ROGUE_POINTS", "BITS_PER_POINT", "MOST_AGENCIES", "_EFFORT", "_LIST_MARKER", "_OFFENSIVE_GLOSS"}
# And these count Word Party's rounds, rows and candidates, or rank its moments.
OTHER_THINGS |= {"RACE_ROUNDS", "EASY_IDEAS", "_SIZES", "LIKELY_WORDS_SHOWN", "COMEBACK_INTEREST"}
OTHER_THINGS |= {"POINTS_PER_BIT", "SECRECY"}  # the expert's, by round
OTHER_THINGS |= {"lesson"}  # the Case's are numbered


def written_in(node):
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)) if name in OTHER_THINGS:
            return
        case ast.Expr(value=ast.Constant()):
            return  # a docstring
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name) if name in NAMES:
            yield node.lineno, name
        case ast.Constant(value=int(number)) if number in NUMBERS:
            yield node.lineno, number
        case ast.Constant(value=str(text)) if TEXT.search(text):
            yield node.lineno, text
    for child in ast.iter_child_nodes(node):
        yield from written_in(child)


def test_no_code_writes_an_alphabet_or_a_words_length():
    assert all((ROOT / place).exists() for place in PLACES)
    found = {str(path.relative_to(ROOT)): list(written_in(ast.parse(path.read_text("utf-8")))) for path in FILES}
    assert {path: slips for path, slips in found.items() if slips} == {}


@pytest.mark.parametrize(
    "slip",
    [
        "from string import ascii_uppercase",
        "fits = len(word) == 5",
        "everyone = (1 << 26) - 1",
        "place = ord(letter) - 65",
        "fits = word.isalpha()",
        "pattern = '^[A-Za-z]$'",
        "reason = f'{word} needs five letters'",
    ],
)
def test_the_check_catches(slip):
    assert list(written_in(ast.parse(slip)))
