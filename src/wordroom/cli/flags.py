"""Reading the flags' values. A reader raises `ValueError` with what the value should have been."""

import re
import unicodedata
from collections.abc import Callable
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import click

OWN_PATHS = frozenset({"api", "assets", "credits", "g", "healthz", "metrics", "r", "rules"})

_HIGHEST_PORT = 65535
_USUAL_PORTS = {"http": "80", "https": "443"}
_LONGEST_BOT_DELAY = 3600
_SHORTEST_CODE = 6
_HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]+)?")
_HOURS_IN = {"hour": 1, "day": 24, "week": 7 * 24, "year": 365 * 24}


class _Value(click.ParamType):  # type: ignore[type-arg]
    def __init__(self, name: str, read: Callable[[str], object]) -> None:
        self.name = name
        self._read = read

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> object:
        try:
            return self._read(value.strip())
        except ValueError as fault:
            self.fail(f"{value!r} is not {fault}.", param, ctx)


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > _HIGHEST_PORT:
        raise ValueError(f"a port from 0 to {_HIGHEST_PORT}")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > _LONGEST_BOT_DELAY:
        raise ValueError(f"a number of seconds from 0 to {_LONGEST_BOT_DELAY}")
    return float(text)


def _public_url(text: str) -> str:
    """The address as a browser would spell it, ending in a slash."""
    expected = ValueError("an address like https://example.com/ or https://example.com/games/")
    try:
        url = urlsplit(text)
        host = url.netloc.encode("idna").decode().lower()
        path = quote(url.path.rstrip("/"), safe="/%")
        if url.scheme not in ("http", "https") or not _HOST.fullmatch(host) or url.port == 0:
            raise expected
    except ValueError:
        raise expected from None
    steps = path.split("/")[1:]
    if re.search(r"[\s?#]", text) or {"", ".", ".."} & set(steps):
        raise expected
    if steps and steps[0] in OWN_PATHS:
        # There would be no telling whether a proxy had stripped it.
        raise ValueError(f"usable, because Wordroom has a /{steps[0]} of its own: choose another sub-path")
    return f"{url.scheme}://{host}{path}/"


def _origin(text: str) -> str:
    """As a browser would spell it, which is without the usual port."""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+)(?::([1-9][0-9]{0,4}))?/?", text.lower())
    if not found or int(found[3] or 0) > _HIGHEST_PORT:
        raise ValueError("a scheme and a host with no path, like https://example.com")
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" if port in (None, _USUAL_PORTS[scheme]) else f"{scheme}://{host}:{port}"


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(each.strip(), strict=False)) for each in text.split(",") if each)
    except ValueError:
        raise ValueError("an IP address or a network, like 127.0.0.1 or 10.0.0.0/8") from None


def _age(text: str) -> int:
    """In milliseconds. There is no "m", which one person takes for minutes and the next for months."""
    if parts := re.fullmatch(r"0*([1-9][0-9]{0,5}) ?([a-z]+)", text.lower()):
        for unit, hours in _HOURS_IN.items():
            if parts[2] in (unit[0], unit, f"{unit}s"):
                return int(parts[1]) * hours * 3_600_000
    raise ValueError("an age in hours, days, weeks or years, like 36h, 90d, 8w or 1y")


def _long_age(text: str) -> int:
    if (age := _age(text)) < _HOURS_IN["day"] * 3_600_000:
        raise ValueError("a day or more, like 1d, 30d or 1y")
    return age


def _address(text: str) -> str:
    """As the server counts addresses, which is by the /64 for IPv6."""
    from wordroom.server.limits import address_group

    try:
        return address_group(str(ip_address(text.removesuffix("/64") if ":" in text else text)))
    except ValueError:
        raise ValueError("one IP address, like 203.0.113.7 or 2001:db8::7") from None


def _last_step(text: str) -> str:
    """A room's name or a game's id, which may have been pasted as a link."""
    if link := re.fullmatch(r"https?://[^?#]*/[rg]/([^/?#]+)(/tv)?/?([?#].*)?", text):
        text = unquote(link[1])
    return _text(text)


def _text(text: str) -> str:
    if not text or any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise ValueError("a line of text")
    return text


def _code(text: str) -> str:
    if sum(map(str.isalnum, text)) < _SHORTEST_CODE:
        raise ValueError(f"a code with at least {_SHORTEST_CODE} letters or digits")
    return _text(text)


def _file(text: str) -> Path:
    if not text or "://" in text:
        raise ValueError("a file's path")
    return Path(text)


PORT = _Value("port", _port)
SECONDS = _Value("seconds", _seconds)
URL = _Value("url", _public_url)
ORIGIN = _Value("url", _origin)
ADDRESSES = _Value("addresses", _networks)
AGE = _Value("age", _age)
LONG_AGE = _Value("age", _long_age)
ADDRESS = _Value("address", _address)
NAME_OR_LINK = _Value("name", _last_step)
TEXT = _Value("text", _text)
CODE = _Value("code", _code)
FILE = _Value("file", _file)
