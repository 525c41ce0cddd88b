"""What dealing a case costs, how many clues it has, and how many questions the expert needs."""

from random import Random
from statistics import fmean, median
from time import process_time

from wordroom.games.case.ai.dealer import deal
from wordroom.games.case.options import CaseOptions
from wordroom.languages import load_language

CASES = 200


def rows(games: int | None = None) -> list[tuple[str, str, str]]:
    language, found = load_language(), []
    deal({"s1": None}, CaseOptions(), language, Random(0))  # a worker sorts its words only once
    for options in (CaseOptions(), CaseOptions(1), CaseOptions(2), CaseOptions(3)):
        sizes, seconds = [], []
        for seed in range(games or CASES):
            started = process_time()
            case = deal({"s1": None}, options, language, Random(f"case {options.level} {seed}"))
            seconds.append(process_time() - started)
            sizes.append(len(case.clues if options.level else case.expert))
        name = f"Training level {options.level}" if options.level else "The Case"
        counted, goal = ("clues", "at most 14") if options.level else ("the expert's questions", "")
        times = f"{1000 * median(seconds):.0f} / {1000 * max(seconds):.0f} ms"
        found += [
            (f"{name}: {counted}, fewest / mean / most", goal, f"{min(sizes)} / {fmean(sizes):.1f} / {max(sizes)}"),
            (f"{name}: time to deal, median / most", "under 1 s", times),
        ]
    return found
