"""House words: a server's own changes to the dictionary, and the files that they come in.

Nothing in a file is dropped silently: each entry is either a word or named in `skipped`.
"""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from wordroom.lexicon.spelling import WORD_LENGTH, five_letters, plain_spelling


@dataclass(frozen=True)
class HouseWords:
    """Words to add and to remove, spelt as `five_letters` gives them. A word in both is removed."""

    allow: frozenset[str] = frozenset()
    deny: frozenset[str] = frozenset()


NO_HOUSE_WORDS = HouseWords()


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
_SEPARATOR = re.compile(r"[,;|\t]")
_LIST_MARKER = re.compile(r"^(?:[-*•–]|\d+[.)])\s*")
_QUOTES = "\"'“”‘’"
# What people call a list or its column. On the first line these make a heading, five letters or not.
_HEADING_WORDS = frozenset({"WORD", "WORDS", "LIST", "ALLOW", "ALLOWED", "DENY", "DENIED", "BANNED", "BLOCKED"})
_LONGEST_QUOTATION = 40


def read_word_file(path: Path) -> WordFile:
    """Read a list of words as an editor or a spreadsheet saves it."""
    words: set[str] = set()
    skipped: list[str] = []
    at_top = True
    for number, line in enumerate(_LINE_END.split(_read_text(path)), start=1):
        entries = _entries(line)
        found = [word for entry in entries for word in _words_in(entry)]
        if entries and _is_heading(entries, at_top):
            skipped.append(_skip_message(number, line.strip(), "it looks like a heading"))
            continue
        at_top = at_top and not found
        words.update(found)
        skipped += [_skip_message(number, entry, _fault(entry)) for entry in entries if not _words_in(entry)]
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


def _entries(line: str) -> list[str]:
    """The line's cells, less any comment, bullets, numbering, quotes and closing full stop."""
    cells = _SEPARATOR.split(line.partition("#")[0])
    entries = (_LIST_MARKER.sub("", cell.strip()).rstrip(".").strip(_QUOTES).strip() for cell in cells)
    return [entry for entry in entries if plain_spelling(entry)]


def _words_in(entry: str) -> list[str]:
    """The entry's words, or none if any part of it is not one: a sentence is not a list."""
    parts = entry.split()
    words = [word for part in parts if (word := five_letters(part))]
    return words if len(words) == len(parts) else []


def _is_heading(entries: list[str], at_top: bool) -> bool:
    if entries[-1].endswith(":"):
        return True
    return at_top and any(_HEADING_WORDS.intersection(plain_spelling(entry).split()) for entry in entries)


def _fault(entry: str) -> str:
    letters = plain_spelling(entry)
    if " " in letters:
        return "it is not a single word"
    if not (letters.isascii() and letters.isalpha()):
        return "it has characters other than the letters A to Z"
    return f"it has {len(letters)} letter{'s' if len(letters) > 1 else ''}, not {WORD_LENGTH}"


def _skip_message(line_number: int, text: str, why: str) -> str:
    if len(text) > _LONGEST_QUOTATION:
        text = text[:_LONGEST_QUOTATION] + "…"
    # repr escapes whatever a terminal or a log would act on.
    return f"line {line_number}: skipped {text!r}: {why}"
