"""Run one measurement and print its figures."""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.load import history, machine, rooms
from benchmarks.load.crowd import Figures
from tests.postgres import Postgres, PostgresMissing

_LONGEST_SET_UP_SECONDS = 900
_OTHER_FILES = 200
_LEAST = 5


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    commands = parser.add_subparsers(dest="command", required=True)
    small = commands.add_parser("rooms", help=rooms.measure_rooms.__doc__)
    small.add_argument("--rooms", type=int, default=2500)
    small.add_argument("--bot-rooms", type=int, default=0)
    races = commands.add_parser("races", help=rooms.measure_races.__doc__)
    races.add_argument("--rooms", type=int, default=50)
    for crowd in (small, races):
        crowd.add_argument("--arrival", type=int, default=30, metavar="SECONDS", help="over which the rooms arrive")
        crowd.add_argument("--seconds", type=int, default=20, help="of play once all have arrived")
        crowd.add_argument(
            "--postgres", type=int, default=0, metavar="NODES", help="use PostgreSQL and this many nodes"
        )
    past = commands.add_parser("history", help=history.__doc__)
    past.add_argument("--games-in-a-room", type=int, default=100)
    past.add_argument("--games-in-all", type=int, default=100_000)
    arguments = parser.parse_args()
    if arguments.command != "history" and min(arguments.rooms, arguments.arrival, arguments.seconds) < _LEAST:
        parser.error(f"--rooms, --arrival and --seconds must each be at least {_LEAST}")
    return arguments


async def _run(arguments: argparse.Namespace, folder: Path, stack: ExitStack) -> Figures:
    if arguments.command == "history":
        async with asyncio.timeout(_LONGEST_SET_UP_SECONDS):
            return await history.measure(folder, arguments.games_in_a_room, arguments.games_in_all)
    database = stack.enter_context(Postgres()).new_database() if arguments.postgres else str(folder / "load.db")
    async with (
        asyncio.timeout(_LONGEST_SET_UP_SECONDS + arguments.arrival + arguments.seconds),
        machine.serving(database, folder, arguments.postgres or 1) as nodes,
    ):
        if arguments.command == "races":
            return await rooms.measure_races(nodes, arguments.rooms, arguments.arrival, arguments.seconds)
        return await rooms.measure_rooms(
            nodes, arguments.rooms, arguments.bot_rooms, arguments.arrival, arguments.seconds
        )


def main() -> None:
    arguments = _arguments()
    if arguments.command == "rooms":
        machine.allow_open_files(arguments.rooms * rooms.SEATS + arguments.bot_rooms + _OTHER_FILES)
    elif arguments.command == "races":
        machine.allow_open_files(arguments.rooms * rooms.RACERS + _OTHER_FILES)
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
