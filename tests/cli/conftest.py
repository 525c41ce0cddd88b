import os
import sys

import pytest

from tests.cli.process import Process
from wordroom.cli import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the flags or the data folder of whoever runs it."""
    for name in list(os.environ):
        if name.startswith("WORDROOM_"):
            monkeypatch.delenv(name)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def wordroom(monkeypatch, capsys):
    """Runs a command that ends by itself, and gives its status, its output and its errors."""
    monkeypatch.setattr("wordroom.cli.commands.start_logging", lambda _level: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["wordroom", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def serve():
    """Starts `wordroom serve` as a process of its own."""
    started = []

    def start(*flags, **details):
        started.append(Process(*flags, **details))
        return started[-1].when_ready()

    yield start
    for process in started:
        process.close()
