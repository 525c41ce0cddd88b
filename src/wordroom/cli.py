"""The `wordroom` command."""

import asyncio
import logging
from typing import Any

import click
from platformdirs import user_data_path

from wordroom.rooms.clock import Clock
from wordroom.server.listening import CannotListen, invite_url, listen, local_url
from wordroom.server.node import open_node
from wordroom.server.running import WebServer
from wordroom.server.settings import Settings
from wordroom.store import StoreError


@click.group()
def main() -> None:
    """Two five-letter word games for friends, played from their own phones."""


@main.command()
@click.option("--host", default="127.0.0.1")
@click.option("--port", default=8000)
@click.option("--database", default=lambda: str(user_data_path("wordroom") / "wordroom.db"))
@click.option("--bot-delay", type=float)
@click.option("--no-rate-limits", is_flag=True)
def serve(no_rate_limits: bool, **flags: Any) -> None:
    """Start the server."""
    import uvloop

    logging.basicConfig(level=logging.INFO)
    try:
        with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
            runner.run(_serve(Settings(rate_limits=not no_rate_limits, **flags)))
    except (CannotListen, StoreError) as fault:
        raise click.ClickException(str(fault)) from None


async def _serve(settings: Settings) -> None:
    with listen(settings) as listener:
        async with open_node(settings, invite_url(settings, listener), Clock()) as node:
            click.echo(f"Wordroom is at {local_url(listener)}")
            await WebServer(node, listener).serve_until_stopped()
