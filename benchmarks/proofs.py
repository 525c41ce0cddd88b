"""How many of WordDe's exact facts have a proof, and what proofs and cases cost. Prints a Markdown table."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median, quantiles
from time import process_time

from tests.games.wordde.proofs.positions import exact_facts, random_position
from wordroom.games.wordde.proofs.prover import Prover

TABLES = (3, 4, 5)


def proof_rows(positions: int) -> Iterator[Sequence[str]]:
    for players in TABLES:
        hardest: Counter[int | None] = Counter()
        lengths, seconds = [], []
        for seed in range(positions):
            position, _ = random_position(players, Random(f"proofs {players} {seed}"))
            for row, letter in exact_facts(position):
                # Each proof starts from nothing, as it does when a player taps a cell.
                started = process_time()
                steps = Prover(position).prove(row, letter)
                seconds.append(process_time() - started)
                if steps is None:
                    hardest[None] += 1
                    continue
                hardest[max(3 if hasattr(step, "within") else max(len(step.clues), 1) for step in steps)] += 1
                lengths.append(len(steps))
        facts = hardest.total()
        shares = [sum(hardest[level] for level in range(1, most + 1)) / facts for most in (1, 2, 3)]
        yield (
            str(players),
            f"{facts:,}",
            *(f"{share:.2%}" for share in shares),
            f"{median(lengths):.0f} / {quantiles(lengths, n=20)[-1]:.0f}",
            _milliseconds(seconds),
        )


def _milliseconds(seconds: Sequence[float]) -> str:
    figures = median(seconds), quantiles(seconds, n=100, method="inclusive")[-1], max(seconds)
    return " / ".join(f"{1000 * figure:.1f}" for figure in figures)


def _print_table(heads: Sequence[str], rows: Iterator[Sequence[str]]) -> None:
    print(f"| {' | '.join(heads)} |\n|{' --- |' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.proofs", description=__doc__)
    parser.add_argument("--positions", type=int, default=1000, metavar="N", help="for each number of players")
    arguments = parser.parse_args()
    timing = "ms: median / 99th percentile / most"
    heads = "players", "exact facts", "by single clues", "with two", "with suppositions", "steps: median / 95th", timing
    _print_table(heads, proof_rows(arguments.positions))


if __name__ == "__main__":
    main()
