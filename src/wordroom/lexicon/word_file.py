"""Reads a list of house words as an editor or a spreadsheet saves it.

Whatever is left out is named in `skipped`, apart from comments, blank lines and ruled lines.
"""

import codecs
import csv
import re
from dataclasses import dataclass
from pathlib import Path

from wordroom.lexicon.spelling import WORD_LENGTH, five_letters, plain_spelling


@dataclass(frozen=True)
class WordFile:
    words: frozenset[str]
    skipped: list[str]
    """A message for each entry that was left out, naming its line, its text and why."""


class WordFileError(Exception):
    """The file cannot be read as a list of words. The message names the file and the cause."""


# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END_OF_FILE = "\x1a"

_LINE_END = re.compile(r"\r*\n|\r")
# A comment, a ruled line, or the line in which Excel names its separator.
_IGNORED = re.compile(r"#.*|^[-=_|:\s]+$|^sep=.$")
_UNDERLINE = re.compile(r"\s*(-{3,}|={3,})\s*")
_SEPARATORS_TO_COMMAS = str.maketrans(";|\t", ",,,")
_LIST_MARKER = re.compile(r"^(?:[-*•–]|\d+[.)])\s*")
_QUOTES = "\"'“”‘’"
# What people call a list or its column. Above the first word these make a heading, five letters or not.
_COLUMN_NAMES = frozenset({"WORD", "WORDS"})
_HEADING_WORDS = _COLUMN_NAMES | {"LIST", "ALLOW", "ALLOWED", "DENY", "DENIED", "BANNED", "BLOCKED"}
_HEADING = "it looks like a heading"
_LONGEST_QUOTATION = 40


def read_word_file(path: Path) -> WordFile:
    """The file's five-letter words. Raises WordFileError if it is unreadable or not text."""
    try:
        return _read_lines(_LINE_END.split(_read_text(path)))
    except csv.Error as error:
        raise WordFileError(f"{path} has a line too long to read: put one word on each line") from error


def _read_lines(lines: list[str]) -> WordFile:
    words: set[str] = set()
    skipped: list[str] = []
    column: int | None = None
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), start=1):
        text = _IGNORED.sub("", line)
        cells = _cells(text)
        if not words and any(cells) and (_is_heading(cells) or _UNDERLINE.fullmatch(below)):
            column = _word_column(cells)
            why = _HEADING if column is None else f"{_HEADING}, so only its column {column + 1} is read"
            skipped.append(_skip_message(number, text, why))
            continue
        if column is not None:
            cells = cells[column : column + 1]
        elif ":" in text:
            label, colon, rest = text.partition(":")
            skipped.append(_skip_message(number, label + colon, _HEADING))
            cells = _cells(rest)
        for cell in filter(None, cells):
            found = _words_in(cell)
            words.update(found)
            if not found:
                skipped.append(_skip_message(number, cell, _fault(cell)))
    return WordFile(frozenset(words), skipped)


def _read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise WordFileError(f"cannot read {path}: {error.strerror}") from error
    text = _decode(data).rstrip(_DOS_END_OF_FILE)
    if data.startswith(_DOCUMENT_SIGNATURES) or _CONTROL_CHARACTER.search(text):
        raise WordFileError(f"{path} is not a plain text file: save it as text (.txt) or CSV")
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without its mark, UTF-16 shows by the zero byte beside nearly every letter.
    if data.count(0) > len(data) / 3:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _cells(line: str) -> list[str]:
    """The line's cells, less any bullets, numbering, quotes and closing full stop."""
    row = next(csv.reader([line.translate(_SEPARATORS_TO_COMMAS)], skipinitialspace=True))
    cells = (_LIST_MARKER.sub("", cell.strip()).rstrip(".").strip(_QUOTES).strip() for cell in row)
    return [cell if plain_spelling(cell) else "" for cell in cells]


def _words_in(cell: str) -> list[str]:
    """The cell's words, or none if any part of it is not one: a sentence is not a list."""
    parts = cell.replace(",", " ").split()
    words = [word for part in parts if (word := five_letters(part))]
    return words if len(words) == len(parts) else []


def _mentions(cell: str, names: frozenset[str]) -> bool:
    return not names.isdisjoint(plain_spelling(cell).split())


def _is_heading(cells: list[str]) -> bool:
    # ALLOW and WORDS may simply be among the words on a list's first line.
    is_row_of_words = sum(bool(_words_in(cell)) for cell in cells) > 2
    return not is_row_of_words and any(_mentions(cell, _HEADING_WORDS) for cell in cells)


def _word_column(heading: list[str]) -> int | None:
    """Which of a table's columns holds the words, if its heading singles one out."""
    columns = [index for index, cell in enumerate(heading) if _mentions(cell, _COLUMN_NAMES)]
    return columns[0] if len(columns) == 1 and sum(map(bool, heading)) > 1 else None


def _fault(cell: str) -> str:
    letters = plain_spelling(cell)
    if " " in letters:
        return "it is not one word or a row of five-letter words"
    if not (letters.isascii() and letters.isalpha()):
        return "it has characters other than the letters A to Z"
    return f"it has {len(letters)} letter{'s' if len(letters) > 1 else ''}, not {WORD_LENGTH}"


def _skip_message(line_number: int, text: str, why: str) -> str:
    text = text.strip()
    if len(text) > _LONGEST_QUOTATION:
        text = text[:_LONGEST_QUOTATION] + "…"
    # repr escapes whatever a terminal or a log would act on.
    return f"line {line_number}: skipped {text!r}: {why}"
