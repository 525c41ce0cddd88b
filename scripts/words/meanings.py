"""Chooses one line of meaning for each word: its commonest inoffensive sense in WordNet, or else an override."""

import re
import textwrap
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from scripts.words.senses import Sense, Senses
from scripts.words.sources import PARTS_OF_SPEECH
from wordroom.languages.lexicon import WordLists
from wordroom.languages.meanings import Meaning

WRITTEN = Path(__file__).with_name("meanings.toml")
LONGEST = 100

# The ending of a regular inflection, and that of its headword.
_ENDINGS = {
    "noun": [
        ("S", ""),
        ("SES", "S"),
        ("XES", "X"),
        ("ZES", "Z"),
        ("CHES", "CH"),
        ("SHES", "SH"),
        ("IES", "Y"),
        ("MEN", "MAN"),
    ],
    "verb": [("S", ""), ("IES", "Y"), ("ES", ""), ("ED", "E"), ("ED", ""), ("ING", "E"), ("ING", "")],
    "adj": [("ER", "E"), ("ER", ""), ("EST", "E"), ("EST", "")],
    "adv": [],
}


def read_written(path: Path = WRITTEN) -> dict[str, str]:
    return {word.upper(): text for word, text in tomllib.loads(path.read_text(encoding="utf-8")).items()}


def build_meanings(lists: WordLists, senses: Senses, written: Mapping[str, str]) -> dict[str, Meaning]:
    words = {word for group in lists["guesses"].values() for word in group}.difference(lists["coarse"])
    if idle := sorted(written.keys() - words):
        raise ValueError(f"meanings are written for spellings that are coarse or not words: {', '.join(idle)}")
    everyday, plurals = set(lists["everyday"]), set(lists["plurals"])
    meanings = {}
    for word in sorted(words):
        readings = list(_readings(word, senses))
        # WOUND is everyday as a word of its own, not as a form of WIND; BOOKS is plural as a noun.
        if word in everyday:
            readings = [(base, part) for base, part in readings if base == word] or readings
        elif word in plurals:
            readings = [(base, part) for base, part in readings if part == "noun"] or readings
        if word in written:
            meanings[word] = Meaning(written[word], None)
        elif readings:
            base, part = max(readings, key=lambda reading: _uses(senses.of[reading]))
            meanings[word] = Meaning(_one_line(senses.of[base, part][0].gloss, part), None if base == word else base)
    return meanings


def _readings(word: str, senses: Senses) -> Iterator[tuple[str, str]]:
    """The headwords and parts of speech that the word may be. It comes first itself, and so wins a tie."""
    yield from ((word, part) for part in PARTS_OF_SPEECH if senses.of.get((word, part)))
    for part, endings in _ENDINGS.items():
        regular = [word.removesuffix(ending) + stem for ending, stem in endings if word.endswith(ending)]
        # BOXER is no comparative, and CRESS no plural.
        if word.endswith("SS") or (part == "adj" and senses.of.get((word, "noun"))):
            regular = []
        # CARED and CARES come from CARE, and the other reading only where there is no such word.
        yield from [(base, part) for base in senses.bases.get((word, part), regular) if senses.of.get((base, part))][:1]


def _uses(senses: list[Sense]) -> int:
    return sum(sense.uses for sense in senses)


def _one_line(gloss: str, part: str) -> str:
    text = re.sub(r"`([^`']*)'", r"‘\1’", gloss.partition(";")[0])
    # Cutting off the examples can leave a bracket open.
    text = re.sub(r"\s*\([^)]*$|,? e\.g\.$", "", text)
    if part == "verb" and not text.startswith(("to ", "(")):
        text = f"to {text}"
    if len(text) > LONGEST:
        text = re.sub(r"\s*\([^)]*\)", "", text)
    return textwrap.shorten(text, LONGEST, placeholder="…", break_on_hyphens=False)
