"""Print what the page's languages lack: `python -m scripts.client.languages [CODE ...]`."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from typing import TypedDict

from scripts.client.deno import DenoError, deno
from scripts.client.samples import sample_faults
from wordroom.languages import load_language


class _File(TypedDict):
    """What tools/translation.ts prints for each file of messages."""

    path: str
    messages: dict[str, str]
    faults: list[str]


def faults(*codes: str) -> list[str]:
    """With no codes, those of every listed language."""
    report: dict[str, list[_File]] = json.loads(deno("run", "--frozen", "--allow-read", "tools/translation.ts", *codes))
    return [fault for code, files in report.items() for fault in _faults_of(code, files)]


def _faults_of(code: str, files: list[_File]) -> Iterator[str]:
    for file in files:
        found = file["faults"] if file["messages"] else [f"has none of its {len(file['faults'])} messages"]
        yield from (f"web/{file['path']}: {fault}" for fault in found)
    areas = {re.sub(rf"games/|locales/{code}/|\.ts", "", file["path"]): file["messages"] for file in files}
    if areas["language"].get("code", code) != code:
        yield f'web/locales/{code}/language.ts: "code" has to be "{code}"'
    try:
        language = load_language(code)
    except LookupError:
        yield f"{code}: there is no dictionary to check the examples against"
    else:
        yield from (f"{code}: {fault}" for fault in sample_faults(areas, language))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.client.languages", description="Check translations.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as es; by default, every listed language")
    try:
        lacking = faults(*parser.parse_args().codes)
    except DenoError as error:
        sys.exit(str(error))
    print("\n".join(lacking) or "Nothing is lacking.")
    sys.exit(bool(lacking))
