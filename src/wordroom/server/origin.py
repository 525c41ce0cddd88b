"""Refusing requests from other sites' pages, so that they cannot speak for a player."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers

from wordroom.protocol.refusals import ServerReason
from wordroom.refusal import Refusal

_USUAL_PORTS = {"http": 80, "https": 443}


class ForeignOrigin(Refusal):
    def __init__(self, origin: str) -> None:
        super().__init__(ServerReason.FOREIGN_ORIGIN, {})
        self.origin = origin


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
