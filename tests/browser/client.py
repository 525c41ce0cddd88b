"""The built client, kept between runs for as long as its sources stay the same."""

import hashlib
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from scripts.client.build import build_client, languages_on_trial
from scripts.client.deno import PACKAGES, WEB

_KEPT = PACKAGES / ".cache" / "client"
_IN_USE_SECONDS = 3600  # another run may still be serving an earlier build


def built_client():
    folder = _KEPT / _fingerprint()
    if not folder.exists():
        for stale in _KEPT.glob("built-*"):
            with suppress(FileNotFoundError):  # another pytest process is clearing up too
                if time.time() - stale.stat().st_mtime > _IN_USE_SECONDS:
                    shutil.rmtree(stale, ignore_errors=True)
        _KEPT.mkdir(parents=True, exist_ok=True)
        fresh = Path(mkdtemp(dir=_KEPT))
        try:
            build_client(fresh)
            with suppress(OSError):  # another pytest process got there first
                fresh.rename(folder)
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
    os.utime(folder)
    return folder


def _fingerprint():
    digest = hashlib.sha256(" ".join(languages_on_trial()).encode())
    tops = [*(top for top in WEB.iterdir() if top != PACKAGES), *(WEB.parent / "scripts/client").glob("*.py")]
    for path in sorted(path for top in tops for path in (top, *top.rglob("*")) if path.is_file()):
        digest.update(bytes(path) + path.read_bytes())
    return f"built-{digest.hexdigest()[:16]}"
