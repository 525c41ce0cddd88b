"""Print how much of an independent frequency list each dictionary accepts, and how many words hold each agent."""

import argparse
import tomllib
from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from wordroom.languages import Language, load_language

# Once in a million words. Most adults know the words that are this common.
LEAST_FREQUENCY = 1e-6
POOREST_SHOWN = 4
NOT_WORDS = Path(__file__).with_name("not_words.toml")


@dataclass(frozen=True)
class Coverage:
    """A frequency list's spellings of a word's length, by what the dictionary says of them."""

    accepted: frozenset[str]
    explained: frozenset[str]
    """Refused with a reason, such as being a name."""
    set_aside: frozenset[str]
    """Refused without one, but commoner in English text or labelled as no word."""
    missed: frozenset[str]

    def share(self, less: frozenset[str] = frozenset()) -> float:
        """Of the spellings that may be words, the share that are accepted and not among `less`."""
        return len(self.accepted - less) / (len(self.accepted) + len(self.missed))


def measure(
    language: Language, frequencies: Mapping[str, float], english: Mapping[str, float], not_words: Set[str]
) -> Coverage:
    # Of the ways to accent a spelling, the commonest comes last and stands for it.
    common = sorted(
        (text for text, each in frequencies.items() if each >= LEAST_FREQUENCY), key=frequencies.__getitem__
    )
    texts = {word: text for text in common if (word := language.spell(text))}
    accepted = language.lexicon.guesses.intersection(texts)
    unknown = frozenset(word for word in texts if language.lexicon.guess_fault(word) == "unknown")
    aside = frozenset(
        word for word in unknown if word in not_words or english.get(texts[word], 0) > frequencies[texts[word]]
    )
    return Coverage(accepted, frozenset(texts) - accepted - unknown, aside, unknown - aside)


def words_holding(language: Language) -> dict[str, int]:
    """How many well-known words hold each agent, from the poorest agent up."""
    words = language.lexicon.well_known
    counts = {letter: sum(letter in word for word in words) for letter in language.spelling.native_letters}
    return dict(sorted(counts.items(), key=lambda item: item[1]))


def main() -> None:
    # These need the `words` extra, and the functions above do not.
    from wordfreq import get_frequency_dict

    from scripts.words.hunspell.forms import read_forms
    from scripts.words.hunspell.recipe import read_recipe, recipe_codes

    parser = argparse.ArgumentParser(prog="python -m scripts.words.coverage", description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages keep their data")
    parser.add_argument("--all", action="store_true", help="also list the missed spellings, and count every agent")
    arguments = parser.parse_args()
    print("| Language | Accepted | Given a reason | Set aside | Missed | Coverage | Source alone | Poorest agents |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |")
    not_words = tomllib.loads(NOT_WORDS.read_text(encoding="utf-8"))
    notes = []
    for code in recipe_codes():
        language, recipe = load_language(code), read_recipe(code)
        try:
            forms = read_forms(arguments.share / "hunspell", recipe)
        except FileNotFoundError as error:
            parser.exit(1, f"{error.filename} is missing: install Debian's {recipe.source.package}, or pass --share\n")
        found = measure(
            language, get_frequency_dict(code), get_frequency_dict("en"), set(not_words.get(code, "").upper().split())
        )
        added = found.accepted - {language.spell(form.text) for form in forms if form.text.islower()}
        sizes = [f"{len(each):,}" for each in (found.accepted, found.explained, found.set_aside, found.missed)]
        agents = [f"{letter} {count}" for letter, count in words_holding(language).items()]
        shares = f"{found.share():.1%}", f"{found.share(added):.1%}"
        print(f"| {' | '.join([recipe.source.language, *sizes, *shares, ', '.join(agents[:POOREST_SHOWN])])} |")
        notes += [f"{code} missed: {' '.join(sorted(found.missed))}", f"{code} agents: {', '.join(agents)}"]
    if arguments.all:
        print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
