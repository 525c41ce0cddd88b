"""A URL as a hosting company gives it, which is meant for libpq, turned into what asyncpg takes."""

import os
import ssl
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from wordroom.store.interface import StoreError

MALFORMED = "The PostgreSQL URL cannot be read. Percent-encode any of @ / ? # [ ] in its password."

_CONNECT_SECONDS = 10
# These tune other clients. asyncpg would send them to the server as settings, which refuses them.
_FOR_OTHER_CLIENTS = (
    "connection_limit",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "pgbouncer",
    "pool_timeout",
    "schema",
    "sslcompression",
    "sslsni",
    "supa",
    "tcp_user_timeout",
)


class Address(NamedTuple):
    dsn: str
    tls: ssl.SSLContext | None  # None leaves it to the DSN
    connect_seconds: int


@cache
def read_address(url: str) -> Address:
    try:
        parts = urlsplit(url)
    except ValueError:
        raise StoreError(MALFORMED) from None
    if parts.netloc.count("@") > 1 or "@" in parts.path + parts.fragment:
        raise StoreError(MALFORMED)
    if any("=" not in field or "@" in field.partition("=")[0] for field in parts.query.split("&") if field):
        raise StoreError(MALFORMED)
    options = {name: value for name, value in parse_qsl(parts.query) if name not in _FOR_OTHER_CLIENTS}
    if options.pop("gssencmode", None) == "require":
        raise StoreError("Wordroom cannot honour gssencmode=require: use sslmode=verify-full in the PostgreSQL URL.")
    seconds = options.pop("connect_timeout", "0")
    if not seconds.isdecimal():
        raise StoreError("In the PostgreSQL URL, connect_timeout has to be a whole number of seconds.")
    tls = _settle_tls(options)
    dsn = f"{parts.scheme}://{parts.netloc}{parts.path}?{urlencode(options)}"
    return Address(dsn, tls, int(seconds) or _CONNECT_SECONDS)


def _settle_tls(options: dict[str, str]) -> ssl.SSLContext | None:
    """Rewrites `options`, and gives a context if the server is to be checked against the system's certificates."""
    if options.pop("ssl", None) in ("true", "1", "require"):
        options.setdefault("sslmode", "require")
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if options.get(name, "system") != "system" and not Path(options[name]).is_file():
            raise StoreError(f"The PostgreSQL URL gives {name}={options[name]}, and there is no such file.")
    root = options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    # asyncpg has no channel binding. Checking the certificate shuts out the same impostor.
    if options.pop("channel_binding", None) == "require" or root == "system":
        options["sslmode"] = "verify-full"
    if (options.get("sslmode") or os.environ.get("PGSSLMODE")) != "verify-full":
        return None
    if root != "system" and (root or os.path.isfile(os.path.expanduser("~/.postgresql/root.crt"))):  # noqa: PTH111, PTH113
        return None
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if "sslcert" in options:
        context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
    if "sslcrl" in options:
        context.load_verify_locations(options["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    return context
