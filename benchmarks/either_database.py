"""The command line of a benchmark that measures a server in its own process, on a clock that stands still."""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON
from tests.postgres import Postgres


def run_on_either_database(name: str, description: str | None, measure: Callable[[Any, bool], None]) -> None:
    """`measure` gets the server, and whether it is on PostgreSQL."""
    parser = argparse.ArgumentParser(prog=f"python -m benchmarks.{name}", description=description)
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL server, and use that")
    postgres = parser.parse_args().postgres
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        database = stack.enter_context(Postgres()).new_database() if postgres else folder / "rooms.db"
        measure(stack.enter_context(Server(database, ManualClock(NOON))), postgres)
