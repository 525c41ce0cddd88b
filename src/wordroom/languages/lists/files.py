"""Reads a file of house words in whatever encoding an editor or a spreadsheet saved it."""

import codecs
import re
from pathlib import Path

from wordroom.languages.lists.reader import WordList, read_word_list
from wordroom.languages.lists.refusals import SUBJECT
from wordroom.languages.spelling import Spelling
from wordroom.refusal import Refusal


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


def read_word_file(path: Path, spelling: Spelling) -> WordList:
    """Raises WordFileError if the file is unreadable or not text."""
    try:
        return read_word_list(_read_text(path), spelling)
    except Refusal as refusal:
        raise WordFileError(f"{path}{refusal.message.removeprefix(SUBJECT)}") from refusal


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
