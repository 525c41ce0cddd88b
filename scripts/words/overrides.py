"""Reads overrides.toml, which says what each of its lists means."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from wordroom.languages import five_letters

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
    refused: dict[str, str]
    """Each word with the reason for refusing it."""

    @property
    def labelled(self) -> frozenset[str]:
        """The entries that describe a word without making it one."""
        return self.never_picked | self.loaded | self.unfamiliar | self.plural | self.not_plural | self.coarse


def read_overrides(path: Path = OVERRIDES) -> Overrides:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    refused = [(word, reason) for reason, text in tables.pop("refused").items() for word in _words(text)]
    overrides = Overrides(refused=dict(refused), **{name: _words(text) for name, text in tables.items()})
    _check_apart(
        [*overrides.everyday, *overrides.familiar, *overrides.rare, *overrides.slurs, *(word for word, _ in refused)]
    )
    _check_apart([*overrides.everyday, *overrides.never_picked, *overrides.coarse])
    _check_apart([*overrides.plural, *overrides.not_plural])
    return overrides


def _words(text: str) -> frozenset[str]:
    words = text.upper().split()
    if wrong := [word for word in words if five_letters(word) != word]:
        raise ValueError(f"overrides must have five letters from A to Z: {', '.join(wrong)}")
    return frozenset(words)


def _check_apart(words: list[str]) -> None:
    if twice := sorted(word for word, count in Counter(words).items() if count > 1):
        raise ValueError(f"overrides contradict each other on {', '.join(twice)}")
