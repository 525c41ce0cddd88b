"""Reads WordNet's senses, with how often each was met in its tagged texts."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scripts.words.sources import PARTS_OF_SPEECH

# A sense key gives the part of speech as a digit. 5 is an adjective that hangs on another.
_PART_BY_DIGIT = dict(zip("12345", (*PARTS_OF_SPEECH, "adj"), strict=True))
_OFFENSIVE_USAGES = frozenset({"ethnic_slur", "obscenity", "disparagement"})
_OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name|word|slang)|\(offensive|derogatory|disparaging (term|name)|ethnic slur|pejorative"
    r"|(vulgar|obscene) (slang|term|word)|\b(homo|hetero|bi)?sexual"
    r"|\bsex\b(?! cell)|prostitut|promiscu|genital|penis|vagina|erotic"
    r"|masturbat|copulat|intercourse|effeminate|retard(ed|ation)|subnormal|negro|\bwoman (who|regarded)"
    r"|(ugly|unpleasant|attractive|nagging|malicious|dirty|untidy|slovenly)[a-z ,-]* (woman|girl)"
    r"|not very intelligent|mentally irregular|eskimo|street names? for|despicable|deranged|voluptuous"
    r"|\b(stupid|fat|effete)[a-z ]* (person|man|woman|fool)|woman's body|feeble old woman|dismissive term",
    re.IGNORECASE,
)


class Sense(NamedTuple):
    gloss: str
    uses: int


@dataclass
class Senses:
    of: dict[tuple[str, str], list[Sense]] = field(default_factory=dict)
    """By headword and part of speech, commonest first. Names and offensive senses are left out."""
    bases: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """The headwords of each irregular inflection."""


class _Synset(NamedTuple):
    members: list[str]
    usages: list[str]
    gloss: str


def read_senses(folder: Path) -> Senses:
    counts: dict[tuple[str, str, int], int] = defaultdict(int)
    for key, number, count in _rows(folder / "cntlist.rev"):
        headword, _, place = key.partition("%")
        counts[headword, _PART_BY_DIGIT[place[0]], int(number)] += int(count)
    synsets = {part: dict(map(_synset, _lines(folder / f"data.{part}"))) for part in PARTS_OF_SPEECH}
    offensive = {offset for offset, synset in synsets["noun"].items() if synset.members[0] in _OFFENSIVE_USAGES}
    senses = Senses()
    for part in PARTS_OF_SPEECH:
        for headword, _, size, *rest in _rows(folder / f"index.{part}"):
            senses.of[headword.upper(), part] = [
                Sense(synset.gloss, counts[headword, part, number])
                for number, synset in enumerate((synsets[part][offset] for offset in rest[-int(size) :]), start=1)
                if headword in synset.members
                and offensive.isdisjoint(synset.usages)
                and not _OFFENSIVE_GLOSS.search(synset.gloss)
            ]
        for form, *bases in _rows(folder / f"{part}.exc"):
            senses.bases[form.upper(), part] = [base.upper() for base in bases]
    return senses


def _synset(line: str) -> tuple[str, _Synset]:
    head, _, gloss = line.partition("|")
    offset, _, _, size, *rest = head.split()
    members = [member.partition("(")[0] for member in rest[: 2 * int(size, 16) : 2]]
    # Examples follow the definition, in quotes.
    return offset, _Synset(members, re.findall(r";u (\d+)", head), gloss.partition('"')[0].strip(" ;:,"))


def _lines(path: Path) -> list[str]:
    # The licence at the top is indented.
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def _rows(path: Path) -> list[list[str]]:
    return [line.split() for line in _lines(path)]
