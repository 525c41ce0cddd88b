"""Building the web client into the folder that the server serves.

The folder holds `index.html` and `assets/`, where every name carries a hash of the file's content.
"""

import gzip
import hashlib
import json
import re
import shutil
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
    "immutable-json-patch",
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
    styles: str


class _Bundle(TypedDict):
    """What tools/bundle.ts prints."""

    files: dict[str, str]
    chunks: dict[str, str]  # these import one another, so esbuild has already hashed their names
    preloaded: list[str]
    parts: list[_Part]


class _Assets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._hashed: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> str:
        stem, suffix = Path(name).stem, Path(name).suffix
        hashed = self._hashed[name] = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        self.write(hashed, content)
        return hashed

    def write(self, hashed: str, content: bytes) -> None:
        (self._folder / hashed).write_bytes(content)
        if hashed.endswith(_COMPRESSED):
            (self._folder / f"{hashed}.gz").write_bytes(gzip.compress(content, mtime=0))
            (self._folder / f"{hashed}.br").write_bytes(brotli.compress(content))

    def fill_in(self, template: Path, **snippets: str) -> bytes:
        """The template, with each `[[name]]` replaced by that snippet, or by that asset's hashed name."""
        values = self._hashed | snippets
        return _ASSET_NAME.sub(lambda found: values[found[1]], template.read_text("utf-8")).encode()


def build_client(target: Path) -> None:
    """Replace whatever `target` holds with a fresh build."""
    deno("install", "--frozen")
    bundle: _Bundle = json.loads(deno("run", "--frozen", "--allow-all", "tools/bundle.ts"))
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
    for name, text in bundle["chunks"].items():
        assets.write(name, text.encode())
    assets.add("licences.txt", _licences().encode())
    for picture in sorted((WEB / "static").iterdir()):
        assets.add(picture.name, picture.read_bytes())
    assets.add("app.webmanifest", assets.fill_in(WEB / "app.webmanifest"))
    parts = {part["folder"]: _add_part(assets, part) for part in bundle["parts"]}
    preloads = "".join(f'<link rel="modulepreload" href="assets/{name}">' for name in bundle["preloaded"])
    page = assets.fill_in(WEB / "index.html", parts=json.dumps(parts, separators=(",", ":")), preloads=preloads)
    (target / "index.html").write_bytes(page)


def _add_part(assets: _Assets, part: _Part) -> list[str]:
    """Write the part's style sheet, and return the names of all its files."""
    sheets = [assets.add("part.css", part["styles"].encode())] if part["styles"] else []
    return part["scripts"] + sheets


def _licences() -> str:
    packages = [*_LIBRARIES, *(f"@fontsource/{font.package}" for font in FONTS)]
    texts = (next((PACKAGES / package).glob("LICENSE*")).read_text("utf-8").strip() for package in packages)
    return "\n\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in zip(packages, texts, strict=True))
