"""Reads a language's overrides. The English ones, in overrides.toml, say what each list means."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, get_args

from scripts.words.sources import ENGLISH
from wordroom.languages import Spelling, WordFault

OVERRIDES = Path(__file__).with_name("overrides.toml")


@dataclass(frozen=True)
class Overrides:
    everyday: frozenset[str]
    familiar: frozenset[str]
    rare: frozenset[str]
    never_picked: frozenset[str]
    loaded: frozenset[str]
    unfamiliar: frozenset[str]
    plural: frozenset[str]
    not_plural: frozenset[str]
    coarse: frozenset[str]
    slurs: frozenset[str]
    refused: dict[str, WordFault]
    """Each word with the reason for refusing it."""

    @property
    def labelled(self) -> frozenset[str]:
        """The entries that describe a word without making it one."""
        return self.never_picked | self.loaded | self.unfamiliar | self.plural | self.not_plural | self.coarse


def read_overrides(path: Path = OVERRIDES) -> Overrides:
    return parse_overrides(tomllib.loads(path.read_text(encoding="utf-8")), ENGLISH)


def parse_overrides(tables: Mapping[str, Any], spelling: Spelling) -> Overrides:
    """A list that is left out is empty."""
    names = [field.name for field in fields(Overrides) if field.name != "refused"]
    if unknown := sorted(tables.keys() - {*names, "refused"}):
        raise ValueError(f"there is no list of overrides called {', '.join(unknown)}")
    reasons = tables.get("refused", {})
    if unknown := sorted(reasons.keys() - get_args(WordFault)):
        raise ValueError(f"overrides refuse words for reasons that the games cannot give: {', '.join(unknown)}")
    refused = [(word, reason) for reason, text in reasons.items() for word in _words(text, spelling)]
    overrides = Overrides(refused=dict(refused), **{name: _words(tables.get(name, ""), spelling) for name in names})
    _check_apart(
        [*overrides.everyday, *overrides.familiar, *overrides.rare, *overrides.slurs, *(word for word, _ in refused)]
    )
    _check_apart([*overrides.everyday, *overrides.never_picked, *overrides.coarse])
    _check_apart([*overrides.plural, *overrides.not_plural])
    return overrides


def _words(text: str, spelling: Spelling) -> frozenset[str]:
    words = text.upper().split()
    if wrong := [word for word in words if spelling.spell(word) != word]:
        raise ValueError(f"overrides must have {spelling.word_length} plain letters: {', '.join(wrong)}")
    return frozenset(words)


def _check_apart(words: list[str]) -> None:
    if twice := sorted(word for word, count in Counter(words).items() if count > 1):
        raise ValueError(f"overrides contradict each other on {', '.join(twice)}")
