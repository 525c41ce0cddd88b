"""What words mean, in one line each. The file is read when the first meaning is asked for."""

import json
from functools import cache
from typing import NamedTuple

from wordroom.languages.lexicon import DATA


class Meaning(NamedTuple):
    text: str
    base: str | None
    """The word that the text defines, if this one is a form of it: BAKE for BAKED."""


def meaning_of(word: str) -> Meaning | None:
    """None for a coarse word, and for one that the dictionary cannot explain."""
    found = _meanings().get(word)
    return Meaning(*found) if found else None


@cache
def _meanings() -> dict[str, tuple[str, str | None]]:
    meanings: dict[str, tuple[str, str | None]] = json.loads((DATA / "meanings.json").read_bytes())
    return meanings
