"""The kinds of flag that commands share. Each is also an environment variable."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def flag(name: str, *names: str, **details: Any) -> Callable[[Command], Command]:
    variable = "WORDROOM_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, *names, envvar=variable, show_envvar=True, **details)


def word_file_flag(name: str, purpose: str) -> Callable[[Command], Command]:
    path = click.Path(readable=False, path_type=Path)  # reading it gives the better message
    return flag(
        name, type=path, multiple=True, metavar="FILE", help=f"{purpose} English, unless given as es=FILE. Repeatable."
    )


def _usual_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("wordroom", appauthor=False) / "wordroom.db")


database_flag = flag(
    "--database",
    metavar="TARGET",
    default=_usual_database,
    help="A SQLite file, or a postgresql:// URL. By default, wordroom.db in your data folder.",
)
