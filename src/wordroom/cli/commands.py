"""The commands and their flags. Each imports what it needs once its flags are known to be good."""

import re
from pathlib import Path
from typing import Any

import click

from wordroom import __version__
from wordroom.cli import flags
from wordroom.cli.logs import LEVELS, one_line, start_logging
from wordroom.cli.options import database_flag, flag, word_file_flag
from wordroom.cli.upkeep import UPKEEP_COMMANDS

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


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, message="%(prog)s %(version)s")
def wordroom() -> None:
    """Two five-letter word games for friends, played from their own phones.

    To play at home, run `wordroom serve --lan` and scan the QR code.
    """


@wordroom.command()
@flag("--lan", is_flag=True, help="Let in phones on your network, whatever --host says, and print a QR code.")
@flag("--host", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="The address to listen on.")
@flag("--port", type=flags.PORT, default="8000", show_default=True, help="The port to listen on; 0 for any free one.")
@flag("--public-url", type=flags.URL, help="The address that players use, if a proxy or a tunnel is in front.")
@flag(
    "--trusted-proxy",
    "trusted_proxies",
    type=flags.ADDRESSES,
    multiple=True,
    help="An address or network whose X-Forwarded-For and X-Forwarded-Proto are believed. Repeatable.",
)
@flag(
    "--push-origin",
    "push_origins",
    type=flags.ORIGIN,
    multiple=True,
    help="A push service that notifications may be posted to, besides the browsers' own. Repeatable.",
)
@database_flag
@flag(
    "--keep-for",
    type=flags.LONG_AGE,
    help="Delete rooms, games and people once they have been unused for this long, such as 30d. By default, never.",
)
@flag("--family", is_flag=True, help="Make every room a family room, which no owner can undo.")
@flag("--room-code", type=flags.CODE, help="A code that is needed to create a room. Joining one needs none.")
@flag(
    "--frame-origin",
    "frame_origins",
    type=flags.ORIGIN,
    multiple=True,
    help="A site that may show the pages in a frame, such as https://school.example. Repeatable.",
)
@flag("--contact", type=flags.TEXT, help="How to reach you, for the privacy page: an e-mail address, a link or words.")
@word_file_flag("--allow-words", "Words to add to the dictionary.")
@word_file_flag("--deny-words", "Words to take out of the dictionary.")
@flag("--bot-delay", type=flags.SECONDS, help="A bot's pause before each move; 0 for none. By default, a human pace.")
@flag("--no-rate-limits", is_flag=True, help="For benchmarks and tests. Limits of size still hold.")
@flag("--metrics", is_flag=True, help="Serve Prometheus metrics at /metrics.")
@flag(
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


for command in UPKEEP_COMMANDS:
    wordroom.add_command(command)
