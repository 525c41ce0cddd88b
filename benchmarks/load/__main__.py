"""Run one measurement and print its figures."""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.load import history, machine, rooms
from tests.postgres import Postgres, PostgresMissing

_LONGEST_SET_UP_SECONDS = 900
_OTHER_FILES = 200


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    commands = parser.add_subparsers(dest="command", required=True)
    load = commands.add_parser("rooms", help=rooms.__doc__)
    load.add_argument("--rooms", type=int, default=2500)
    load.add_argument("--bot-rooms", type=int, default=0)
    load.add_argument("--seconds", type=int, default=30)
    load.add_argument("--postgres", type=int, default=0, metavar="NODES", help="use PostgreSQL and this many nodes")
    past = commands.add_parser("history", help=history.__doc__)
    past.add_argument("--games-in-a-room", type=int, default=100)
    past.add_argument("--games-in-all", type=int, default=100_000)
    arguments = parser.parse_args()
    if arguments.command == "rooms" and (arguments.rooms < 2 or arguments.seconds < rooms.SECONDS_BETWEEN_MOVES):
        parser.error(f"a run needs at least 2 rooms and {rooms.SECONDS_BETWEEN_MOVES} seconds")
    return arguments


async def _run(arguments: argparse.Namespace, folder: Path, stack: ExitStack) -> dict[str, dict[str, float]]:
    if arguments.command == "history":
        async with asyncio.timeout(_LONGEST_SET_UP_SECONDS):
            return await history.measure(folder, arguments.games_in_a_room, arguments.games_in_all)
    database = stack.enter_context(Postgres()).new_database() if arguments.postgres else str(folder / "load.db")
    async with (
        asyncio.timeout(_LONGEST_SET_UP_SECONDS + arguments.seconds),
        machine.serving(database, folder, arguments.postgres or 1) as nodes,
    ):
        figures = await rooms.measure(nodes, arguments.rooms, arguments.bot_rooms, arguments.seconds)
    return {f"{arguments.rooms} rooms": figures}


def main() -> None:
    arguments = _arguments()
    if arguments.command == "rooms":
        machine.allow_open_files(arguments.rooms * rooms.SEATS + arguments.bot_rooms + _OTHER_FILES)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wordroom-load-")))
        try:
            results = uvloop.run(_run(arguments, folder, stack))
        except PostgresMissing as missing:
            raise SystemExit(str(missing)) from None
    for title, figures in results.items():
        print(f"{title}: " + ", ".join(f"{name} {value:,.1f}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
