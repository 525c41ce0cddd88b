"""The web client's files: one page for every screen, and assets that are named by their content."""

import gzip
import hashlib
import re
from functools import cached_property
from html import escape
from pathlib import Path
from urllib.parse import quote

from starlette.convertors import StringConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordroom import __version__
from wordroom.protocol.refusals import ServerReason
from wordroom.server.page_language import in_each_language, keep_choice, language_of
from wordroom.server.previews import preview_of
from wordroom.server.responses import refused
from wordroom.server.security_headers import SAFE_HEADERS, page_headers

SCREENS = (
    "/",
    "/r/{room}",
    "/r/{room}/tv",
    "/g/{game_id}",
    "/rules/{game}",
    "/credits",
    "/me",
    "/privacy",
    "/daily/{game}",
    "/daily/{game}/{date}",
)

# Not from `mimetypes`, which on Windows reads whatever other programs left in the registry.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}
_FOR_EVER = {**SAFE_HEADERS, "Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_STRAY = "/.,;:!?)]"  # what a link picks up from the sentence round it; the client's router drops the same


class _Tail(StringConvertor):
    regex = f"[{re.escape(_STRAY)}]*"


register_url_convertor("tail", _Tail())


class Pages:
    def __init__(self, folder: Path, public_url: str | None, frame_origins: tuple[str, ...] = ()) -> None:
        self._folder = folder
        self._public_url = public_url
        self._frame_origins = frame_origins

    @property
    def routes(self) -> list[Route]:
        screens = (Route(path + "{tail:tail}", self._screen) for path in SCREENS)
        return [Route("/assets/{name}", self._asset), Route("/sw.js", self._service_worker), *screens]

    @cached_property
    def release(self) -> str:
        """It changes with the server's version and with any file of the client, since the pages name them all."""
        return hashlib.sha256(repr([__version__, sorted(self._templates.items())]).encode()).hexdigest()[:10]

    def page(self, request: Request, status: int) -> Response:
        if not self._templates:
            return refused(ServerReason.CLIENT_NOT_BUILT())
        # Relative, so that the page works under whatever sub-path a proxy gives it.
        depth = request.scope["raw_path"].count(b"/") - request.scope.get("root_path", "").count("/") - 1
        page = self._templates[language_of(request, self._templates)].replace("{{base}}", "../" * depth or "./")
        page = page.replace("{{release}}", self.release)
        origin = self._public_url or str(request.base_url)
        path = request.scope["path"].removeprefix(request.scope.get("root_path", "")).rstrip(_STRAY).lstrip("/")
        page = page.replace("{{origin}}", escape(origin)).replace("{{url}}", escape(origin + quote(path)))
        title, description = preview_of(path)
        page = page.replace("{{title}}", escape(title)).replace("{{description}}", escape(description))
        headers = {
            **page_headers(request.headers, self._public_url, self._frame_origins),
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding, Accept-Language, Cookie",
            **keep_choice(request, self._templates),
        }
        return _packed(request, page, status, headers, "text/html")

    @cached_property
    def _templates(self) -> dict[str, str]:
        return in_each_language(self._folder / "index.html")

    @cached_property
    def _assets(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self._folder.glob("assets/*")}

    @cached_property
    def _workers(self) -> dict[str, str]:
        return in_each_language(self._folder / "sw.js")

    async def _service_worker(self, request: Request) -> Response:
        if not self._workers:
            return refused(ServerReason.NO_SUCH_FILE())
        headers = {**SAFE_HEADERS, "Cache-Control": "no-cache", "Vary": "Accept-Encoding, Accept-Language, Cookie"}
        return _packed(request, self._workers[language_of(request, self._workers)], 200, headers, "text/javascript")

    async def _screen(self, request: Request) -> Response:
        return self.page(request, 200)

    async def _asset(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in self._assets:
            return refused(ServerReason.NO_SUCH_FILE())
        media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
        accepted = request.headers.get("accept-encoding", "")
        for encoding, packed in (("br", f"{name}.br"), ("gzip", f"{name}.gz")):
            if packed in self._assets and encoding in accepted:
                return Response(self._assets[packed], 200, {**_FOR_EVER, "Content-Encoding": encoding}, media_type)
        return Response(self._assets[name], 200, _FOR_EVER, media_type)


def _packed(request: Request, text: str, status: int, headers: dict[str, str], media_type: str) -> Response:
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzip.compress(text.encode()), status, {**headers, "Content-Encoding": "gzip"}, media_type)
    return Response(text, status, headers, media_type)
