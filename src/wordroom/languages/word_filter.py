"""Finding coarse words in what people type, through spacing, digits, doubled letters and look-alikes.

A *word* counts only when it stands alone, so Cassandra is welcome. A *root* counts inside any word that is not known
to be innocent. `python -m scripts.word_filter` makes the lists.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypedDict

from wordroom.languages.folders import DEFAULT_LANGUAGE
from wordroom.languages.spelling import Spelling, load_spelling

FOLDER = Path(__file__).parent / "filters"
MASK = "•••"

_STANDS_FOR = {
    **{"0": "O", "1": "IL", "3": "E", "4": "A", "5": "S", "6": "G", "7": "T", "8": "B", "9": "G"},
    **{"@": "AO", "$": "S", "!": "I", "¡": "I", "|": "IL", "+": "T", "(": "C", "€": "E", "#": "H", "*": "AEIOU"},
    **{"I": "L", "l": "I", "v": "U", "V": "U", "z": "S", "Z": "S", "ñ": "N", "Ñ": "N"},
}
_OBSCENE_SIGNS = "🖕卐卍"
_NUMBER = re.compile(r"[0-9]{3,}\b")  # as in the room moon650, where it spells nothing
_APOSTROPHES = "'’"
_LONGEST_RUN = 3
_LONGEST_GAP = 3
_LONGEST_WORD = 30
_SHORTEST_TO_DISGUISE = 4  # a shorter word turns up by chance, across a space or with a letter doubled


class FilterLists(TypedDict):
    roots: list[str]
    words: list[str]
    unbroken: list[str]  # words that do not count when cut in two, since the parts may be innocent
    innocent: list[str]  # whole words, and phrases with single spaces


class _Sign(NamedTuple):
    """One character as typed, or a run of those that can be no letter."""

    plain: str  # empty unless it is a letter
    could_be: str
    typed: str
    start: int
    end: int


@dataclass(slots=True, eq=False)
class _Node:
    """Of a trie."""

    next: dict[str, "_Node"] = field(default_factory=dict)
    kind: str | None = None  # the list that has the word which ends here
    depth: int = 0


class _Path(NamedTuple):
    """One way to read the signs so far."""

    node: _Node
    gaps: int
    gap: int  # how many signs it has just passed over


class WordFilter:
    def __init__(self, lists: FilterLists, spelling: Spelling, look_alikes: Mapping[str, str]) -> None:
        self._spelling = spelling
        self._look_alikes = look_alikes
        self._innocent = frozenset(lists["innocent"])
        self._trie = _Node()
        for kind, words in (("unbroken", lists["unbroken"]), ("words", lists["words"]), ("roots", lists["roots"])):
            for word in words:
                node = self._trie
                for letter in word:
                    node = node.next.setdefault(letter, _Node(depth=node.depth + 1))
                node.kind = kind

    def stops(self, text: str) -> bool:
        return any(self._spans(unicodedata.normalize("NFC", text)))

    def masked(self, text: str) -> str:
        """The text with `MASK` for each coarse word."""
        composed = unicodedata.normalize("NFC", text)
        hidden = {index for start, end in self._spans(composed) for index in range(start, end)}
        runs = groupby(enumerate(composed), key=lambda each: each[0] in hidden)
        return "".join(MASK if hide else "".join(each for _, each in run) for hide, run in runs) if hidden else text

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        yield from ((index, index + 1) for index, character in enumerate(text) if character in _OBSCENE_SIGNS)
        signs = self._signs(text)
        for first in range(len(signs)):
            for last, node, gaps in self._readings(signs, first):
                if _counts(signs, first, last, node, gaps):
                    whole = _with_whole_words(signs, first, last)
                    if not self._is_innocent(text[: whole[0].start], whole):
                        yield whole[0].start, whole[-1].end

    def _is_innocent(self, before: str, whole: list[_Sign]) -> bool:
        """By itself, or with the word before it, as in "pique-nique"."""
        words = "".join(sign.plain or " " for sign in whole).split()
        previous = self._spelling.plain(before[-_LONGEST_WORD:]).replace("-", " ").split()[-1:]
        return " ".join(words) in self._innocent or " ".join(previous + words) in self._innocent

    def _signs(self, text: str) -> list[_Sign]:
        signs: list[_Sign] = []
        for index, typed in enumerate(_NUMBER.sub(lambda number: " " * len(number[0]), text)):
            plain = self._spelling.plain(typed)
            if not plain and not typed.isspace():  # an accent, or something invisible
                continue
            for letter in plain if self._spelling.is_letters(plain) and plain else [""]:
                could_be = letter + _STANDS_FOR.get(typed if letter else plain, "") + self._look_alikes.get(typed, "")
                # A letter of another script belongs to its word, whatever it looks like.
                sign = _Sign(
                    letter or (plain if unicodedata.category(typed)[0] == "L" else ""),
                    could_be,
                    typed,
                    index,
                    index + 1,
                )
                run = signs[-_LONGEST_RUN:] if sign.plain or could_be else signs[-1:]
                if len(signs) >= _LONGEST_RUN and all(each[:2] == sign[:2] for each in run):
                    signs[-1] = signs[-1]._replace(end=sign.end)
                else:
                    signs.append(sign)
        return signs

    def _readings(self, signs: list[_Sign], first: int) -> Iterator[tuple[int, _Node, int]]:
        """Each listed word that can be read from this sign on: where it ends, and how many gaps it has."""
        paths = [_Path(node, 0, 0) for node in map(self._trie.next.get, signs[first].could_be) if node]
        for index in range(first + 1, len(signs)):
            if not paths:
                return
            sign = signs[index]
            onward: dict[_Path, None] = {}
            for node, gaps, gap in paths:
                steps = [node.next[letter] for letter in sign.could_be if letter in node.next]
                if not gap and sign.could_be and sign.could_be == signs[index - 1].could_be:
                    steps.append(node)
                onward |= {_Path(step, gaps, 0): None for step in steps}
                if not sign.plain and gap < _LONGEST_GAP:
                    onward[_Path(node, gaps + (not gap), gap + 1)] = None
            paths = list(onward)
            yield from ((index, node, gaps) for node, gaps, gap in paths if node.kind and not gap)


def _counts(signs: list[_Sign], first: int, last: int, node: _Node, gaps: int) -> bool:
    read = signs[first : last + 1]
    if all(sign.typed.isdigit() or not sign.could_be for sign in read):
        return False
    if node.kind == "roots" and not gaps:
        return True
    if not (_starts_word(signs, first) and _starts_word(signs, last + 1)):
        return False
    if not gaps:
        drawn_out = any(len(list(run)) >= _LONGEST_RUN for _, run in groupby(sign.could_be for sign in read))
        return node.depth >= _SHORTEST_TO_DISGUISE or len(read) == node.depth or drawn_out
    if gaps == node.depth - 1:  # spelt out
        return True
    after_apostrophe = first > 0 and signs[first - 1].typed in _APOSTROPHES  # as in "it's hit"
    doubled = sum(bool(sign.plain) for sign in read) > node.depth  # as in "an all"
    return node.depth >= _SHORTEST_TO_DISGUISE and not (node.kind == "unbroken" or after_apostrophe or doubled)


def _starts_word(signs: list[_Sign], index: int) -> bool:
    if index in (0, len(signs)):
        return True
    before, sign = signs[index - 1], signs[index]
    return not (before.plain and sign.plain) or (before.typed.islower() and sign.typed.isupper())


def _with_whole_words(signs: list[_Sign], first: int, last: int) -> list[_Sign]:
    while first and signs[first - 1].plain:
        first -= 1
    while last + 1 < len(signs) and signs[last + 1].plain:
        last += 1
    return signs[first : last + 1]


@cache
def load_filter(code: str) -> WordFilter:
    """A language with no lists of its own gets the English ones."""
    own = FOLDER / f"{code}.json"
    lists = json.loads((own if own.exists() else FOLDER / f"{DEFAULT_LANGUAGE}.json").read_bytes())
    return WordFilter(lists, load_spelling(code), json.loads((FOLDER / "look-alikes.json").read_bytes()))


def filter_notices() -> str:
    return (FOLDER / "NOTICES.txt").read_text(encoding="utf-8")
