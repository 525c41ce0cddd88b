"""Flags and their environment variables, and the one line that a mistake gets."""

import re
import socket
from pathlib import Path

import pytest

from wordroom import __version__
from wordroom.cli import commands, flags
from wordroom.server.api import ROUTES
from wordroom.server.pages import SCREENS
from wordroom.server.settings import Settings

ROOT = Path(__file__).parents[2]


@pytest.fixture
def understood(wordroom, monkeypatch):
    """What `serve` would be started with."""

    def read(*arguments):
        calls = []
        monkeypatch.setattr("wordroom.cli.serving.serve_until_stopped", lambda *given: calls.append(given))
        assert wordroom("serve", *arguments) == (0, "", "")
        return calls[0]

    return read


def test_by_default_only_this_computer_is_served_from_the_data_folder(understood, tmp_path):
    settings, allow, deny = understood()
    assert (settings, allow, deny) == (Settings(settings.database, "127.0.0.1", 8000), (), ())
    assert Path(settings.database).is_relative_to(tmp_path / "home")


EVERY_FLAG = {
    "--host": "::1",
    "--port": "9000",
    "--lan": None,
    "--public-url": "https://example.com/games",
    "--database": "our games.db",
    "--bot-delay": "0.5",
    "--no-rate-limits": None,
    "--trusted-proxy": "127.0.0.1, 10.1.2.3/8",
    "--allow-words": "our words.txt",
    "--deny-words": "banned.csv",
    "--metrics": None,
    "--push-origin": "https://push.example",
    "--log-level": "DEBUG",
    "--keep-for": "2d",
    "--family": None,
    "--room-code": "blue-heron",
    "--frame-origin": "https://School.example/",
    "--contact": "Room 12, or it@school.example",
}
EVERY_SETTING = (
    Settings(
        database="our games.db",
        host="::1",
        port=9000,
        lan=True,
        public_url="https://example.com/games/",
        bot_delay=0.5,
        rate_limits=False,
        trusted_proxies=("127.0.0.1/32", "10.0.0.0/8"),
        metrics=True,
        push_origins=("https://push.example",),
        keep_for=2 * 86_400_000,
        family=True,
        room_code="blue-heron",
        frame_origins=("https://school.example",),
        contact="Room 12, or it@school.example",
    ),
    (Path("our words.txt"),),
    (Path("banned.csv"),),
)


def test_every_flag_is_understood(understood):
    assert EVERY_FLAG.keys() == {flag.opts[0] for flag in commands.serve.params}
    assert understood(*(word for pair in EVERY_FLAG.items() for word in pair if word)) == EVERY_SETTING


def test_every_flag_is_an_environment_variable_too_and_the_flag_wins(understood, monkeypatch):
    for flag, value in EVERY_FLAG.items():
        monkeypatch.setenv("WORDROOM" + flag[1:].replace("-", "_").upper(), value or "1")
    assert understood() == EVERY_SETTING
    assert understood("--port", "9001")[0].port == 9001


def test_an_empty_or_false_variable_is_as_good_as_none(understood, monkeypatch):
    usual = understood()
    for name, value in {"PUBLIC_URL": "", "TRUSTED_PROXY": "", "LAN": "false", "NO_RATE_LIMITS": "0"}.items():
        monkeypatch.setenv(f"WORDROOM_{name}", value)
    assert understood() == usual


def test_a_repeated_flag_adds_to_the_first(understood):
    settings, allow, _ = understood(
        "--trusted-proxy=::1", "--trusted-proxy=10.0.0.1", "--allow-words=a", "--allow-words=b"
    )
    assert (settings.trusted_proxies, allow) == (("::1/128", "10.0.0.1/32"), (Path("a"), Path("b")))


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("HTTPS://Example.COM", "https://example.com/"),
        ("http://[::1]:8000/Games//", "http://[::1]:8000/Games/"),
        ("https://bücher.example/jeu-à-5", "https://xn--bcher-kva.example/jeu-%C3%A0-5/"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_would(understood, typed, spelt):
    assert understood("--public-url", typed)[0].public_url == spelt


def the_one_line(result):
    status, output, errors = result
    assert status != 0
    assert output == ""
    (line,) = errors.splitlines()
    return line


BAD_VALUES = {
    "--port": ["", "http", "-1", "65536", "80\n80"],
    "--bot-delay": ["-1", "nan", "inf", "1e999", "soon", "99999"],
    "--trusted-proxy": ["*", "nginx", "10.0.0.0/33"],
    "--log-level": ["loud"],
    "--public-url": [
        "example.com",
        "ftp://example.com",
        "https://",
        "https://example.com:port",
        "https://example.com:99999",
        "https://exa mple.com",
        "https://example.com/?room=1",
        "https://example.com/a/../b",
        "https://[::1",
        "https://example.com/api/",
    ],
}


@pytest.mark.parametrize(("flag", "value"), [(flag, value) for flag, values in BAD_VALUES.items() for value in values])
def test_a_bad_value_gets_one_line_that_names_it_and_its_flag(wordroom, flag, value):
    line = the_one_line(wordroom("serve", f"{flag}={value}"))
    assert flag in line
    assert f"{value!r} is not " in line


def test_a_bad_variable_is_named(wordroom, monkeypatch):
    monkeypatch.setenv("WORDROOM_PORT", "eighty")
    assert "WORDROOM_PORT" in the_one_line(wordroom("serve"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["serve", "--prot", "1"], "--port"),
        (["serve", "--port"], "requires an argument"),
        (["srve"], "No such command"),
        (["backup"], "DESTINATION"),
        (["prune"], "--older-than"),
        (["serve", "--keep-for", "12h"], "a day or more"),
        (["serve", "--room-code", "- - - - - -"], "at least 6 letters or digits"),
        (["serve", "--frame-origin", "https://a.example; script-src *"], "a scheme and a host"),
        (["ban", "10.0.0.0/8"], "one IP address"),
        (["rooms"], "There is no Wordroom database"),
        (["serve", "--port=0", "--allow-words", "missing.txt"], "cannot read missing.txt"),
        (["serve", "--port=0", "--deny-words", "."], "cannot read ."),
        (["serve", "--port=0", "--host", "a..b"], "no host of that name"),
        (["serve", "--port=0", "--database", "."], "is a folder"),
        (["serve", "--port=0", "--database", "notes.txt"], "not a Wordroom database"),
        (["serve", "--port=0", "--database", "notes.txt/rooms.db"], "Cannot open the database notes.txt/rooms.db"),
    ],
)
def test_any_other_mistake_gets_one_line_that_names_its_cause(wordroom, arguments, said):
    Path("notes.txt").write_text("milk")
    assert said in the_one_line(wordroom(*arguments))


def test_a_port_in_use_gets_one_line_and_leaves_no_database_behind(wordroom):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = the_one_line(wordroom("serve", "--port", taken.getsockname()[1], "--database", "rooms.db"))
    assert "the port is in use" in line
    assert not Path("rooms.db").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "serve --port=0 --database=postgresql://ana:hunter2@127.0.0.1:{port}/rooms",
        "serve --port=0 --database=postgre://ana:hunter2@127.0.0.1:{port}/rooms",
        "serve postgresql://ana:hunter2@127.0.0.1:{port}/rooms",
        "serve --public-url=https://ana:hunter2@example.com/",
        "backup postgresql://127.0.0.1:{port}/rooms?password=hunter2",
        "prune --older-than=1d --database=postgresql://ana:hunter2@127.0.0.1:{port}/rooms",
    ],
)
def test_no_complaint_repeats_a_password(wordroom, arguments):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "hunter2" not in the_one_line(wordroom(*arguments.format(port=closed.getsockname()[1]).split()))


def test_version_and_help_are_given(wordroom):
    assert wordroom("--version") == (0, f"wordroom {__version__}\n", "")
    assert wordroom() == wordroom("--help")
    assert all(command in wordroom()[1] for command in ("serve", "backup", "prune"))


def test_the_sub_paths_that_are_refused_are_the_servers_own():
    paths = [*SCREENS, *(path for _, path, _, _ in ROUTES), "/assets", "/metrics"]
    newer = {"daily", "me", "privacy"}  # a server that already runs under one of these has to go on starting
    assert {path.split("/")[1] for path in paths} - {"", *newer} == flags.OWN_PATHS


def test_the_hosting_page_names_every_command_and_flag_and_gives_the_tested_proxy_settings():
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    for name, command in commands.wordroom.commands.items():
        assert f"wordroom {name}" in page
        assert {flag for each in command.params for flag in each.opts if "-" in flag} <= {
            *re.findall(r"--[a-z-]+", page)
        }
    assert (ROOT / "deploy/nginx.conf").read_text() in page
