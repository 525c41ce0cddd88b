"""Building the web client into the folder that the server serves.

The folder holds `index.html`, the same page in each other language as `index.es.html`, and `assets/`,
where every name carries a hash of the file's content.
The service worker is beside the page, as `sw.js` and `sw.es.js`.
"""

import gzip
import hashlib
import json
import os
import re
import shutil
from html import escape
from pathlib import Path
from typing import TypedDict

import brotli  # type: ignore[import-untyped]

from scripts.client.deno import PACKAGES, WEB, deno
from scripts.client.fonts import FONTS, files, font_face

_LIBRARIES = (
    "preact",
    "@preact/signals",
    "partysocket",
    "intl-messageformat",
    "@formatjs/icu-messageformat-parser",
    "core-js",
    "css-has-pseudo",
    "dialog-polyfill",
)
_COMPRESSED = (".js", ".css", ".svg", ".txt", ".webmanifest")
_ASSET_NAME = re.compile(r"\[\[([\w.-]+)\]\]")


class _Part(TypedDict):
    """A folder that the client fetches on demand."""

    folder: str
    scripts: list[str]


class _Client(TypedDict):
    """The scripts of one language."""

    language: str
    words: dict[str, str]  # for the page and the manifest
    worker: str
    files: dict[str, str]
    chunks: dict[str, str]  # these import one another, so esbuild has already hashed their names
    preloaded: list[str]
    parts: list[_Part]


class _Bundle(TypedDict):
    """What tools/bundle.ts prints."""

    files: dict[str, str]
    sheets: dict[str, str]  # by the part's folder
    clients: list[_Client]


class _Assets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._hashed: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> str:
        stem, suffix = Path(name).stem, Path(name).suffix
        hashed = self._hashed[name] = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        self.write(hashed, content)
        return hashed

    def name_of(self, name: str) -> str:
        return self._hashed[name]

    def write(self, hashed: str, content: bytes) -> None:
        if (self._folder / hashed).exists():  # languages share what has no words in it
            return
        (self._folder / hashed).write_bytes(content)
        if hashed.endswith(_COMPRESSED):
            (self._folder / f"{hashed}.gz").write_bytes(gzip.compress(content, mtime=0))
            (self._folder / f"{hashed}.br").write_bytes(brotli.compress(content))

    def fill_in(self, template: Path, **snippets: str) -> bytes:
        """The template, with each `[[name]]` replaced by that snippet, or by that asset's hashed name."""
        values = self._hashed | snippets
        return _ASSET_NAME.sub(lambda found: values[found[1]], template.read_text("utf-8")).encode()


def languages_on_trial() -> list[str]:
    """Those to build although they are not listed yet, as in `TRY_LANGUAGES=de`."""
    return os.environ.get("TRY_LANGUAGES", "").replace(",", " ").split()


def build_client(target: Path) -> None:
    """Replace whatever `target` holds with a fresh build."""
    deno("install", "--frozen")
    bundle: _Bundle = json.loads(deno("run", "--frozen", "--allow-all", "tools/bundle.ts", *languages_on_trial()))
    shutil.rmtree(target, ignore_errors=True)
    (target / "assets").mkdir(parents=True)
    assets = _Assets(target / "assets")
    faces = "".join(
        font_face(font, assets.add(name, woff2), characters)
        for font in FONTS
        for name, woff2, characters in files(font)
    )
    for name, text in bundle["files"].items():
        assets.add(name, (faces + text if name.endswith(".css") else text).encode())
    assets.add("licences.txt", _licences().encode())
    for picture in sorted((WEB / "static").iterdir()):
        assets.add(picture.name, picture.read_bytes())
    sheets = {folder: [assets.add("part.css", text.encode())] for folder, text in bundle["sheets"].items()}
    languages = " ".join(client["language"] for client in bundle["clients"])
    for client in bundle["clients"]:
        suffix = "" if client["language"] == "en" else f".{client['language']}"
        (target / f"index{suffix}.html").write_bytes(_add_client(assets, client, sheets, languages))
        worker = client["worker"].replace("[[icon-512.png]]", assets.name_of("icon-512.png"))
        (target / f"sw{suffix}.js").write_text(worker, "utf-8")


def _add_client(assets: _Assets, client: _Client, sheets: dict[str, list[str]], languages: str) -> bytes:
    """Write one language's scripts, and return its page."""
    for name, text in client["files"].items():
        assets.add(name, text.encode())
    for name, text in client["chunks"].items():
        assets.write(name, text.encode())
    in_json = {name: json.dumps(text)[1:-1] for name, text in client["words"].items()}
    assets.add("app.webmanifest", assets.fill_in(WEB / "app.webmanifest", **in_json))
    parts = {part["folder"]: part["scripts"] + sheets.get(part["folder"], []) for part in client["parts"]}
    return assets.fill_in(
        WEB / "index.html",
        parts=json.dumps(parts, separators=(",", ":")),
        preloads="".join(f'<link rel="modulepreload" href="assets/{name}">' for name in client["preloaded"]),
        languages=languages,
        **{name: escape(text) for name, text in client["words"].items()},
    )


def _licences() -> str:
    packages = [*_LIBRARIES, *(f"@fontsource/{font.package}" for font in FONTS)]
    texts = (next((PACKAGES / package).glob("LICENSE*")).read_text("utf-8").strip() for package in packages)
    return "\n\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in zip(packages, texts, strict=True))
