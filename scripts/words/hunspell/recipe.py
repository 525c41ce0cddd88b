"""Reads a recipe: all that the generator knows about one language. docs/words.md describes its tables."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, convert

from scripts.words.overrides import Overrides, parse_overrides
from wordroom.languages import Spelling

RECIPES = Path(__file__).parents[1] / "recipes"

Kind = Literal[
    "headword",
    "inflected",  # a feminine or a diminutive
    "plural",
    "conjugated",
    "plural_participle",
    "unusual",  # a form that is right but seldom met, such as a literary tense
    "fragment",
    "ignored",
]


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    language: str
    package: str
    dictionary: str
    notice: str
    frequencies: str
    unseen: int
    """The count that the frequency list gives to words that its corpus lacks."""


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """Says what kind a form is, if all four patterns are found."""

    kind: Kind
    flags: str = ""
    """In the flags of the form's suffixes, joined by spaces. A headword has none."""
    tags: str = ""
    suffix: str = ""
    """In what the last suffix strips and adds, written as `ar>as`."""
    form: str = ""

    def fits(self, flags: str, tags: str, suffix: str, form: str) -> bool:
        return all(map(re.search, (self.flags, self.tags, self.suffix, self.form), (flags, tags, suffix, form)))


class Headwords(Struct, frozen=True, forbid_unknown_fields=True):
    """Headwords of any length, as the dictionary writes them, that pass their label on to every form."""

    coarse: str = ""
    loaded: str = ""


class _Tables(Struct, frozen=True, forbid_unknown_fields=True):
    spelling: dict[str, Any]
    source: Source
    sizes: dict[int, int]
    rules: list[Rule]
    shares: dict[Kind, float] = {}
    headwords: Headwords = Headwords()
    overrides: dict[str, Any] = {}


@dataclass(frozen=True)
class Recipe:
    letters: dict[str, Any]
    """The contents of spelling.json."""
    spelling: Spelling
    source: Source
    sizes: dict[int, int]
    """The lowest count that earns each size."""
    shares: dict[Kind, float]
    """The share of its headword's count that each kind of form gets, if the frequency list lacks the form itself."""
    rules: list[Rule]
    headwords: Headwords
    overrides: Overrides
    written: dict[str, str]
    """Overrides of how a word is shown."""


def recipe_codes() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.toml"))


def read_recipe(code: str) -> Recipe:
    return parse_recipe((RECIPES / f"{code}.toml").read_text(encoding="utf-8"))


def parse_recipe(text: str) -> Recipe:
    tables = convert(tomllib.loads(text), _Tables, str_keys=True)
    spelling = Spelling(**tables.spelling)
    lists = dict(tables.overrides)
    written = {spelling.plain(form): form for form in lists.pop("written", "").split()}
    overrides = parse_overrides(lists, spelling)
    return Recipe(
        letters=tables.spelling,
        spelling=spelling,
        source=tables.source,
        sizes=tables.sizes,
        shares=tables.shares,
        rules=tables.rules,
        headwords=tables.headwords,
        overrides=overrides,
        written=written,
    )
