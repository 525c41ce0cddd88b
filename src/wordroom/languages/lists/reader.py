"""Reads a list of words as it comes, pasted or from a file.

Whatever is left out is named in `skipped`, apart from comments, numbering, ruled lines and a table's other columns.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wordroom.languages.lists.entries import Entry, SkipKind, Skipped
from wordroom.languages.lists.json_layout import json_entries
from wordroom.languages.lists.text_layout import text_entries
from wordroom.languages.lists.warnings import warnings_for
from wordroom.languages.spelling import Spelling

_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
# No phrase is made of this many words of the right length.
_SURELY_A_ROW = 4


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    """Each once, in the list's order, spelt as `Spelling.spell` gives it."""
    skipped: tuple[Skipped, ...]
    spelling: Spelling = field(repr=False)

    @property
    def warnings(self) -> list[str]:
        """What to tell whoever wrote the list."""
        return warnings_for(self.words, self.skipped, self.spelling)


def read_word_list(text: str, spelling: Spelling) -> WordList:
    """Raises a `Refusal` if any reading of the text would be a guess."""
    lines = _LINE_END.split(text.replace("\ufeff", ""))
    in_json = json_entries("\n".join(lines))
    found = list(_split_rows(text_entries(lines, spelling), spelling)) if in_json is None else in_json
    words: dict[str, None] = {}
    skipped = []
    for entry in found:
        if isinstance(entry, Skipped):
            skipped.append(entry)
        elif (word := spelling.spell(entry.text)) and word not in words:
            words[word] = None
        elif spelling.plain(entry.text):
            skipped.append(Skipped(entry.line, entry.text, "repeat" if word else _fault(entry.text, spelling)))
    return WordList(tuple(words), tuple(skipped), spelling)


def _split_rows(found: Sequence[Entry | Skipped], spelling: Spelling) -> Iterator[Entry | Skipped]:
    """Spaces part words only where the list is laid out that way. Elsewhere "white noise" is a phrase."""
    lengths = [_row_length(entry.text, spelling) for entry in found if isinstance(entry, Entry)]
    rows = [length for length in lengths if length > 1]
    spaced = len(rows) >= lengths.count(1) and (len(rows) > 2 or max(rows, default=0) > 2)
    for entry in found:
        if isinstance(entry, Entry) and _row_length(entry.text, spelling) >= (2 if spaced else _SURELY_A_ROW):
            yield from (Entry(entry.line, part) for part in entry.text.split())
        else:
            yield entry


def _row_length(text: str, spelling: Spelling) -> int:
    """How many words of the right length the text has, or 0 if so much else is among them that it may be a sentence."""
    parts = text.split()
    count = sum(spelling.spell(part) is not None for part in parts)
    return count if count >= 0.75 * len(parts) else 0


def _fault(text: str, spelling: Spelling) -> SkipKind:
    letters = spelling.plain(text)
    if len(letters.split()) > 1:
        return "phrase"
    if not spelling.is_letters(letters):
        return "not_letters"
    return "too_short" if len(letters) < spelling.word_length else "too_long"
