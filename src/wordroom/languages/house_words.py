"""House words: a server's own changes to the dictionary."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseWords:
    """Words to add and to remove, spelt as `Language.spell` gives them. A word in both is removed."""

    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()


NO_HOUSE_WORDS = HouseWords()
