"""What words mean, in one line each. A language's file, if it has one, is read when first needed."""

import json
from functools import cache
from typing import NamedTuple

from wordroom.languages.folders import data_folder


class Meaning(NamedTuple):
    text: str
    base: str | None
    """The word that the text defines, if this one is a form of it: BAKE for BAKED."""


def meaning_of(word: str, code: str) -> Meaning | None:
    """None for a coarse word, and for one that the dictionary cannot explain."""
    found = _meanings(code).get(word)
    return Meaning(*found) if found else None


@cache
def _meanings(code: str) -> dict[str, tuple[str, str | None]]:
    path = data_folder(code) / "meanings.json"
    meanings: dict[str, tuple[str, str | None]] = json.loads(path.read_bytes()) if path.exists() else {}
    return meanings
