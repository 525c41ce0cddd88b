"""The checkout's own virtual environment, made and kept up to date with nothing but Python.

This file runs before anything is installed, so it imports only the standard library.
"""

from __future__ import annotations

import hashlib
import os
import runpy
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"

_INSTALL_READS = ("pyproject.toml", "constraints.txt", "hatch_build.py", "scripts/client", "web")


def install(extra: str) -> None:
    """Install Wordroom with this extra, and build its web client, unless nothing has changed since the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Wordroom needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    stamp, wanted = VENV / f"installed-{extra}", _fingerprint()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    _require_deno()
    print(f"Setting Wordroom up in {VENV}. The first time takes a minute or two.", flush=True)
    if not list(PROGRAMS.glob("pip*")):
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit(f"Python could not make {VENV}. On Debian or Ubuntu, install python3-venv and try again.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--constraint", "constraints.txt", "--editable", f".[{extra}]"], cwd=ROOT).returncode:
        sys.exit("The install failed; pip's reason is above. Setting up needs the internet, though playing does not.")
    for stale in VENV.glob("installed-*"):
        if stale.read_text() != wanted:
            stale.unlink()
    stamp.write_text(wanted)


def hand_over(command: list[str]) -> None:
    """Let the command take this process's place."""
    if sys.platform == "win32":  # where exec would return to the prompt while the command still runs
        signal.signal(signal.SIGINT, lambda *_: None)  # the command hears Ctrl-C too, and is left to stop by itself
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _require_deno() -> None:
    """Say in one line what pip would bury in a traceback."""
    client = runpy.run_path(str(ROOT / "scripts/client/deno.py"))
    try:
        client["requirements"]()
    except client["DenoError"] as lack:
        sys.exit(str(lack))


def _fingerprint() -> str:
    digest = hashlib.sha256(str(ROOT).encode())
    for name in _INSTALL_READS:
        for path in sorted([ROOT / name, *(ROOT / name).rglob("*")]):
            if path.is_file() and not {"node_modules", "__pycache__"} & set(path.relative_to(ROOT).parts):
                digest.update(path.read_bytes())
    return digest.hexdigest()
