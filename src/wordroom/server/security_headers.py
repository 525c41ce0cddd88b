"""The headers that keep other sites from framing Wordroom, and its pages from loading anything of theirs."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers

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


def page_headers(headers: Headers, public_url: str | None, frame_origins: tuple[str, ...]) -> dict[str, str]:
    """Older Safari does not count a page's own WebSocket as 'self', so the policy spells out its address."""
    hosts = dict.fromkeys([headers.get("host", ""), urlsplit(public_url or "").netloc])
    sockets = [f"{scheme}://{host}" for host in hosts if _PLAIN_HOST.fullmatch(host) for scheme in ("ws", "wss")]
    policy = _POLICY.replace("frame-ancestors 'none'", " ".join(["frame-ancestors", *(frame_origins or ["'none'"])]))
    return {**SAFE_HEADERS, "Content-Security-Policy": " ".join([f"{policy}; connect-src 'self'", *sockets])}
