"""Reads a list of words as it comes, pasted or from a file.

Whatever is left out is named in `skipped`, apart from comments, numbering, ruled lines and a table's other columns.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordroom.languages.lists.entries import Entry, SkipKind, Skipped
from wordroom.languages.lists.json_layout import json_entries
from wordroom.languages.lists.text_layout import text_entries
from wordroom.languages.spelling import WORD_LENGTH, five_letters, plain_spelling

_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
# No phrase is made of this many five-letter words.
_SURELY_A_ROW = 4


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    """Each once, in the list's order, spelt as `five_letters` gives it."""
    skipped: tuple[Skipped, ...]

    @property
    def warnings(self) -> list[str]:
        """What to tell whoever wrote the list."""
        messages = [str(skipped) for skipped in self.skipped]
        if self.words:
            return messages
        return [*messages, "no five-letter word was found" if self.skipped else "the list is empty"]


def read_word_list(text: str) -> WordList:
    """Raises UnreadableList if any reading of the text would be a guess."""
    lines = _LINE_END.split(text.replace("\ufeff", ""))
    in_json = json_entries("\n".join(lines))
    found = list(_split_rows(text_entries(lines))) if in_json is None else in_json
    words: dict[str, None] = {}
    skipped = []
    for entry in found:
        if isinstance(entry, Skipped):
            skipped.append(entry)
        elif (word := five_letters(entry.text)) and word not in words:
            words[word] = None
        elif plain_spelling(entry.text):
            skipped.append(Skipped(entry.line, entry.text, "repeat" if word else _fault(entry.text)))
    return WordList(tuple(words), tuple(skipped))


def _split_rows(found: Sequence[Entry | Skipped]) -> Iterator[Entry | Skipped]:
    """Spaces part words only where the list is laid out that way. Elsewhere "white noise" is a phrase."""
    lengths = [_row_length(entry.text) for entry in found if isinstance(entry, Entry)]
    rows = [length for length in lengths if length > 1]
    spaced = len(rows) >= lengths.count(1) and (len(rows) > 2 or max(rows, default=0) > 2)
    for entry in found:
        if isinstance(entry, Entry) and _row_length(entry.text) >= (2 if spaced else _SURELY_A_ROW):
            yield from (Entry(entry.line, part) for part in entry.text.split())
        else:
            yield entry


def _row_length(text: str) -> int:
    """How many five-letter words the text has, or 0 if so much else is among them that it may be a sentence."""
    parts = text.split()
    count = sum(five_letters(part) is not None for part in parts)
    return count if count >= 0.75 * len(parts) else 0


def _fault(text: str) -> SkipKind:
    letters = plain_spelling(text)
    if len(letters.split()) > 1:
        return "phrase"
    if not (letters.isascii() and letters.isalpha()):
        return "not_letters"
    return "too_short" if len(letters) < WORD_LENGTH else "too_long"
