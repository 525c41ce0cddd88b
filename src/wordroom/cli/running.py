"""Running a command's work on an event loop."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import click

from wordroom.store import StoreError
from wordroom.upkeep.orders import CannotDo

Result = TypeVar("Result")


def run_to_end(work: Coroutine[Any, Any, Result]) -> Result:
    try:
        with asyncio.Runner(loop_factory=_fastest_loop()) as runner:
            return runner.run(work)
    except (StoreError, CannotDo) as fault:
        raise click.ClickException(str(fault)) from None


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32":
        from wordroom.cli.windows import new_event_loop

        return new_event_loop
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop
