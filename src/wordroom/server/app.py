"""The whole web app: the API, the socket and the pages, under one router."""

from urllib.parse import unquote, urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from wordroom.protocol.refusals import ServerReason
from wordroom.server.api import ROUTES
from wordroom.server.limits import address_of
from wordroom.server.node import Node
from wordroom.server.pages import Pages
from wordroom.server.responses import api_route, refused
from wordroom.server.socket import RoomSockets

_SOCKET = "/api/rooms/{room}/socket"


def create_app(node: Node, sockets: RoomSockets) -> ASGIApp:
    settings = node.settings
    pages = Pages(settings.client_folder, settings.public_url, settings.frame_origins)

    async def no_route(request: Request, fault: Exception) -> Response:
        assert isinstance(fault, HTTPException)
        if fault.status_code == 405:
            return refused(ServerReason.WRONG_METHOD(method=request.method), 405)
        if "text/html" in request.headers.get("accept", ""):
            return pages.page(request, 404)
        return refused(ServerReason.NO_SUCH_ROUTE())

    async def metrics(request: Request) -> Response:
        # Prometheus asks the node itself. Whatever comes through a proxy is the public.
        if "x-forwarded-for" in request.headers or (page := node.monitor.page(request)) is None:
            raise HTTPException(404)
        return page

    async def not_upgraded(request: Request) -> Response:
        node.monitor.upgrade_dropped(address_of(request))
        return refused(ServerReason.NOT_UPGRADED())

    sub_path = urlsplit(settings.public_url or "").path.rstrip("/")
    app = Starlette(
        routes=[
            WebSocketRoute(_SOCKET, sockets),
            *(api_route(node, pages.release, *route) for route in ROUTES),
            *pages.routes,
            Route("/metrics", metrics),
            Route(_SOCKET, not_upgraded),
        ],
        middleware=[Middleware(_RefuseBarred, node), *([Middleware(_SubPath, sub_path)] if sub_path else [])],
        exception_handlers={HTTPException: no_route},
    )
    # A redirect would need the address that the browser used, which a proxy may hide.
    app.router.redirect_slashes = False
    return app


class _RefuseBarred:
    """Refuses every request from a barred address. Its socket is opened first, so that it can be told why."""

    def __init__(self, app: ASGIApp, node: Node) -> None:
        self._app = app
        self._node = node

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, barred = self._app, self._node.barred.addresses
        if barred and scope["type"] == "http" and (address := address_of(Request(scope))) in barred:
            refusal = ServerReason.BANNED()
            self._node.monitor.refused(refusal, address)
            app = refused(refusal)
        await app(scope, receive, send)


class _SubPath:
    """Serves the public address's sub-path too, for proxies that do not strip it."""

    def __init__(self, app: ASGIApp, sub_path: str) -> None:
        self._app = app
        self._sub_path = unquote(sub_path)
        self._add_slash = RedirectResponse(f"./{sub_path.rpartition('/')[2]}/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(f"{self._sub_path}/"):
            scope["root_path"] = self._sub_path
        lacks_slash = scope["type"] == "http" and scope["path"] == self._sub_path
        await (self._add_slash if lacks_slash else self._app)(scope, receive, send)
