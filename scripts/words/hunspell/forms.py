"""Expands a Hunspell dictionary into its forms of a word's length, and says what kind each is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from spylls.hunspell import readers
from spylls.hunspell.data.aff import Aff, Suffix
from spylls.hunspell.data.dic import Word
from spylls.hunspell.readers.file_reader import FileReader

from scripts.words.hunspell.recipe import Kind, Recipe


class Form(NamedTuple):
    text: str
    """As it is written, with its accents, capitals and any hyphen."""
    headword: str
    kind: Kind


class _Suffixed(NamedTuple):
    text: str
    flags: tuple[str, ...] = ()
    tags: str = ""
    change: str = ""


def read_forms(folder: Path, recipe: Recipe) -> set[Form]:
    """Every form with a word's number of letters."""
    aff_path, dic_path = (folder / f"{recipe.source.dictionary}.{ending}" for ending in ("aff", "dic"))
    aff, context = readers.read_aff(FileReader(aff_path))
    entries = readers.read_dic(FileReader(dic_path, context.encoding), aff=aff, context=context).words
    expander = _Expander(aff, _suffix_tags(aff_path.read_text(encoding=context.encoding)), recipe)
    return {form for entry in entries if aff.FORBIDDENWORD not in entry.flags for form in expander.forms(entry)}


def _suffix_tags(aff_text: str) -> dict[str, list[str]]:
    """The grammatical tags of each flag's suffixes, in the file's order. Spylls drops them."""
    tags = defaultdict(list)
    for flag, rest in re.findall(r"^SFX\s+(\S+)(.*)", aff_text, re.MULTILINE):
        tags[flag].append(" ".join(re.findall(r"\S+:\S+", rest)))
    # A flag's first line only counts the others.
    return {flag: lines[1:] for flag, lines in tags.items()}


def letters_of(text: str) -> str:
    return re.sub(r"[-'’]", "", text)


class _Expander:
    def __init__(self, aff: Aff, suffix_tags: dict[str, list[str]], recipe: Recipe) -> None:
        self._aff = aff
        self._recipe = recipe
        self._length = recipe.spelling.word_length
        # A flag can have thousands of suffixes, and few of them leave a word short enough.
        self._by_growth: dict[tuple[str, int], list[tuple[Suffix, str]]] = defaultdict(list)
        for flag, suffixes in aff.SFX.items():
            for suffix, tags in zip(suffixes, suffix_tags[flag], strict=False):
                if letters_of(suffix.add) == suffix.add:
                    self._by_growth[flag, len(suffix.add) - len(suffix.strip)].append((suffix, tags))
        self._least_growth = min((growth for _, growth in self._by_growth), default=0)

    def forms(self, entry: Word) -> Iterator[Form]:
        bare = _Suffixed(entry.stem, (), " ".join(f"{name}:{tag}" for name in entry.data for tag in entry.data[name]))
        alone = [] if self._aff.NEEDAFFIX in entry.flags else [bare]
        for suffixed in [*alone, *self._suffixed(bare, entry.flags)]:
            for prefix, text in [("", suffixed.text), *self._prefixed(suffixed.text, entry.flags)]:
                if self._recipe.spelling.spell(letters_of(text)):
                    yield Form(text, prefix + entry.stem, self._kind(suffixed, entry.stem))

    def _kind(self, form: _Suffixed, stem: str) -> Kind:
        flags = "" if form.text == stem else " ".join(form.flags)
        usual: Kind = "inflected" if flags else "headword"
        fitting = (rule for rule in self._recipe.rules if rule.fits(flags, form.tags, form.change, form.text))
        return next((rule.kind for rule in fitting), usual)

    def _suffixed(self, base: _Suffixed, flags: Iterable[str]) -> Iterator[_Suffixed]:
        for flag in flags:
            for growth in range(self._least_growth, self._length - len(base.text) + 1):
                for suffix, tags in self._by_growth.get((flag, growth), ()):
                    if base.text.endswith(suffix.strip) and suffix.cond_regexp.search(base.text):
                        text = base.text.removesuffix(suffix.strip) + suffix.add
                        form = _Suffixed(
                            text, (*base.flags, flag), f"{base.tags} {tags}", f"{suffix.strip}>{suffix.add}"
                        )
                        yield form
                        # Hunspell allows two suffixes.
                        if not base.flags:
                            yield from self._suffixed(form, suffix.flags)

    def _prefixed(self, text: str, flags: Iterable[str]) -> Iterator[tuple[str, str]]:
        if len(text) < self._length:
            for prefix in (prefix for flag in flags for prefix in self._aff.PFX.get(flag, ())):
                if prefix.add and text.startswith(prefix.strip) and prefix.cond_regexp.search(text):
                    yield prefix.add, prefix.add + text.removeprefix(prefix.strip)
