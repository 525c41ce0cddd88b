import click
import pytest
import segno

from wordroom.cli.welcome import qr_lines, welcome
from wordroom.server.settings import Settings

INVITE = "http://192.168.1.5:8000/"


def said(invite_url, **settings):
    return click.unstyle(welcome(Settings("rooms.db", **settings), "http://localhost:8000/", invite_url, "utf-8"))


def test_with_lan_it_gives_the_address_for_phones_and_its_qr_code():
    text = said(INVITE, lan=True)
    assert f"Phones on the same network go to {INVITE}" in text
    assert all(click.unstyle(line) in text for line in qr_lines(INVITE, "utf-8"))


@pytest.mark.parametrize(
    ("invite_url", "settings", "advice"),
    [
        (None, {}, "start it again with --lan"),
        (None, {"lan": True}, "No LAN address was found"),
        (None, {"host": "0.0.0.0"}, "use --lan or --public-url"),
        ("https://example.com/", {"public_url": "https://example.com/"}, "Players go to https://example.com/"),
    ],
)
def test_otherwise_it_says_how_others_get_in_with_no_qr_code(invite_url, settings, advice):
    text = said(invite_url, **settings)
    assert advice in text
    assert text.isascii()


def dark_modules(lines):
    """Reads a drawing back, as rows of ones and noughts."""
    rows = []
    for line in map(click.unstyle, lines):
        if line.isascii():
            rows.append([int(each == "#") for each in line[::2]])
        else:
            rows += [[int(each not in lit) for each in line] for lit in ("█▀", "█▄")]
    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_qr_code_is_whole_in_what_the_terminal_can_encode(encoding):
    lines = [line.encode(encoding).decode(encoding) for line in qr_lines(INVITE, encoding)]
    expected = [list(row) for row in segno.make_qr(INVITE).matrix_iter(border=2)]
    assert dark_modules(lines)[: len(expected)] == expected
