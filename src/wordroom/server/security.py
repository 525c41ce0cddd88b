"""What browsers are told and asked, so that other sites can neither frame Wordroom nor speak for its players."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers

from wordroom.protocol.refusals import ServerReason
from wordroom.refusal import Refusal

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
SAFE_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # a dictionary link must not give away the room's name
}

_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_USUAL_PORTS = {"http": 80, "https": 443}


class ForeignOrigin(Refusal):
    def __init__(self, origin: str) -> None:
        super().__init__(ServerReason.FOREIGN_ORIGIN, {})
        self.origin = origin


def page_headers(headers: Headers, public_url: str | None) -> dict[str, str]:
    """Older Safari does not count a page's own WebSocket as 'self', so the policy spells out its address."""
    hosts = dict.fromkeys([headers.get("host", ""), urlsplit(public_url or "").netloc])
    sockets = [f"{scheme}://{host}" for host in hosts if _PLAIN_HOST.fullmatch(host) for scheme in ("ws", "wss")]
    return {**SAFE_HEADERS, "Content-Security-Policy": " ".join([f"{_POLICY}; connect-src 'self'", *sockets])}


def check_origin(headers: Headers, public_url: str | None) -> None:
    """Programs send no `Origin`. A browser's has to be the address by which this server is reached."""
    origin = headers.get("origin")
    if origin is None:
        return
    ours = [f"//{headers.get('host', '')}", *filter(None, [public_url])]
    if not any(_same_site(origin, address) for address in ours):
        raise ForeignOrigin(origin)


def _same_site(origin: str, address: str) -> bool:
    try:
        (their_host, their_port), (our_host, our_port) = _host_and_port(origin), _host_and_port(address)
    except ValueError:
        return False
    # A proxy may pass on the host without its port.
    return their_host is not None and their_host == our_host and our_port in (None, their_port)


def _host_and_port(address: str) -> tuple[str | None, int | None]:
    parts = urlsplit(address)
    return parts.hostname, parts.port or _USUAL_PORTS.get(parts.scheme)
