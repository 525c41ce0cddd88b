"""Safari drops what scripts have stored after a week, and keeps a cookie that the server has set."""

from starlette.requests import Request
from starlette.responses import Response

from wordroom.server.node import Node
from wordroom.server.responses import json_response

SEAT_COOKIE, PERSON_COOKIE = "wordroom_seat", "wordroom_person"
_SECONDS = 400 * 24 * 3600  # the most that browsers allow


def with_cookie(node: Node, request: Request, name: str, secret: str | None) -> Response:
    """An empty answer that sets the cookie or, with no secret, clears it."""
    response = json_response(b"{}", 200)
    https = (node.settings.public_url or "").startswith("https:") or request.scope["scheme"] == "https"
    seconds = _SECONDS if secret else 0
    # With no path it is for the route's own folder, under whatever sub-path a proxy gives that.
    response.set_cookie(name, secret or "", seconds, path=None, secure=https, httponly=True, samesite="strict")
    return response
