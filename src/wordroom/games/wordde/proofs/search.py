"""Finding all that can be proved, and the easiest way to each fact."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush

from wordroom.games.wordde.proofs.board import Board, Facts, each_bit
from wordroom.games.wordde.proofs.inferences import (
    SINGLE_CLUES,
    SUPPOSITIONS,
    TWO_CLUES,
    Contradiction,
    Inference,
    contradictions,
    harder_inferences,
    simple_inferences,
)

EVERYTHING: Facts = -1


class Search:
    """What has been proved so far. It takes up a harder kind of step only when the easier ones have run out."""

    def __init__(self, board: Board, hardest: int = SUPPOSITIONS) -> None:
        self.board = board
        self.facts = board.given
        self.level = SINGLE_CLUES
        self._hardest = hardest
        self._suppositions: list[Inference] = []
        self._follow_through()

    def go_further(self) -> bool:
        """Prove more, if any step allowed can."""
        if self.level == SINGLE_CLUES and self._hardest >= TWO_CLUES:
            self.level = TWO_CLUES
        elif self._hardest >= SUPPOSITIONS and (found := list(self._suppose_each())):
            self.level = SUPPOSITIONS
            self._suppositions += found
            self.facts |= all_given_by(found)
        else:
            return False
        self._follow_through()
        return True

    def exhaust(self) -> Facts:
        while self.go_further():
            pass
        return self.facts

    def inferences(self) -> list[Inference]:
        """Every way to every fact proved so far, and not only the way by which it was found."""
        found = list(simple_inferences(self.board, self.facts, EVERYTHING))
        if self.level >= TWO_CLUES:
            found += harder_inferences(self.board, self.facts, EVERYTHING)
        return [*filter(self._can_be_said, found), *self._suppositions]

    def _can_be_said(self, inference: Inference) -> bool:
        # That no hand holds a letter goes without saying, once each is known to lack it.
        return inference.rule == "place" or not inference.gives & self.board.unsayable

    def _follow_through(self) -> None:
        while True:
            found = list(filter(self._can_be_said, simple_inferences(self.board, self.facts, ~self.facts)))
            if not found and self.level >= TWO_CLUES:
                found = list(harder_inferences(self.board, self.facts, ~self.facts))
            if not found:
                return
            self.facts |= all_given_by(found)

    def _suppose_each(self) -> Iterator[Inference]:
        board = self.board
        harmless = board.opposite(board.unsayable)
        for supposed in each_bit(board.unsettled(self.facts)):
            if supposed & harmless:
                continue
            facts, trail, broken = _consequences(board, self.facts | supposed)
            if broken:
                tried = (self._supposition(supposed, trail, contradiction) for contradiction in broken)
                yield min(tried, key=lambda inference: inference.effort)
            else:
                harmless |= facts  # what follows from a harmless supposition leads no further than it did

    def _supposition(self, supposed: Facts, trail: Sequence[Inference], broken: Contradiction) -> Inference:
        start = self.facts | supposed
        within = _needed(trail, start, broken.needs)
        needs = broken.needs | all_needed_by(within)
        row, _, holds = self.board.cell(supposed)
        gives = self.board.opposite(supposed)
        return Inference("suppose", row.name, not holds, gives, needs & self.facts, broken.clues, within, broken)


def _consequences(board: Board, facts: Facts) -> tuple[Facts, list[Inference], list[Contradiction]]:
    """Reason on from these facts until something breaks or nothing more follows."""
    trail: list[Inference] = []
    while not (broken := list(contradictions(board, facts))):
        before = facts
        for finder in (simple_inferences, harder_inferences):
            for inference in finder(board, before, ~before):
                # One that goes against another of the same round shows up as a contradiction in the next.
                if inference.gives & ~facts and not board.opposite(inference.gives) & facts:
                    trail.append(inference)
                    facts |= inference.gives
            if facts != before:
                break
        else:
            break
    return facts, trail, broken


def _needed(trail: Sequence[Inference], start: Facts, goal: Facts) -> tuple[Inference, ...]:
    """Those of these inferences, in their order, that the goal rests on."""
    news = []
    for inference in trail:
        news.append(inference.gives & ~start)
        start |= inference.gives
    needed = []
    for inference, new in zip(reversed(trail), reversed(news), strict=True):
        if new & goal:
            needed.append(inference)
            goal |= inference.needs
    return tuple(reversed(needed))


class Routes:
    """The way to each fact from some start: first by the easiest kinds of step, and then with the least effort.

    This is Dijkstra's search, in which an inference can be taken once all that it needs has been reached.
    """

    def __init__(self, inferences: Sequence[Inference], start: Facts, goal: Facts = EVERYTHING) -> None:
        self._inferences = inferences
        self._start = start
        self._source: dict[Facts, int] = {}
        """For each fact, from the nearest to the furthest, the number of the inference that gives it."""
        levels = [inference.level for inference in inferences]
        efforts = [inference.effort for inference in inferences]
        ready: list[tuple[int, int, int]] = []
        routes: dict[int, set[int]] = {}
        waiting = dict(enumerate(inference.needs for inference in inferences))
        reached = start
        while goal & ~reached:
            for number in [number for number, needs in waiting.items() if needs & reached == needs]:
                needs = waiting.pop(number)
                if inferences[number].gives & ~reached:
                    route = {number}.union(*[routes[self._source[fact]] for fact in each_bit(needs & ~start)])
                    routes[number] = route
                    heappush(ready, (max([levels[at] for at in route]), sum([efforts[at] for at in route]), number))
            while ready and not inferences[ready[0][-1]].gives & ~reached:
                heappop(ready)
            if not ready:
                break
            number = heappop(ready)[-1]
            self._source |= dict.fromkeys(each_bit(inferences[number].gives & ~reached), number)
            reached |= inferences[number].gives

    def nearest(self, facts: Facts) -> Facts | None:
        return next((fact for fact in self._source if fact & facts), None)

    def to(self, fact: Facts) -> tuple[Inference, ...]:
        """The inferences that lead to a fact, each soon after those that it needs, and none to spare."""
        route: dict[int, None] = {}
        self._visit(self._source[fact], route)
        steps = [self._inferences[number] for number in route]
        for spare in sorted(steps, key=lambda inference: -inference.effort):
            rest = _in_order([step for step in steps if step is not spare], self._start)
            if all_given_by(rest) & fact:
                steps = rest
        return _needed(steps, self._start, fact)

    def _visit(self, number: int, route: dict[int, None]) -> None:
        if number in route:
            return
        sources = self._sources(number)
        # Steps about places come last and together, so that several letters can be told as one step.
        places = [source for source in sources if self._inferences[source].rule == "place"]
        behind_places = [earlier for place in places for earlier in self._sources(place)]
        for source in (*behind_places, *[source for source in sources if source not in places], *places):
            self._visit(source, route)
        route[number] = None

    def _sources(self, number: int) -> list[int]:
        return sorted({self._source[fact] for fact in each_bit(self._inferences[number].needs & ~self._start)})


def _in_order(steps: list[Inference], facts: Facts) -> list[Inference]:
    """As many of the steps as can be taken, each as early as it can."""
    taken = []
    while step := next((step for step in steps if not step.needs & ~facts), None):
        steps.remove(step)
        taken.append(step)
        facts |= step.gives
    return taken


def all_given_by(inferences: Iterable[Inference]) -> Facts:
    facts = 0
    for inference in inferences:
        facts |= inference.gives
    return facts


def all_needed_by(inferences: Iterable[Inference]) -> Facts:
    facts = 0
    for inference in inferences:
        facts |= inference.needs
    return facts
