"""Regenerate the lists that a family room filters by, after the word lists."""

import argparse
import json
from importlib.metadata import PackageNotFoundError
from pathlib import Path

from scripts.word_filter import sources
from scripts.word_filter.lists import JUDGEMENTS, build_lists
from wordroom.languages.word_filter import FOLDER

NOTICES = """\
The filter of family rooms is derived, with changes, from three lists: cuss, by
Titus Wormer; Profanity, by 2Toad; and the
List of Dirty, Naughty, Obscene, and Otherwise Bad Words,
(c) 2012-2020 Shutterstock, Inc., under the Creative Commons Attribution 4.0
International licence (https://creativecommons.org/licenses/by/4.0/).
Its look-alike letters come from AnyAscii, and from the Unicode Consortium's
confusables (https://www.unicode.org/license.txt) through confusable_homoglyphs.
The first names that it lets through are Faker's.
"""


def generate(dictionaries: Path) -> dict[str, str]:
    look_alikes, names = sources.look_alikes(), sources.first_names()
    licences = {
        "cuss": sources.npm_licence(sources.CUSS, "license"),
        "Profanity": sources.npm_licence(sources.PROFANITY, "../LICENSE"),
        **{name: sources.licence_of(name) for name in ("anyascii", "confusable_homoglyphs", "Faker")},
    }
    sections = (f"\n{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in licences.items())
    texts = {"NOTICES.txt": NOTICES + "".join(sections), "look-alikes.json": _one_a_line(look_alikes)}
    for code, judged in JUDGEMENTS.items():
        words = {word for name in judged["dictionaries"] for word in (dictionaries / name).read_text("utf-8").split()}
        texts[f"{code}.json"] = _one_a_line(build_lists(code, sources.published(code), words, names, look_alikes))
    return texts


def _one_a_line(data: object) -> str:
    return json.dumps(data, indent=0, ensure_ascii=False) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.word_filter", description=__doc__)
    parser.add_argument("--dictionaries", type=Path, default=Path("/usr/share/dict"), help="Debian's word lists")
    try:
        texts = generate(parser.parse_args().dictionaries)
    except FileNotFoundError as error:
        parser.exit(1, f"{error.filename} is missing: install the Debian packages that docs/filter.md names\n")
    except (ModuleNotFoundError, PackageNotFoundError) as error:
        parser.exit(1, f"{error.name} is missing: run pip install -e '.[dev,filter]'\n")
    for name, text in texts.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
