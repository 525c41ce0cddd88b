"""Which addresses may be posted to. A stranger chooses an endpoint, so only the browsers' own services pass."""

import re
from collections.abc import Collection

_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]{1,63}\.)+"
    r"(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)
# Stricter than any parser of URLs, so that no two of them can disagree on the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.:\[\]-]+)/[\w.~:/?@!$&'()*+,;=%-]*", re.ASCII)


def service_of(endpoint: str, extra_origins: Collection[str]) -> str | None:
    """The origin of the endpoint's push service, if that is a known one."""
    origin = found[1] if (found := _ENDPOINT.fullmatch(endpoint)) else ""
    return origin if _SERVICE.fullmatch(origin) or origin in extra_origins else None
