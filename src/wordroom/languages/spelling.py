"""The one spelling under which a word is looked up."""

import json
import unicodedata
from collections.abc import Mapping
from functools import cache

from wordroom.languages.folders import data_folder

_ACCENTS_AND_INVISIBLES = ("Mn", "Cf")


class Spelling:
    """A language's letters. An accent is dropped unless it makes a letter of the alphabet."""

    def __init__(
        self, alphabet: str, word_length: int, borrowed: str = "", respellings: Mapping[str, str] | None = None
    ) -> None:
        """`borrowed` letters are in the alphabet only for loanwords, as W is in Spanish.

        `respellings` are for foreign letters that Unicode does not split into a plain letter and an accent.
        """
        self.alphabet = alphabet
        self.word_length = word_length
        self.native_letters = "".join(letter for letter in alphabet if letter not in borrowed)
        self._letters = frozenset(alphabet)
        self._respellings = str.maketrans(dict(respellings or {}))

    def plain(self, text: str) -> str:
        """The text trimmed and in upper case, without accents or the invisible marks that pasting brings."""
        if text.isascii():
            return text.strip().upper()
        characters = unicodedata.normalize("NFKC", text).upper()
        bare = (each if each in self._letters else _without_marks(each) for each in characters)
        return "".join(bare).strip().translate(self._respellings)

    def is_letters(self, plain: str) -> bool:
        return self._letters.issuperset(plain)

    def spell(self, text: str) -> str | None:
        """The plain spelling of the text, or None unless that has a word's length and only the alphabet's letters."""
        word = self.plain(text)
        return word if len(word) == self.word_length and self.is_letters(word) else None


def _without_marks(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    return "".join(part for part in parts if unicodedata.category(part) not in _ACCENTS_AND_INVISIBLES)


@cache
def load_spelling(code: str) -> Spelling:
    return Spelling(**json.loads((data_folder(code) / "spelling.json").read_bytes()))


def alphabetical(letters: str) -> str:
    """The letters in order, with an accented one after its plain one: N, Ñ, O."""
    return "".join(sorted(letters, key=lambda letter: unicodedata.normalize("NFD", letter)))
