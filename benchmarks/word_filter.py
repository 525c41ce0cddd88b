"""How often the filter of family rooms is wrong, each way, on lists that it was not made from."""

import json
from collections.abc import Callable, Collection
from importlib import import_module
from importlib.resources import files
from random import Random

from wordroom.languages import language_codes
from wordroom.languages.folders import data_folder
from wordroom.languages.word_filter import FOLDER, load_filter

COMMONEST = 30_000
DISGUISES: dict[str, Callable[[str, Random], str]] = {
    "spaced": lambda word, rng: rng.choice(" .-_").join(word),
    "split": lambda word, rng: f"{word[: (cut := rng.randrange(1, len(word)))]} {word[cut:]}",
    "digits": lambda word, _rng: word.translate(str.maketrans("aeio", "4310")),
    "signs": lambda word, _rng: word.translate(str.maketrans("asi", "@$!")),
    "Cyrillic": lambda word, _rng: word.translate(str.maketrans("aceiop", "\u0430\u0441\u0435\u0456\u043e\u0440")),
    "drawn out": lambda word, rng: word[: (cut := rng.randrange(len(word)))] + word[cut] * 4 + word[cut:],
    "run together": lambda word, rng: rng.choice(["big", "mr", "xx"]) + word,
    "letter dropped": lambda word, rng: word[: (cut := rng.randrange(1, len(word)))] + word[cut + 1 :],
}


def report(label: str, wrong: Collection[str], of: int, *, shown: int = 400) -> None:
    print(f"  {label}: {len(wrong):,} of {of:,} ({len(wrong) / of:.2%})  {' '.join(sorted(wrong)[:shown])}")


def first_names() -> set[str]:
    return {name for name in import_module("gender_guesser.detector").Detector().names if name.isalpha()}


def commonest(code: str) -> list[str]:
    counts = import_module("spellchecker").SpellChecker(language=code).word_frequency.dictionary
    return [word for word, _ in counts.most_common(COMMONEST)]


def measure(code: str, names: set[str]) -> None:
    stops, rng = load_filter(code).stops, Random(0)
    print(code)
    report("first names stopped", list(filter(stops, names)), len(names))
    report("common words stopped, the coarse ones among them", list(filter(stops, commonest(code))), COMMONEST)
    lists = json.loads((FOLDER / f"{code}.json").read_bytes())
    listed = [word.lower() for word in lists["roots"] + lists["words"]]
    for name, disguised in DISGUISES.items():
        passed = [text for word in listed if not stops(text := disguised(word, rng))]
        report(f"let through when {name}", passed, len(listed), shown=8)
    if (meanings := data_folder(code) / "meanings.json").exists():
        sentences = {text for text, _ in json.loads(meanings.read_bytes()).values()}
        report("definitions stopped", [f"[{text}]" for text in sentences if stops(text)], len(sentences))


def main() -> None:
    names = first_names()
    for code in language_codes():
        measure(code, names)
    other = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8").splitlines()
    passed = [entry for entry in other if not load_filter("en").stops(entry)]
    ordinary = set(commonest("en"))
    print("better_profanity's English list")
    report("let through", passed, len(other), shown=0)
    report("let through, common words aside", [each for each in passed if each not in ordinary], len(other))


if __name__ == "__main__":
    main()
