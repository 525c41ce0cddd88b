"""Readers for SCOWL and WordNet as Debian installs them. Every word comes out in its plain spelling."""

from dataclasses import dataclass, field
from pathlib import Path

from wordroom.languages import load_spelling
from wordroom.languages.lexicon import RAREST

CODE = "en"
ENGLISH = load_spelling(CODE)
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


@dataclass
class Scowl:
    words: dict[str, int] = field(default_factory=dict)
    """The lower-case words, each with the smallest size that lists it."""
    names: dict[str, int] = field(default_factory=dict)
    """The capitalised words, likewise."""
    universal: set[str] = field(default_factory=set)
    """The words that are spelt the same in every country."""
    abbreviations: set[str] = field(default_factory=set)
    contractions: set[str] = field(default_factory=set)
    """Spellings with an apostrophe, other than possessives, as they look without it."""


def read_scowl(folder: Path) -> Scowl:
    scowl = Scowl()
    for path in sorted(folder.iterdir()):
        # Files are named like british_variant_1-words.35.
        spelling, _, category = path.stem.partition("-")
        size = max(int(path.suffix.removeprefix(".")), _smallest_size(spelling))
        # The next size lets in DIDNT and XVIII; the special lists are hackers' jargon and Roman numerals.
        if size > RAREST or spelling == "special":
            continue
        for entry in path.read_text(encoding="utf-8").split():
            if entry.endswith("'s"):
                continue
            word = ENGLISH.plain(entry).replace("'", "")
            if "'" in entry and entry.islower():
                scowl.contractions.add(word)
            elif category == "abbreviations" or entry.isupper():
                scowl.abbreviations.add(word)
            elif entry.islower():
                scowl.words[word] = min(size, scowl.words.get(word, size))
                if spelling == "english":
                    scowl.universal.add(word)
            else:
                scowl.names[word] = min(size, scowl.names.get(word, size))
    return scowl


def _smallest_size(spelling: str) -> int:
    """SCOWL gives local slang (SMOKO) and unusual spellings (SIRUP) small sizes, though few players know them."""
    if spelling.startswith("australian"):
        return 70
    return 60 if spelling.endswith(("variant_2", "variant_3")) else 10


@dataclass
class WordNet:
    headwords: dict[str, set[str]] = field(default_factory=dict)
    """The lower-case headwords of each part of speech."""
    irregular: dict[str, set[str]] = field(default_factory=dict)
    """The irregular inflections of each part of speech: GEESE, FROZE, WORSE."""
    names: set[str] = field(default_factory=set)
    hyphenated: set[str] = field(default_factory=set)
    """Spellings with a hyphen, as they look without it."""

    def lists(self, word: str, *parts_of_speech: str) -> bool:
        """Whether the word is a headword of one of these parts of speech, or of any if none is given."""
        return any(word in self.headwords[part] for part in parts_of_speech or PARTS_OF_SPEECH)


def read_wordnet(folder: Path) -> WordNet:
    wordnet = WordNet()
    for part in PARTS_OF_SPEECH:
        entries = _synset_members(folder / f"data.{part}")
        wordnet.headwords[part] = {ENGLISH.plain(entry) for entry in entries if entry.islower()}
        wordnet.names |= {ENGLISH.plain(entry) for entry in entries if entry.istitle()}
        wordnet.hyphenated |= {ENGLISH.plain(entry).replace("-", "") for entry in entries if "-" in entry}
        # A form listed as its own base is there to say that it is not an inflection.
        rows = (line.split() for line in (folder / f"{part}.exc").read_text(encoding="utf-8").splitlines())
        wordnet.irregular[part] = {ENGLISH.plain(form) for form, *bases in rows if form not in bases}
    return wordnet


def _synset_members(path: Path) -> set[str]:
    members: set[str] = set()
    for line in path.read_text(encoding="utf-8").splitlines():
        # The licence at the top is indented. A synset's fourth field counts the (word, id) pairs after it.
        if not line.startswith(" "):
            _, _, _, count, *rest = line.split()
            members.update(word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2])
    return members
