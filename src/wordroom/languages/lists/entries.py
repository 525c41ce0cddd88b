"""What a list of words is taken apart into, and why a part may be left out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordroom.languages.spelling import WORD_LENGTH, plain_spelling

SkipKind = Literal["heading", "total", "note", "phrase", "not_letters", "too_short", "too_long", "repeat"]
Fault = Literal["long_line", "broken_json", "unclear_json", "open_quote"]

_REASONS: dict[SkipKind, str] = {
    "heading": "it looks like a heading",
    "total": "it looks like a row of totals",
    "note": "it looks like a note on the word before it",
    "phrase": "it is a phrase (put commas between separate words)",
    "not_letters": "it has characters other than the letters A to Z",
    "repeat": "it is already on the list",
}
_LONGEST_QUOTATION = 40


class Entry(NamedTuple):
    """Text that stands where a word should."""

    line: int
    text: str


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    kind: SkipKind
    column: int | None = None
    """For a table's heading, the only column that is read, counting from 1."""

    def __str__(self) -> str:
        text = self.text if len(self.text) <= _LONGEST_QUOTATION else self.text[:_LONGEST_QUOTATION] + "…"
        # repr escapes whatever a terminal or a log would act on.
        return f"line {self.line}: skipped {text!r}: {self._reason()}"

    def _reason(self) -> str:
        if self.kind in ("too_short", "too_long"):
            letters = len(plain_spelling(self.text))
            return f"it has {letters} letter{'s' if letters > 1 else ''}, not {WORD_LENGTH}"
        return _REASONS[self.kind] + (f", so only its column {self.column} is read" if self.column else "")


class UnreadableList(Exception):
    """No part of the text can be trusted. The message completes a sentence that begins with the list's name."""

    def __init__(self, kind: Fault, message: str) -> None:
        super().__init__(message)
        self.kind = kind
