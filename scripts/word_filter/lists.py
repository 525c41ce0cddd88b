"""From the published lists and our judgements to one language's lists."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from wordroom.languages import DEFAULT_LANGUAGE, load_spelling
from wordroom.languages.lexicon import read_lists
from wordroom.languages.word_filter import FilterLists, WordFilter

SHORTEST_UNREAD = 5  # a shorter entry that is in no dictionary is too often somebody's name

JUDGEMENTS: dict[str, dict[str, Any]] = tomllib.loads(Path(__file__).with_name("judgements.toml").read_text("utf-8"))


def build_lists(
    code: str, published: set[str], dictionary: set[str], first_names: set[str], look_alikes: Mapping[str, str]
) -> FilterLists:
    spelling, own = load_spelling(code), JUDGEMENTS[code]

    def spelt(words: Iterable[str]) -> set[str]:
        return {plain for plain in map(spelling.plain, words) if spelling.is_letters(plain)}

    def judged(kind: str, languages: Iterable[dict[str, Any]]) -> set[str]:
        return spelt(word for language in languages for word in language[kind].split())

    lexicon, names = read_lists(code), spelt(first_names)
    ordinary = spelt(dictionary).union(*lexicon["guesses"].values(), names)
    harmless = judged("harmless", [own])
    roots = judged("roots", JUDGEMENTS.values())
    words = _with_plurals(judged("words", [own]) | judged("local", [own]), but=names - judged("words", [own]))
    foreign = _with_plurals(judged("words", JUDGEMENTS.values()), but=ordinary)
    words |= _with_plurals(judged("words", [JUDGEMENTS[DEFAULT_LANGUAGE]]), but=ordinary)
    unread = {word for word in spelt(published) - ordinary if len(word) >= SHORTEST_UNREAD}
    unbroken = (unread | foreign | set(lexicon["coarse"]).difference(names)) - harmless - words - roots

    # Whatever ordinary word is then stopped only looks coarse, unless it grows from one of its own language's roots.
    lists = FilterLists(roots=sorted(roots), words=sorted(words), unbroken=sorted(unbroken), innocent=[])
    stops, own_roots = WordFilter(lists, spelling, look_alikes).stops, judged("roots", [own])
    excused = [spelling.plain(each) for language in JUDGEMENTS.values() for each in language["innocent"]]
    stems = tuple(each.removesuffix("*") for each in excused if each.endswith("*"))
    innocent = {
        word
        for word in ordinary - words - unbroken - roots
        if stops(word.lower())
        and (word in names or word.startswith(stems) or not any(root in word for root in own_roots))
    }
    phrases = {spelling.plain(each) for each in own["innocent"] if not each.endswith("*")}
    return lists | {"innocent": sorted(innocent | set(filter(stops, phrases)))}


def _with_plurals(words: set[str], but: set[str]) -> set[str]:
    return {form for word in words for form in (word, word + "S" * (not word.endswith("S")))} - but
