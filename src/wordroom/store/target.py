"""Reading `--database`: a SQLite path or a PostgreSQL URL."""

import re
from pathlib import Path

from wordroom.store.interface import StoreError

_URL = re.compile(r"\s*([A-Za-z][A-Za-z0-9+._-]+)://?(.*)", re.DOTALL)
_KEYWORDS = re.compile(r"(^|\s)(host|dbname|user|password)\s*=")
_PLAIN_ADDRESS = re.compile(r"([\w.%-]*|\[[0-9A-Fa-f:.]+\])(:\d{1,5})?(/[\w.%-]*)?")


def is_postgres(target: str) -> bool:
    return target.startswith(("postgresql://", "postgres://"))


def sqlite_path(target: str) -> Path:
    """The file that `target` names. A mistyped URL is refused, or it would become a file named after a password."""
    if _URL.match(target) or _KEYWORDS.search(target):
        raise StoreError("The database must be a file's path, or a URL that starts with postgresql://")
    if target.strip() in ("", ":memory:"):
        raise StoreError("The database must be a file, so that games survive a restart.")
    try:
        return Path(target).expanduser()
    except RuntimeError:
        raise StoreError(f"Cannot open the database {target}: there is no such home folder.") from None


def describe(target: str) -> str:
    """The target as it may be logged: of a URL, only the host, port and database."""
    url = _URL.match(target)
    if url is None:
        return "a PostgreSQL connection string" if _KEYWORDS.search(target) else target
    scheme, rest = url.groups()
    location, _, query = rest.partition("?")
    address = location.rpartition("@")[2]
    # An unescaped password can run into any part of a URL, so show the address only when it is beyond doubt.
    if "@" in query or not all(_PLAIN_ADDRESS.fullmatch(host) for host in address.split(",")):
        address = "..."
    return f"{scheme}://{address}"
