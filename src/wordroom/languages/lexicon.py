"""The dictionary: the generated word lists, adjusted by a server's house words.

Every word here is spelt as `five_letters` gives it. Everyday words are secrets, secrets and
coarse words are guesses, and no everyday or well-known word is coarse.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from wordroom.languages.folders import DEFAULT_LANGUAGE, data_folder
from wordroom.languages.house_words import NO_HOUSE_WORDS, HouseWords

DATA = data_folder(DEFAULT_LANGUAGE)

RAREST = 80
# Most people know the words up to this SCOWL size.
FAMILIAR = 50
# An allow list longer than this is another dictionary, not words that the house knows.
MOST_OWN_WORDS = 2_000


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
    _refusals: Mapping[str, str]
    listed: frozenset[str] = frozenset()
    """A room's own words. People may play them, but they are in none of the sets above."""

    def rarity(self, word: str) -> int:
        """The word's SCOWL size, from 10 for the commonest words to 80 for the rarest."""
        return self._sizes.get(word, RAREST)

    def is_rare(self, word: str) -> bool:
        """Whether most people would not know the word."""
        return self.rarity(word) > FAMILIAR

    def why_not_guess(self, word: str) -> str | None:
        """What to tell a player who may not guess the word, or None if they may."""
        if word in self.guesses or word in self.listed:
            return None
        return f"{word} is {self._refusals.get(word, 'not in the dictionary')}"

    def why_not_secret(self, word: str) -> str | None:
        """What to tell a player who may not have the word as a secret, or None if they may."""
        if word in self.secrets or word in self.listed:
            return None
        return self.why_not_guess(word) or f"{word} is a plural"


def load_lexicon(house: HouseWords = NO_HOUSE_WORDS) -> Lexicon:
    """The lexicon under these house words. Equal house words always give the same object."""
    # A cache on this function would tell a default argument from the same one passed.
    return build_lexicon(DEFAULT_LANGUAGE, house)


@cache
def build_lexicon(code: str, house: HouseWords) -> Lexicon:
    lists = json.loads((data_folder(code) / "words.json").read_bytes())

    sizes: dict[str, int] = {}
    for size, words in lists["guesses"].items():
        sizes |= dict.fromkeys(words, int(size))
    familiar = frozenset(word for word, size in sizes.items() if size <= FAMILIAR)
    sizes |= dict.fromkeys(house.allow - sizes.keys(), FAMILIAR if len(house.allow) <= MOST_OWN_WORDS else RAREST)

    refusals: dict[str, str] = {}
    for reason, words in lists["refusals"].items():
        refusals |= dict.fromkeys(words, reason)
    refusals |= dict.fromkeys(house.deny, "not played on this server")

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
        _refusals=refusals,
    )


def notices() -> str:
    """The licence notices of the word lists' sources, as plain text."""
    return (DATA / "NOTICES.txt").read_text(encoding="utf-8")
