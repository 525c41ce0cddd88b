"""Print the bots' strength as a Markdown table."""

import argparse
from importlib import import_module

from benchmarks.strength.party import guesser_rows
from wordroom.games.registry import GAMES
from wordroom.languages import language_codes, load_language


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES, help="measure only this game")
    parser.add_argument("--games", type=int, metavar="N", help="play N games for each figure, not the full run")
    parser.add_argument("--language", choices=language_codes(), help="measure only Word Party's guessers, in this one")
    arguments = parser.parse_args()
    if arguments.language and arguments.game != "party":
        parser.error("--language is for the game `party` alone")
    if arguments.games is not None and arguments.games < 2:
        parser.error("--games must be at least 2, for an error bar")

    print("| what | goal | measured |\n| --- | --- | --- |", flush=True)
    for name in [arguments.game] if arguments.game else GAMES:
        if arguments.language:
            rows = guesser_rows(load_language(arguments.language), arguments.games)
        else:
            rows = import_module(f"{__package__}.{name}").rows(arguments.games)
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
