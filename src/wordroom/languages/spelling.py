"""The one spelling under which a word is looked up."""

import unicodedata

WORD_LENGTH = 5

# Unicode does not take these apart into a plain letter and an accent.
_UNSPLIT_LETTERS = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L"})
_ACCENTS_AND_INVISIBLES = ("Mn", "Cf")


def plain_spelling(text: str) -> str:
    """The text trimmed and in upper case, without accents or the invisible marks that pasting brings."""
    if text.isascii():
        return text.strip().upper()
    parts = unicodedata.normalize("NFKD", text)
    visible = "".join(part for part in parts if unicodedata.category(part) not in _ACCENTS_AND_INVISIBLES)
    return visible.strip().upper().translate(_UNSPLIT_LETTERS)


def five_letters(text: str) -> str | None:
    """The plain spelling of the text, or None unless that is exactly five letters from A to Z."""
    word = plain_spelling(text)
    return word if len(word) == WORD_LENGTH and word.isascii() and word.isalpha() else None
