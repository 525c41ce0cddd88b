"""Wordroom as a stranger gets it: installed by pip, away from the checkout, with no Node on the PATH."""

import os
import re
import shutil
import socket
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.harness import Reachable

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def stranger(tmp_path_factory):
    """Runs a program of a new virtual environment, from a folder outside the checkout."""
    home = tmp_path_factory.mktemp("stranger")
    venv.create(home / "venv", with_pip=True, symlinks=True)
    programs = home / "venv/bin"
    for needed in ("git", "uname"):
        (programs / needed).symlink_to(shutil.which(needed))
    environment = {**os.environ, "PATH": str(programs), "PYTHONPATH": ""}

    def start(program, *arguments):
        command = [programs / program, *arguments]
        return subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True)

    return start


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    # This builds the wheel from the sdist, and so tries both.
    subprocess.run([sys.executable, "-m", "build", "--outdir", dist, ROOT], check=True)
    return {"wheel": next(dist.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_a_server_with_its_client_its_words_and_its_bots(stranger, sources, source, tmp_path):
    for step in (["uninstall", "--yes", "wordroom"], ["install", "-c", ROOT / "constraints.txt", sources[source]]):
        with stranger("pip", "--quiet", *step) as pip:
            assert pip.wait() == 0
    with socket.create_server(("127.0.0.1", 0)) as free:
        server = Reachable(free.getsockname()[1])
    flags = ["--port", str(server.port), "--database", tmp_path / "rooms.db", "--bot-delay", "0"]
    with stranger("wordroom", "serve", *flags) as process:
        try:
            assert any(str(server.port) in line for line in process.stdout)
            scripts = set(re.findall(r"assets/[\w.-]+\.js", server.get("/").text))
            assert any("WordDe" in server.get(f"/{script}").raise_for_status().text for script in scripts)
            notices = server.get("/api/credits").json()["notices"]
            assert all(source in notices for source in ("SCOWL", "RLA-ES", "Dicollecte", "VERO"))
            with server.sockets:
                owner = server.table("party", 1, first_host="s1").owner
                owner.do("add_bot", level="expert")
                owner.do("start")
                owner.do("secret", word="house")
                owner.until(lambda: owner.play["sides"][1]["solved"])
        finally:
            process.terminate()
