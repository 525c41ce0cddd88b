"""Rules on every spelling of a word's length in the sources. An override always beats a rule."""

import re
from typing import TypeVar

from scripts.words.overrides import Overrides
from scripts.words.sources import ENGLISH, Scowl, WordNet
from wordroom.languages import WordFault
from wordroom.languages.lexicon import FAMILIAR, RAREST, WordLists

# SCOWL sizes.
EVERYDAY = 35
WELL_KNOWN = 60
RARE = 70

LabelT = TypeVar("LabelT", bound=str)


def build_lists(scowl: Scowl, wordnet: WordNet, overrides: Overrides) -> WordLists:
    sizes = _guess_sizes(scowl, overrides)
    if idle := sorted(overrides.labelled - sizes.keys()):
        raise ValueError(f"overrides label spellings that are not words: {', '.join(idle)}")
    plurals = ({word for word in sizes if _is_plural(word, wordnet)} - overrides.not_plural) | overrides.plural
    common = {word for word, size in sizes.items() if size <= EVERYDAY and word in scowl.universal}
    everyday = {word for word in common if _is_uninflected(word, wordnet)} | overrides.everyday
    reasons = _refusal_reasons(scowl, wordnet, overrides)
    return WordLists(
        guesses=grouped({word: str(size) for word, size in sizes.items()}),
        plurals=sorted(plurals),
        everyday=sorted(everyday - plurals - overrides.coarse - overrides.never_picked),
        # A slur that a house allows must still never come from the computer.
        coarse=sorted(overrides.coarse | overrides.slurs),
        avoided=sorted(overrides.loaded | overrides.unfamiliar),
        refusals=grouped({word: reasons[word] for word in reasons.keys() - sizes.keys() - overrides.slurs}),
    )


def _guess_sizes(scowl: Scowl, overrides: Overrides) -> dict[str, int]:
    sizes = {word: size for word, size in scowl.words.items() if ENGLISH.spell(word) and not _is_name(word, scowl)}
    sizes |= {word: max(scowl.words.get(word, RARE), RARE) for word in overrides.rare}
    sizes |= {word: min(scowl.words.get(word, RAREST), FAMILIAR) for word in overrides.familiar}
    sizes |= {word: min(scowl.words.get(word, RAREST), EVERYDAY) for word in overrides.everyday}
    return {word: size for word, size in sizes.items() if word not in overrides.refused and word not in overrides.slurs}


def _is_name(word: str, scowl: Scowl) -> bool:
    """Whether players know the spelling only as a name: "paris" is a herb, but that is no ordinary sense."""
    if scowl.words[word] <= FAMILIAR or scowl.names.get(word, RAREST) > WELL_KNOWN:
        return False
    # GOTHS and HELLS are rare in print, but anyone can make them from GOTH and HELL.
    return not (word.endswith("S") and scowl.words.get(word.removesuffix("S"), RAREST) <= WELL_KNOWN)


def _is_plural(word: str, wordnet: WordNet) -> bool:
    if word in wordnet.irregular["noun"] or word.endswith("AE"):
        return True
    if not word.endswith("S") or word.endswith("SS"):
        return False
    stems = _stems(word)
    if any(wordnet.lists(stem, "noun") for stem in stems):
        return True
    # With no noun to come from, it is a word of its own (CHAOS), a verb's form (SEEMS) or an obscure noun's plural.
    return not wordnet.lists(word) and not any(wordnet.lists(stem, "verb") for stem in stems)


def _stems(word: str) -> list[str]:
    """The words that would give this one by the regular rules for adding S."""
    stems = [word.removesuffix("S")]
    if re.search("(S|X|Z|CH|SH|O)ES$", word):
        stems.append(word.removesuffix("ES"))
    if word.endswith("IES"):
        stems.append(word.removesuffix("IES") + "Y")
    return stems


def _is_uninflected(word: str, wordnet: WordNet) -> bool:
    # BREED, STING and WOUND only look inflected. WordNet also lists true inflections as adjectives: BAKED, TAKEN.
    if wordnet.lists(word, "verb"):
        return True
    if word.endswith(("ED", "ING")) or any(word in wordnet.irregular[part] for part in ("verb", "adj")):
        return False
    return wordnet.lists(word)


def _refusal_reasons(scowl: Scowl, wordnet: WordNet, overrides: Overrides) -> dict[str, WordFault]:
    """What each known spelling is, should it not be a word. Where two kinds claim it, the later wins."""
    kinds: list[tuple[WordFault, set[str]]] = [
        ("hyphen", wordnet.hyphenated),
        ("abbreviation", scowl.abbreviations),
        ("proper_noun", scowl.names.keys() | (wordnet.names - scowl.abbreviations)),
        ("apostrophe", scowl.contractions),
        ("roman_numeral", roman_numerals()),
    ]
    reasons = {word: reason for reason, words in kinds for word in words if ENGLISH.spell(word) == word}
    return reasons | overrides.refused


def roman_numerals() -> set[str]:
    units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    tens = [unit.translate(str.maketrans("IVX", "XLC")) for unit in units]
    hundreds = [unit.translate(str.maketrans("IVX", "CDM")) for unit in units]
    return {
        "M" * count + hundred + ten + unit
        for count in range(4)
        for hundred in hundreds
        for ten in tens
        for unit in units
    }


def grouped(labels: dict[str, LabelT]) -> dict[LabelT, list[str]]:
    return {label: sorted(word for word in labels if labels[word] == label) for label in sorted(set(labels.values()))}
