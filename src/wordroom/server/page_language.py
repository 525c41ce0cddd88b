"""The language in which a reader gets the page: the one that they chose, or else their browser's."""

import re
from collections.abc import Collection
from pathlib import Path

from starlette.requests import Request

from wordroom.languages import DEFAULT_LANGUAGE

_COOKIE = "wordroom_language"
_SECONDS = 400 * 24 * 3600  # the most that browsers allow
_RANGE = re.compile(r"\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?")


def in_each_language(english: Path) -> dict[str, str]:
    """The texts of a built file, such as `index.html`, and of `index.es.html` and the others beside it."""
    others = {path.suffixes[0][1:]: path for path in english.parent.glob(f"{english.stem}.*{english.suffix}")}
    paths = {DEFAULT_LANGUAGE: english, **others}
    return {code: path.read_text(encoding="utf-8") for code, path in paths.items() if path.exists()}


def language_of(request: Request, offered: Collection[str]) -> str:
    wanted = [request.cookies.get(_COOKIE, ""), *_by_preference(request.headers.get("accept-language", ""))]
    return next((code for code in wanted if code in offered), DEFAULT_LANGUAGE)


def keep_choice(request: Request, offered: Collection[str]) -> dict[str, str]:
    """The header that sets the page's own cookie again, since Safari drops a script's after a week."""
    code = request.cookies.get(_COOKIE)
    return {"Set-Cookie": f"{_COOKIE}={code}; Path=/; Max-Age={_SECONDS}; SameSite=Lax"} if code in offered else {}


def _by_preference(header: str) -> list[str]:
    found = filter(None, map(_RANGE.fullmatch, header.lower().split(",")))
    weighted = [(each[1], float(each[2] or 1)) for each in found]
    return [code for code, weight in sorted(weighted, key=lambda pair: -pair[1]) if weight]
