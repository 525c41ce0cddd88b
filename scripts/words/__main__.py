"""Regenerate the languages' word lists and notices from their sources."""

import argparse
import json
from importlib.metadata import PackageNotFoundError
from pathlib import Path

from scripts.words.hunspell import files
from scripts.words.hunspell.recipe import read_recipe, recipe_codes
from scripts.words.meanings import build_meanings, read_written
from scripts.words.notices import collect_notices
from scripts.words.overrides import read_overrides
from scripts.words.recipe import build_lists
from scripts.words.senses import read_senses
from scripts.words.sources import CODE, read_scowl, read_wordnet
from wordroom.languages.folders import data_folder


def generate_english(share: Path) -> dict[str, str]:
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


def generate(code: str, share: Path) -> dict[str, str]:
    return generate_english(share) if code == CODE else files.generate(code, read_recipe(code), share)


def main() -> None:
    known = [CODE, *recipe_codes()]
    parser = argparse.ArgumentParser(prog="python -m scripts.words", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages keep their data")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the files are out of date")
    arguments = parser.parse_args()
    if unknown := [code for code in arguments.codes if code not in known]:
        parser.error(f"there is no recipe for {', '.join(unknown)}: choose from {', '.join(known)}")
    for code in arguments.codes or known:
        try:
            texts = generate(code, arguments.share)
        except FileNotFoundError as error:
            packages = "scowl and wordnet-base" if code == CODE else read_recipe(code).source.package
            parser.exit(1, f"{error.filename} is missing: install Debian's {packages}, or pass --share\n")
        except PackageNotFoundError as error:
            parser.exit(1, f"{error.name} is missing: run pip install -e '.[words]'\n")
        except ValueError as error:
            parser.exit(1, f"{code}: {error}\n")
        for name, text in texts.items():
            path = data_folder(CODE).with_name(code) / name
            if not arguments.check:
                path.parent.mkdir(exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
            elif not path.exists() or path.read_text(encoding="utf-8") != text:
                parser.exit(1, f"{code}/{name} is out of date: run {parser.prog} {code}\n")


if __name__ == "__main__":
    main()
