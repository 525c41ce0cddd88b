"""What browsers are told and asked, so that other sites can neither frame Wordroom nor speak for its players."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers

from wordroom.games.refusal import Refusal

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
SAFE_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",  # a dictionary link must not give away the room's name
}


def check_origin(headers: Headers, public_url: str | None) -> None:
    """Programs send no `Origin`. A browser's has to be the address by which this server is reached."""
    origin = headers.get("origin")
    if origin is None:
        return
    ours = [f"//{headers.get('host', '')}", *filter(None, [public_url])]
    if not any(_same_site(origin, address) for address in ours):
        raise Refusal(
            "not_allowed",
            "This page's address is not the server's. Behind a proxy, pass on the Host header or set --public-url",
        )


def _same_site(origin: str, address: str) -> bool:
    try:
        theirs, ours = urlsplit(origin), urlsplit(address)
        # A proxy may pass on the host without its port.
        return theirs.hostname is not None and theirs.hostname == ours.hostname and ours.port in (None, theirs.port)
    except ValueError:
        return False
