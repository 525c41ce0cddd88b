"""Print the bots' strength as a Markdown table."""

import argparse
from importlib import import_module

from wordroom.games.registry import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="measure only this game")
    parser.add_argument("--games", type=int, metavar="N", help="play N games for each figure, not the full run")
    arguments = parser.parse_args()
    if arguments.games is not None and arguments.games < 2:
        parser.error("--games must be at least 2, for an error bar")

    print("| what | goal | measured |\n| --- | --- | --- |", flush=True)
    for name in [arguments.game] if arguments.game else GAMES:
        for row in import_module(f"{__package__}.{name}").rows(arguments.games):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
