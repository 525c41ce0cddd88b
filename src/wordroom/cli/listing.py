"""Printing lists. Players chose some of the text, so none of it reaches the terminal raw."""

import json
import sys
import time
from collections.abc import Iterable, Sequence

import click
from msgspec import to_builtins

from wordroom.cli.logs import one_line

_MOST_NAMED = 6


def say(text: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    click.echo(one_line(text).encode(encoding, "backslashreplace").decode(encoding))


def print_json(rows: object) -> None:
    click.echo(json.dumps(to_builtins(rows), indent=2))


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]], if_none: str) -> None:
    lines = [heads, *([one_line(cell) for cell in row] for row in rows)]
    if len(lines) == 1:
        say(if_none)
        return
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        say("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def when(milliseconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(milliseconds // 1000))


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
