"""Regenerate the English word lists, their meanings and their notices from Debian's scowl and wordnet-base packages."""

import argparse
import json
from pathlib import Path

from scripts.words.meanings import build_meanings, read_written
from scripts.words.notices import collect_notices
from scripts.words.overrides import read_overrides
from scripts.words.recipe import build_lists
from scripts.words.senses import read_senses
from scripts.words.sources import CODE, read_scowl, read_wordnet
from wordroom.languages.folders import data_folder


def generate(share: Path) -> dict[str, str]:
    """The text of each generated file, by its name."""
    lists = build_lists(read_scowl(share / "dict/scowl"), read_wordnet(share / "wordnet"), read_overrides())
    meanings = build_meanings(lists, read_senses(share / "wordnet"), read_written())
    # One word a line keeps the diffs readable.
    lines = (f'"{word}": {json.dumps(meaning, ensure_ascii=False)}' for word, meaning in meanings.items())
    return {
        "words.json": json.dumps(lists, indent=0) + "\n",
        "meanings.json": "{\n" + ",\n".join(lines) + "\n}\n",
        "NOTICES.txt": collect_notices(share),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.words", description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages keep their data")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the files are out of date")
    arguments = parser.parse_args()
    try:
        files = generate(arguments.share)
    except FileNotFoundError as error:
        parser.exit(1, f"{error.filename} is missing: install Debian's scowl and wordnet-base, or pass --share\n")
    except ValueError as error:
        parser.exit(1, f"{error}\n")
    folder = data_folder(CODE)
    for name, text in files.items():
        if not arguments.check:
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
        elif (folder / name).read_text(encoding="utf-8") != text:
            parser.exit(1, f"{name} is out of date: run {parser.prog}\n")


if __name__ == "__main__":
    main()
