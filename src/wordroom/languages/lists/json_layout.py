"""Finds the entries of a list written as JSON or JSON Lines."""

import json
import re
from collections.abc import Iterator

from wordroom.languages.lists.entries import Entry
from wordroom.languages.lists.refusals import ListReason

_OPENS_AN_OBJECT = re.compile(r"\s*(\[\s*)?\{\s*[\"']")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
# What editors and chat windows add: comment lines, code fences and a comma after the last item.
_EXTRAS = re.compile(r"^[ \t]*(?://|#|```).*|,(?=\s*[\]}])", re.MULTILINE)
_SPACE = re.compile(r"\s*")


def json_entries(text: str) -> list[Entry] | None:
    """None unless the text is JSON. A flat list with a slip in it is left to be read as plain text."""
    text = _EXTRAS.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        found = [entry for value in _documents(text) for entry in _entries(value)]
    except (ValueError, RecursionError) as error:
        if not _OPENS_AN_OBJECT.match(text):
            return None
        if isinstance(error, json.JSONDecodeError):
            raise ListReason.BROKEN_JSON_LINE(line=error.lineno) from error
        raise ListReason.BROKEN_JSON() from error
    # The parser keeps no positions, so each entry is matched with the next string that spells it.
    strings = (
        Entry(number, json.loads(string))
        for number, line in enumerate(text.split("\n"), start=1)
        for string in _STRING.findall(line)
    )
    return [next((string for string in strings if string.text == entry), Entry(1, entry)) for entry in found]


def _documents(text: str) -> Iterator[object]:
    decoder, at = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        yield value


def _entries(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _entries(item)
    elif isinstance(value, dict) and value:
        named = [item for key, item in value.items() if key.strip().lower() in ("word", "words")]
        holders = named or [item for item in value.values() if isinstance(item, list | dict)]
        if len(holders) != 1:
            raise ListReason.UNCLEAR_JSON()
        yield from _entries(holders[0])
