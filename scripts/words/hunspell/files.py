"""Reads a recipe's sources, and gives the text of each file in its language's data folder."""

import gzip
import json
import textwrap
from importlib.metadata import distribution
from pathlib import Path

from scripts.words.hunspell.forms import read_forms
from scripts.words.hunspell.lists import build_lists
from scripts.words.hunspell.recipe import Recipe, Source

FREQUENCIES = "pyspellchecker"

_NOTICE = """\
Wordroom's {language} word lists are derived from the Hunspell dictionary {dictionary}, as Debian's {package} \
package has it. Wordroom changed it: the lists hold only its forms of one length, sorted by kind and rarity, with \
words added and removed.

{notice}

The dictionary is used, and the lists are offered, under the Mozilla Public License 2.0. Their source form is \
wordroom/languages/data/{code}/words.json, which comes with every copy of Wordroom, and scripts/words in Wordroom's \
source code makes it.

This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of the MPL was not \
distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.

How common each word is comes from pyspellchecker, which counted the OpenSubtitles corpus (P. Lison and \
J. Tiedemann, 2016; https://www.opensubtitles.org/). Its notice follows."""


def generate(code: str, recipe: Recipe, share: Path) -> dict[str, str]:
    """The text of each generated file, by its name."""
    lists = build_lists(read_forms(share / "hunspell", recipe), read_counts(recipe.source), recipe)
    return {
        "spelling.json": json.dumps(recipe.letters, indent=2, ensure_ascii=False) + "\n",
        "words.json": json.dumps(lists, indent=0, ensure_ascii=False) + "\n",
        "NOTICES.txt": _notices(code, recipe.source),
    }


def read_counts(source: Source) -> dict[str, int]:
    """How often the corpus has each written form."""
    path = distribution(FREQUENCIES).locate_file(f"spellchecker/resources/{source.frequencies}.json.gz")
    counts: dict[str, int] = json.loads(gzip.decompress(Path(str(path)).read_bytes()))
    # Subtitles write œ as oe.
    counts |= {text.replace("oe", "œ"): count for text, count in counts.items() if "oe" in text}
    return {text: 0 if count == source.unseen else count for text, count in counts.items()}


def _notices(code: str, source: Source) -> str:
    text = _NOTICE.format(
        code=code, language=source.language, dictionary=source.dictionary, package=source.package, notice=source.notice
    )
    paragraphs = [
        textwrap.fill(each, 78, break_long_words=False, break_on_hyphens=False) for each in text.split("\n\n")
    ]
    licence = distribution(FREQUENCIES).read_text("licenses/LICENSE")
    if licence is None:
        raise ValueError(f"{FREQUENCIES} is installed without its licence, which the notices must repeat")
    return "\n\n".join([f"{source.language}\n{'=' * len(source.language)}", *paragraphs, licence.strip()]) + "\n"
