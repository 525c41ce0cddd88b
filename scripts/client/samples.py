"""Holds the examples in a language's messages to its dictionary and to the rules."""

import re
from collections.abc import Iterator, Mapping

from wordroom.games.party.tiles import tiles_for
from wordroom.languages import Language

Areas = Mapping[str, Mapping[str, str]]
"""The messages of each game's files, by names such as `party/rules`."""


def sample_faults(areas: Areas, language: Language) -> Iterator[str]:
    for area, messages in areas.items():
        for key, text in messages.items():
            quoted = [text] if key.startswith("sample.") else re.findall("<verbatim>(.*?)</verbatim>", text)
            words = [word for word in re.findall(r"\w+", " ".join(quoted)) if word.isupper() and set(word) - set("GY")]
            for word in filter(None, map(language.spell, words)):
                if word not in language.lexicon.guesses or word in language.lexicon.coarse:
                    yield f"{area} {key}: {word} is coarse, or not in the dictionary"
            if key.startswith("sample.") and not language.spelling.is_letters("".join(words)):
                yield f"{area} {key}: write it as it is played, without accents"
    for area, check in _CHECKS.items():
        samples = {key[7:]: text for key, text in areas.get(area, {}).items() if key.startswith("sample.")}
        try:
            yield from (f"{area} sample.{fault}" for fault in check(samples, language))
        except (KeyError, ValueError):
            yield f"{area}: a sample is missing, or not laid out as the English one is"


def _board(name: str, sample: str, secret: str) -> Iterator[str]:
    for word, tiles in (row.split(" ") for row in sample.split(", ")):
        if tiles != tiles_for(word, secret):
            yield f"{name}: against {secret}, {word} gets {tiles_for(word, secret)}"


def _solved_board(name: str, sample: str, language: Language) -> Iterator[str]:
    secret = sample.split(" ")[-2]
    yield from _board(name, sample, secret)
    if secret not in language.lexicon.secrets:
        yield f"{name}: {secret} cannot be a secret"
    if not set("GY-") <= set("".join(row.split(" ")[1] for row in sample.split(", ")[:-1])):
        yield f"{name}: the guesses have to show a green, a yellow and a bare letter"


def _party_card(samples: Mapping[str, str], language: Language) -> Iterator[str]:
    return _solved_board("art", samples["art"], language)


def _party_rules(samples: Mapping[str, str], language: Language) -> Iterator[str]:
    yield from _solved_board("round", samples["round"], language)
    secret, guess = samples["round"].split(" ")[-2], samples["doubled"].split(" ")[0]
    yield from _board("doubled", samples["doubled"], secret)
    if not any(guess.count(letter) == 2 and secret.count(letter) == 1 for letter in guess):
        yield f"doubled: {guess} has to double a letter that {secret} has once"


def _clues(words: list[str], hand: str) -> Iterator[str]:
    """Three clues about one rival, with counts of 0, 1 and 2."""
    none, one, two = (set(word) - set(hand) for word in words)
    found = one - none
    if len(found) != 1:
        yield f"{words[1]} needs just one letter that is neither yours nor in {words[0]}"
    elif not found <= two or len(two - none - found) < 2:
        yield f"{words[2]} needs that letter of {words[1]}, and at least two that are still open"


def _wordde_card(samples: Mapping[str, str], _language: Language) -> Iterator[str]:
    return (f"art: {fault}" for fault in _clues(samples["art"].split(" "), ""))


def _wordde_rules(samples: Mapping[str, str], language: Language) -> Iterator[str]:
    hand = samples["hand"]
    if len(hand) != 7 or len(set(hand) & set(language.spelling.native_letters)) != 7:
        yield "hand: it needs seven different agents"
    if len(set(samples["opening"])) != 5 or not set(samples["opening"]) & set(hand):
        yield "opening: it needs five different letters, and one from the hand"
    if set(samples["none"]) & set(hand):
        yield "none: it may have no letter from the hand"
    yield from (f"one, two: {fault}" for fault in _clues([samples["none"], samples["one"], samples["two"]], hand))
    if not 1 <= len(set(samples["nobody"]) & set(samples["none"])) <= 3:
        yield f"nobody: it has to share one to three letters with {samples['none']}"


def _case_rules(samples: Mapping[str, str], _language: Language) -> Iterator[str]:
    word, own, out = set(samples["word"]), set(samples["own"]), samples["out"]
    if len(word) != 5 or len(own) != 2 or len(out) != 1 or len(word - own - {out}) != 2:
        yield "word: it needs five different letters, with two of them own and one out"


_CHECKS = {
    "party/card": _party_card,
    "party/rules": _party_rules,
    "wordde/card": _wordde_card,
    "wordde/rules": _wordde_rules,
    "case/rules": _case_rules,
}
