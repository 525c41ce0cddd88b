"""A language as the games need it: its letters, how long a word is, and which words there are."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from wordroom.languages.folders import DEFAULT_LANGUAGE
from wordroom.languages.house_words import NO_HOUSE_WORDS, HouseWords
from wordroom.languages.lexicon import Lexicon, build_lexicon, read_lists
from wordroom.languages.spelling import Spelling, load_spelling
from wordroom.languages.word_filter import load_filter


@dataclass(frozen=True, eq=False)
class Language:
    """Compared and hashed by identity, so that it makes a cheap cache key."""

    code: str
    spelling: Spelling
    lexicon: Lexicon
    family: bool = False  # people may play no coarse word

    @property
    def alphabet(self) -> str:
        return self.spelling.alphabet

    @property
    def word_length(self) -> int:
        return self.spelling.word_length

    def spell(self, text: str) -> str | None:
        """The word as it is looked up and stored, or None if the text has the wrong letters or length."""
        return self.spelling.spell(text)

    def is_coarse(self, word: str) -> bool:
        """The dictionary marks its own words. Others, from a list or for a Host to review, go through the filter."""
        if word in self.lexicon.guesses:
            return word in self.lexicon.coarse
        return any(map(load_filter(self.code).stops, (word, word[1:], word[:-1])))

    def with_words(self, words: Iterable[str]) -> "Language":
        """The language of a room whose own list also counts. The dictionary is shared, not copied."""
        listed = frozenset(words)
        return replace(self, lexicon=replace(self.lexicon, listed=listed)) if listed else self


def load_language(code: str = DEFAULT_LANGUAGE, house: HouseWords = NO_HOUSE_WORDS) -> Language:
    """Equal arguments always give the same object. Raises LookupError for an unknown code."""
    # A cache on this function would tell a default argument from the same one passed.
    return _build_language(code, house.of(code))


def load_lexicon(house: HouseWords = NO_HOUSE_WORDS) -> Lexicon:
    """The default language's dictionary alone."""
    return load_language(DEFAULT_LANGUAGE, house).lexicon


@cache
def _build_language(code: str, house: HouseWords) -> Language:
    return Language(code, load_spelling(code), build_lexicon(read_lists(code), house))
