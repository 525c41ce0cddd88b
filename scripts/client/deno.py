"""Running Deno, which the `deno` package on PyPI installs."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "web"
PACKAGES = WEB / "node_modules"
REQUIREMENT = "deno==2.9.8"

_OLDEST_GLIBC = (2, 27)


class DenoError(Exception):
    pass


def requirements() -> list[str]:
    """What pip has to install for Deno to run here. Where PyPI has none, the system's own will do."""
    lack = why_no_wheel(sysconfig.get_platform(), sys.maxsize.bit_length() + 1, platform.libc_ver())
    if lack is None:
        return [REQUIREMENT]
    if shutil.which("deno"):
        return []
    raise DenoError(
        f"Wordroom's web client is built by Deno, and PyPI has no Deno for {lack}. Wordroom itself can run here: "
        "on another computer, run `pip wheel --no-deps .` in its folder, then copy the wheel over and `pip install` it."
    )


def why_no_wheel(system: str, bits: int, libc: tuple[str, str]) -> str | None:
    if bits != 64:
        return f"a {bits}-bit Python"
    if system in ("linux-x86_64", "linux-aarch64"):
        if libc[0] != "glibc":
            return "a Linux without glibc, such as Alpine"
        return f"glibc {libc[1]}" if tuple(map(int, libc[1].split(".")[:2])) < _OLDEST_GLIBC else None
    return None if system == "win-amd64" or system.startswith("macosx") else system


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
