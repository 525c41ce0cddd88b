"""The commands and their flags. Each imports what it needs once its flags are known to be good."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from wordroom import __version__
from wordroom.cli import flags
from wordroom.cli.logs import LEVELS, one_line, start_logging
from wordroom.cli.welcome import counted

Command = TypeVar("Command", bound=Callable[..., Any])

_INTERRUPTED = 130
_PASSWORD_IN_URL = re.compile(r"(?<=://)\S*@|(?<=password=)\S+")


def run() -> int:
    """Run the command line, and return its exit status. Whatever the host got wrong takes one line to say."""
    try:
        wordroom.main(prog_name="wordroom", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as bare:
        click.echo(bare.format_message())
    except click.ClickException as fault:
        click.echo(f"wordroom: {one_line(_PASSWORD_IN_URL.sub('...', fault.format_message()))}", err=True)
        return fault.exit_code
    except click.Abort:
        return _INTERRUPTED
    return 0


def _flag(name: str, *names: str, **details: Any) -> Callable[[Command], Command]:
    variable = "WORDROOM_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, *names, envvar=variable, show_envvar=True, **details)


def _word_file_flag(name: str, purpose: str) -> Callable[[Command], Command]:
    path = click.Path(readable=False, path_type=Path)  # reading it gives the better message
    return _flag(
        name, type=path, multiple=True, metavar="FILE", help=f"{purpose} English, unless given as es=FILE. Repeatable."
    )


def _usual_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("wordroom", appauthor=False) / "wordroom.db")


_database_flag = _flag(
    "--database",
    metavar="TARGET",
    default=_usual_database,
    help="A SQLite file, or a postgresql:// URL. By default, wordroom.db in your data folder.",
)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, message="%(prog)s %(version)s")
def wordroom() -> None:
    """Two five-letter word games for friends, played from their own phones.

    To play at home, run `wordroom serve --lan` and scan the QR code.
    """


@wordroom.command()
@_flag("--lan", is_flag=True, help="Let in phones on your network, whatever --host says, and print a QR code.")
@_flag("--host", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="The address to listen on.")
@_flag("--port", type=flags.PORT, default="8000", show_default=True, help="The port to listen on; 0 for any free one.")
@_flag("--public-url", type=flags.URL, help="The address that players use, if a proxy or a tunnel is in front.")
@_flag(
    "--trusted-proxy",
    "trusted_proxies",
    type=flags.ADDRESSES,
    multiple=True,
    help="An address or network whose X-Forwarded-For and X-Forwarded-Proto are believed. Repeatable.",
)
@_flag(
    "--push-origin",
    "push_origins",
    type=flags.ORIGIN,
    multiple=True,
    help="A push service that notifications may be posted to, besides the browsers' own. Repeatable.",
)
@_database_flag
@_word_file_flag("--allow-words", "Words to add to the dictionary.")
@_word_file_flag("--deny-words", "Words to take out of the dictionary.")
@_flag("--bot-delay", type=flags.SECONDS, help="A bot's pause before each move; 0 for none. By default, a human pace.")
@_flag("--no-rate-limits", is_flag=True, help="For benchmarks and tests. Limits of size still hold.")
@_flag("--metrics", is_flag=True, help="Serve Prometheus metrics at /metrics.")
@_flag(
    "--log-level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default="info",
    show_default=True,
    help="How much to log. No level logs a secret.",
)
def serve(
    allow_words: tuple[Path, ...],
    deny_words: tuple[Path, ...],
    trusted_proxies: tuple[tuple[str, ...], ...],
    no_rate_limits: bool,
    log_level: str,
    **settings: Any,
) -> None:
    """Start the server.

    Ctrl-C or SIGTERM stops it. Every game goes on where it was when it starts again.
    """
    from wordroom.cli.serving import serve_until_stopped
    from wordroom.server.settings import Settings

    start_logging(log_level)
    settings["trusted_proxies"] = tuple(network for networks in trusted_proxies for network in networks)
    serve_until_stopped(Settings(rate_limits=not no_rate_limits, **settings), allow_words, deny_words)


@wordroom.command()
@click.argument("destination", type=flags.FILE)
@_database_flag
def backup(destination: Path, database: str) -> None:
    """Copy the database to a new SQLite file.

    The server may go on serving. To restore, serve the copy with --database.
    """
    from wordroom import store
    from wordroom.cli.running import run_to_end

    run_to_end(store.backup(database, destination))
    click.echo(one_line(f"Backed up {store.describe(database)} to {destination}."))


@wordroom.command()
@click.option("--older-than", type=flags.AGE, required=True, help="Such as 36h, 90d, 8w or 1y.")
@_database_flag
def prune(older_than: int, database: str) -> None:
    """Delete old rooms and finished games, for good.

    A room's age runs from its last use, and a game's from its end. With SQLite, stop the server first.
    """
    from wordroom import store
    from wordroom.cli.running import run_to_end

    pruned = run_to_end(store.prune(database, before=max(0, time.time_ns() // 1_000_000 - older_than)))
    click.echo(f"Deleted {counted(pruned.rooms, 'room')} and {counted(pruned.records, 'finished game')}.")
