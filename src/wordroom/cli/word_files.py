"""The files of `--allow-words` and `--deny-words`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordroom.languages import DEFAULT_LANGUAGE, HouseWords, WordList, language_codes, load_spelling, read_word_file


class WordFile(NamedTuple):
    language: str
    found: WordList


WordFiles = dict[Path, WordFile]


def read_word_files(given: Iterable[Path]) -> WordFiles:
    """`es=FILE` is in Spanish, unless a file has that very name. Raises WordFileError."""
    files = {}
    for path in given:
        code, _, rest = str(path).partition("=")
        named = rest and code in language_codes() and not os.path.lexists(path)
        language, source = (code, Path(rest)) if named else (DEFAULT_LANGUAGE, path)
        files[path] = WordFile(language, read_word_file(source, load_spelling(language)))
    return files


def house_words(allowed: WordFiles, denied: WordFiles) -> HouseWords:
    def words(files: WordFiles, code: str) -> frozenset[str]:
        return frozenset(word for file in files.values() if file.language == code for word in file.found.words)

    codes = sorted({file.language for file in (*allowed.values(), *denied.values())} - {DEFAULT_LANGUAGE})
    others = tuple((code, HouseWords(words(allowed, code), words(denied, code))) for code in codes)
    return HouseWords(words(allowed, DEFAULT_LANGUAGE), words(denied, DEFAULT_LANGUAGE), others)
