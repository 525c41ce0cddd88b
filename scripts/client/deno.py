"""Running Deno, which the `deno` package on PyPI installs."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "web"
PACKAGES = WEB / "node_modules"


class DenoError(Exception):
    pass


def deno(*arguments: str, stdin: str | None = None) -> str:
    """Run Deno in the client's folder, and return what it printed."""
    # It is beside Python in a virtual environment, and only on the PATH in an isolated build.
    program = shutil.which("deno", path=sysconfig.get_path("scripts")) or shutil.which("deno")
    if program is None:
        raise DenoError("The web client is built by the `deno` package from PyPI, which is not installed")
    done = subprocess.run(
        [program, *arguments],
        cwd=WEB,
        env={**os.environ, "NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise DenoError(f"`deno {arguments[0]}` failed:\n{done.stderr}")
    return done.stdout
