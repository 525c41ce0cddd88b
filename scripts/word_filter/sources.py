"""Readers for the published lists, and for the dictionaries and first names that the filter must let through."""

import json
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from pkgutil import iter_modules
from string import ascii_uppercase
from typing import Any

CUSS, NAUGHTY_WORDS, PROFANITY = "cuss@2.2.0", "naughty-words@1.2.0", "@2toad/profanity@3.3.0"
_CUSS_MODULES = {"en": "", "es": "/es", "fr": "/fr", "pt": "/pt"}


def _from_npm(script: str) -> Any:
    deno = Path(sys.executable).with_name("deno")
    return json.loads(subprocess.run([deno, "eval", "--no-config", script], capture_output=True, check=True).stdout)


def published(code: str) -> set[str]:
    """All that the lists have, but for what cuss rates as unlikely to offend."""
    naughty = _from_npm(f'import all from "npm:{NAUGHTY_WORDS}"; console.log(JSON.stringify(all["{code}"] ?? []))')
    if code == "en":  # its other languages are machine translations of this
        english = 'all.profaneWords.get("en")'
        naughty += _from_npm(f'import all from "npm:{PROFANITY}"; console.log(JSON.stringify({english}))')
    if code not in _CUSS_MODULES:
        return set(naughty)
    rated = _from_npm(f'import {{ cuss }} from "npm:{CUSS}{_CUSS_MODULES[code]}"; console.log(JSON.stringify(cuss))')
    return {*naughty, *(word for word, sureness in rated.items() if sureness)}


def first_names() -> set[str]:
    """Faker's, of every country."""
    people = import_module("faker.providers.person")
    names: set[str] = set()
    for country in iter_modules(people.__path__):
        provider = import_module(f"{people.__name__}.{country.name}").Provider
        for field in ("first_names", "first_names_female", "first_names_male", "first_romanized_names"):
            if isinstance(listed := getattr(provider, field, ()), tuple | list | dict):
                names.update(part for name in listed for part in name.split())
    return names


def look_alikes() -> dict[str, str]:
    """The Latin letters that a character may be taken for, where dropping its accents does not give them."""
    found: dict[str, set[str]] = {}
    for character, letter in (*_confusable(), *_ornamental()):
        plain = unicodedata.normalize("NFKD", character).upper()[0]
        if len(letter) == 1 and letter.upper() in ascii_uppercase and not plain.isascii():
            found.setdefault(character, set()).add(letter.upper())
    # Unicode pairs only what is identical, and people also pass off the other case: к for K.
    for character, letters in list(found.items()):
        if len(other := character.swapcase()) == 1 and not other.isascii():
            found.setdefault(other, set()).update(letters)
    return {character: "".join(sorted({*each, *"I" * ("L" in each)})) for character, each in sorted(found.items())}


def _confusable() -> Iterator[tuple[str, str]]:
    table = import_module("confusable_homoglyphs.confusables").confusables_data
    for letter in ascii_uppercase + ascii_uppercase.lower():
        yield from ((each["c"], letter) for each in table.get(letter, ()) if len(each["c"]) == 1)


def _ornamental() -> Iterator[tuple[str, str]]:
    """Small capitals, struck letters, letters in squares and the like."""
    to_ascii = import_module("anyascii").anyascii
    for character in map(chr, range(0x80, 0x20000)):
        name = unicodedata.name(character, "")
        if "LATIN" in name and "COMBINING" not in name and "TAG" not in name:
            yield character, name[-1] if "SQUARED" in name else to_ascii(character)
        elif name.startswith("REGIONAL INDICATOR"):
            yield character, name[-1]


def licence_of(package: str) -> str:
    files = distribution(package).files or ()
    return next(each for each in files if each.name.upper().startswith("LICENSE")).read_text().strip()


def npm_licence(package: str, from_its_main_file: str) -> str:
    text = f'Deno.readTextFileSync(new URL("{from_its_main_file}", import.meta.resolve("npm:{package}")))'
    return str(_from_npm(f'import "npm:{package}"; console.log(JSON.stringify({text}))')).strip()
