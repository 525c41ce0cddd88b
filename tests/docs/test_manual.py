"""The manual names all that a host or a program can use, and its links and its example work."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from tests.games.registered import CLIENT_FRAMES, EVENTS
from wordroom.cli.commands import wordroom
from wordroom.games.registry import GAMES
from wordroom.protocol.frames import ServerFrame
from wordroom.protocol.record import GameRecord
from wordroom.protocol.views import OwnView, SharedView
from wordroom.refusal import Code
from wordroom.server.api import ROUTES

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "web/README.md", *sorted(ROOT.glob("docs/*.md"))]
PROTOCOL = (ROOT / "docs/protocol.md").read_text()
BOT = ROOT / "examples/bot.py"


def undocumented(names, text=PROTOCOL):
    return [name for name in names if not re.search(rf"`{re.escape(name)}[`? ]", text)]


def tag(kind):
    return kind.__struct_config__.tag


def test_every_command_and_flag_is_documented():
    hosting = (ROOT / "docs/hosting.md").read_text()
    for name, command in wordroom.commands.items():
        flags = [flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")]
        assert [each for each in (f"wordroom {name}", *flags) if not re.search(rf"{each}\b", hosting)] == []


@pytest.mark.parametrize("frame", [*CLIENT_FRAMES, *get_args(ServerFrame)], ids=tag)
def test_every_move_and_frame_has_a_row_with_its_fields(frame):
    rows = "\n".join(line for line in PROTOCOL.splitlines() if f"| `{tag(frame)}` |" in line)
    fields = set(frame.__struct_fields__) - {"id", "game_number", "round"}
    assert undocumented([tag(frame), *fields], rows) == []


def test_every_error_code_is_documented():
    assert undocumented(get_args(Code), PROTOCOL.partition("## Refusals")[2]) == []


def test_every_route_option_and_field_of_the_view_and_the_record_is_documented():
    routes = [f"{method} {path}" for method, path, *_ in ROUTES]
    options = [field for game in GAMES.values() for field in game.types.options.__struct_fields__]
    events = {tag(event) for event in EVENTS if not event.private}
    assert (
        undocumented(
            [
                *routes,
                *options,
                *events,
                *SharedView.__struct_fields__,
                *OwnView.__struct_fields__,
                *GameRecord.__struct_fields__,
            ]
        )
        == []
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_between_pages_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_example_bot_is_printed_whole_and_plays_a_game(server):
    assert BOT.read_text() in PROTOCOL
    table = server.table("party", 1, first_host="s1")
    owner = table.owner
    with subprocess.Popen([sys.executable, BOT, server.url, table.room], stdout=subprocess.PIPE, text=True) as bot:
        try:
            owner.until(lambda: len(owner.view["players"]) == 2)
            owner.do("start")
            owner.do("secret", word="bulky")
            owner.until(lambda: owner.play["phase"] == "round_over")
            owner.do("next_round")
            owner.until(lambda: owner.play["phase"] == "guessing")
            owner.do("guess", word="robot")
            assert bot.communicate(timeout=60)[0] == "My total: 3\n"
        finally:
            bot.kill()
