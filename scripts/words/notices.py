"""Gathers the notices that the sources' licences ask to be passed on word for word."""

from itertools import takewhile
from pathlib import Path

INTRODUCTION = """\
Wordroom's word lists are derived from SCOWL (Spell Checker Oriented Word
Lists), by Kevin Atkinson, and from WordNet, by Princeton University. SCOWL
includes the ENABLE word list and The UK Advanced Cryptics Dictionary,
Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
The meanings of words are shortened from WordNet's definitions."""


def collect_notices(share: Path) -> str:
    sections = [INTRODUCTION, "SCOWL\n=====", _scowl_notice(share), "WordNet\n=======", _wordnet_notice(share)]
    return "\n\n".join(sections) + "\n"


def _scowl_notice(share: Path) -> str:
    text = (share / "doc/scowl/copyright").read_text(encoding="utf-8")
    # What comes before is about Debian's packaging.
    return text[text.index("The collective work is Copyright") :].strip()


def _wordnet_notice(share: Path) -> str:
    # Each data file opens with the licence, on indented and numbered lines.
    lines = (share / "wordnet/data.adv").read_text(encoding="utf-8").splitlines()
    return "\n".join(line.strip().partition(" ")[2] for line in takewhile(lambda line: line.startswith(" "), lines))
