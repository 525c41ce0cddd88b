"""`wordroom serve`, from good flags to a clean exit."""

import logging
import signal
import socket
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import click
from uvicorn.server import HANDLED_SIGNALS

from wordroom import __version__
from wordroom.cli.collector import Collector
from wordroom.cli.running import run_to_end
from wordroom.cli.welcome import counted, welcome
from wordroom.cli.windows import colours_work
from wordroom.cli.word_files import WordFiles, house_words, read_word_files
from wordroom.clock import Clock
from wordroom.languages import WordFileError
from wordroom.server.listening import CannotListen, invite_url, listen, local_url
from wordroom.server.node import Node, open_node
from wordroom.server.running import WebServer
from wordroom.server.settings import Settings
from wordroom.store import describe

log = logging.getLogger("wordroom.cli")

_QUIET_SOCKETS_AND_ROOMS = 200
_OPEN_FILES_TO_TRY = (1 << 20, 10_240)  # macOS claims to have no limit, and may refuse more than the second


def serve_until_stopped(settings: Settings, allow: Iterable[Path], deny: Iterable[Path]) -> None:
    _allow_many_sockets()
    try:
        allowed, denied = read_word_files(allow), read_word_files(deny)
        listener = listen(settings)
    except (WordFileError, CannotListen) as fault:
        raise click.ClickException(str(fault)) from None
    with listener:
        run_to_end(_serve(settings, listener, allowed, denied))
    log.info("Stopped")


async def _serve(settings: Settings, listener: socket.socket, allowed: WordFiles, denied: WordFiles) -> None:
    settings = replace(settings, house_words=house_words(allowed, denied))
    async with open_node(settings, invite_url(settings, listener), Clock()) as node:
        web = WebServer(node, listener)
        for stop in HANDLED_SIGNALS:
            signal.signal(stop, web.handle_exit)
        # Nothing is said before this point, so that a failure to start is the only line.
        log.info("Wordroom %s keeps its games in %s", __version__, describe(settings.database))
        _report("Allowing", allowed)
        _report("Denying", denied)
        if not settings.rate_limits:
            log.warning("Rate limits are off")
        text = welcome(settings, local_url(listener), node.invite_url, getattr(sys.stdout, "encoding", "ascii"))
        click.echo(text if colours_work() else click.unstyle(text))
        with closing(Collector(node.services.clock, lambda: _is_quiet(node))):
            await web.serve_until_stopped()


def _report(verb: str, files: WordFiles) -> None:
    for path, (_, file) in files.items():
        for warning in file.warnings:
            log.warning("%s, %s", path, warning)
        level = logging.INFO if file.words else logging.WARNING
        log.log(level, "%s %s from %s", verb, counted(len(file.words), "word"), path)


def _is_quiet(node: Node) -> bool:
    return node.limits.open_sockets.total + len(node.registry) <= _QUIET_SOCKETS_AND_ROOMS


def _allow_many_sockets() -> None:
    """The usual soft limit, 256 or 1,024 open files, is fewer than one address may hold."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for most in _OPEN_FILES_TO_TRY:
        wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return
