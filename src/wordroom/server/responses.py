"""What every API route shares: reading a body, and turning a result or a refusal into JSON."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import TypeVar

from msgspec import Struct
from msgspec.json import Decoder, encode
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from wordroom.protocol.refusals import ServerReason
from wordroom.protocol.server_bodies import ErrorBody
from wordroom.refusal import Code, Refusal
from wordroom.server.limits import LARGEST_BODY, address_of
from wordroom.server.monitor import log
from wordroom.server.node import Node
from wordroom.server.origin import check_origin
from wordroom.server.parsing import parse
from wordroom.server.security_headers import SAFE_HEADERS
from wordroom.store import Unavailable

Body = TypeVar("Body", bound=Struct)
Handler = Callable[[Node, Request], Awaitable[Struct | bytes | Response]]

_STATUSES: dict[int, tuple[Code, ...]] = {
    403: ("not_allowed", "bad_token", "bad_rejoin_code", "room_locked"),
    404: ("no_such_room", "no_such_game", "not_found"),
    409: ("room_taken", "name_taken", "room_full", "game_in_progress", "no_approval"),
    413: ("too_large",),
    429: ("rate_limited",),
    500: ("server_fault",),
    503: ("unavailable",),
}
_STATUS_OF = {code: status for status, codes in _STATUSES.items() for code in codes}
_HEADERS = {**SAFE_HEADERS, "Cache-Control": "no-store"}
_COMPRESSION = [Middleware(GZipMiddleware, minimum_size=2048, compresslevel=5)]


def api_route(node: Node, release: str, method: str, path: str, handler: Handler, status: int) -> Route:
    async def endpoint(request: Request) -> Response:
        response = await answer_to(request)
        # A page of another release reloads on seeing this. After any other method it would lose the answer.
        if method == "GET":
            response.headers["Wordroom-Release"] = release
        return response

    async def answer_to(request: Request) -> Response:
        address = address_of(request)
        # The route's pattern, and not the path, which may hold a game's id.
        log.debug("%s asked for %s %s", address, method, path)
        try:
            if path != "/healthz":  # a load balancer asks for everyone
                node.limits.requests.spend(address)
            if method != "GET":
                check_origin(request.headers, node.settings.public_url)
            answer = await handler(node, request)
            return answer if isinstance(answer, Response) else json_response(answer, status)
        except Exception as fault:
            refusal = refusal_for(fault, f"{method} {path}")
            node.monitor.refused(refusal, address)
            return refused(refusal)

    return Route(path, endpoint, methods=[method], name=handler.__name__, middleware=_COMPRESSION)


def refused(refusal: Refusal, status: int | None = None) -> Response:
    body = ErrorBody.of(refusal)
    return json_response(body, status or _STATUS_OF.get(refusal.code, 400))


def refusal_for(fault: Exception, what: str) -> Refusal:
    """What to tell a player of any fault. One that nobody expected is logged."""
    if isinstance(fault, Refusal):
        return fault
    if isinstance(fault, Unavailable):
        return ServerReason.DATABASE_DOWN()
    log.error("%s failed", what, exc_info=fault)
    return ServerReason.FAULT()


async def body_of(request: Request, kind: type[Body], largest: int = LARGEST_BODY) -> Body:
    data = b""
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > largest:
                raise ServerReason.LARGE_REQUEST(most=largest)
    except ClientDisconnect:
        raise ServerReason.REQUEST_CUT_SHORT() from None
    decoder: Decoder[Body] = _decoder(kind)
    return parse(data, decoder)


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None


@cache
def _decoder(kind: type[Body]) -> Decoder[Body]:
    return Decoder(kind)


def json_response(content: Struct | bytes, status: int) -> Response:
    return Response(content if isinstance(content, bytes) else encode(content), status, _HEADERS, "application/json")


def file_response(name: str, media_type: str, content: bytes) -> Response:
    return Response(content, 200, {**_HEADERS, "Content-Disposition": f'attachment; filename="{name}"'}, media_type)
