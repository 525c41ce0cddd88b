"""The dictionary: the generated word lists, adjusted by a server's house words.

Every word here is spelt as `Language.spell` gives it. Everyday words are secrets, secrets and
coarse words are guesses, and no everyday or well-known word is coarse.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from wordroom.languages.folders import data_folder
from wordroom.languages.house_words import HouseWords

WordFault = Literal[
    "unknown",
    "denied",
    "proper_noun",
    "abbreviation",
    "roman_numeral",
    "foreign",
    "fragment",
    "hyphen",
    "apostrophe",
    "plural",
]
"""Why a well-formed word may not be played. Only a secret is faulted for being a plural."""

RAREST = 80
# Rarity is a size on SCOWL's scale, in every language. Most people know the words up to this one.
FAMILIAR = 50
# An allow list longer than this is another dictionary, not words that the house knows.
MOST_OWN_WORDS = 2_000


class WordLists(TypedDict):
    """The contents of a language's words.json."""

    guesses: dict[str, list[str]]  # by size
    plurals: list[str]
    everyday: list[str]
    coarse: list[str]
    avoided: list[str]
    refusals: dict[WordFault, list[str]]
    written: NotRequired[dict[str, str]]  # the words that have accents


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Compared and hashed by identity, so that it makes a cheap cache key."""

    guesses: frozenset[str]
    secrets: frozenset[str]
    everyday: frozenset[str]
    """The secrets that are common, uninflected and never coarse."""
    well_known: frozenset[str]
    """The guesses that the computer may bring up: most adults know them, and none doubles as a slur or a threat."""
    picks: frozenset[str]
    """The secrets that the computer may pick: both everyday and well known."""
    coarse: frozenset[str]
    """Words that people may play, but that the computer neither picks nor suggests."""
    _sizes: Mapping[str, int]
    _faults: Mapping[str, WordFault]
    _written: Mapping[str, str]
    listed: frozenset[str] = frozenset()
    """A room's own words. People may play them, but they are in none of the sets above."""

    def rarity(self, word: str) -> int:
        """The word's size, from 10 for the commonest words to 80 for the rarest."""
        return self._sizes.get(word, RAREST)

    def is_rare(self, word: str) -> bool:
        """Whether most people would not know the word."""
        return self.rarity(word) > FAMILIAR

    def written(self, word: str) -> str:
        """The word with its accents, as it is revealed: ÁRBOL for ARBOL."""
        return self._written.get(word, word)

    def guess_fault(self, word: str) -> WordFault | None:
        """Why a person may not guess the word, or None if they may."""
        if word in self.guesses or word in self.listed:
            return None
        return self._faults.get(word, "unknown")

    def secret_fault(self, word: str) -> WordFault | None:
        """Why a person may not have the word as a secret, or None if they may."""
        if word in self.secrets or word in self.listed:
            return None
        return self.guess_fault(word) or "plural"


def read_lists(code: str) -> WordLists:
    lists: WordLists = json.loads((data_folder(code) / "words.json").read_bytes())
    return lists


def build_lexicon(lists: WordLists, house: HouseWords) -> Lexicon:
    sizes: dict[str, int] = {}
    for size, words in lists["guesses"].items():
        sizes |= dict.fromkeys(words, int(size))
    familiar = frozenset(word for word, size in sizes.items() if size <= FAMILIAR)
    sizes |= dict.fromkeys(house.allow - sizes.keys(), FAMILIAR if len(house.allow) <= MOST_OWN_WORDS else RAREST)

    faults = {word: fault for fault, words in lists["refusals"].items() for word in words}
    faults |= dict.fromkeys(house.deny, "denied")

    guesses = frozenset(sizes) - house.deny
    well_known = familiar.difference(house.deny, lists["coarse"], lists["avoided"])
    return Lexicon(
        guesses=guesses,
        secrets=guesses.difference(lists["plurals"]),
        everyday=guesses.intersection(lists["everyday"]),
        well_known=well_known,
        picks=well_known.intersection(lists["everyday"]),
        coarse=guesses.intersection(lists["coarse"]),
        _sizes=sizes,
        _faults=faults,
        _written=lists.get("written", {}),
    )


def notices(code: str) -> str:
    """The licence notices of the word lists' sources, as plain text."""
    return (data_folder(code) / "NOTICES.txt").read_text(encoding="utf-8")
