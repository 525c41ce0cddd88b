"""Choosing a training case's clues: take plenty, then take away each that the proof can do without."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from wordroom.games.case.ai.knowledge import deduce, first_position, is_sure
from wordroom.games.case.events import CaseClue, CaseDealt
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.inferences import SINGLE_CLUES, SUPPOSITIONS, TWO_CLUES
from wordroom.games.wordde.proofs.prover import Prover, proves_the_rogues
from wordroom.games.wordde.proofs.steps import OverlapStep, ProofStep, SupposeStep
from wordroom.languages import Language

PLENTY = 48
FRESH = 6
TRIES = 12
MOST_CLUES = {SINGLE_CLUES: 10, TWO_CLUES: 12, SUPPOSITIONS: 14}
_SIGN_OF = {TWO_CLUES: OverlapStep, SUPPOSITIONS: SupposeStep}

# Beyond these a case is long rather than hard, but after a few tries that is better than a wait.
FUSSY_TRIES = 6
MOST_SUPPOSITIONS = 3
MOST_STEPS_IN_A_SUPPOSITION = 6


class Puzzle:
    def __init__(self, dealt: CaseDealt, language: Language) -> None:
        self._dealt = dealt
        self._position = first_position(dealt, language)

    def choose_clues(self, source: Iterator[CaseClue], level: int) -> list[CaseClue] | None:
        """Clues that prove the rogues at just this level, with none to spare. None if this deal has none to hand."""
        clues = list(islice(source, PLENTY))
        if not self._proves(clues, SINGLE_CLUES):
            return None
        # The harder a kind of step, the slower it is to try, so most of the clues are taken away without it.
        clues = self._without_spares(clues, SINGLE_CLUES)
        for tries in range(TRIES):
            fewest = clues = self._without_spares(clues, min(level, TWO_CLUES))
            if level == SUPPOSITIONS:
                fewest = self._without_spares(clues, level)
            steps = self._steps(fewest)
            hard_enough = level == SINGLE_CLUES or any(isinstance(step, _SIGN_OF[level]) for step in steps)
            if hard_enough and len(fewest) <= MOST_CLUES[level] and (tries >= FUSSY_TRIES or _is_short(steps)):
                return fewest
            # The oldest are the first to be taken away, so fresh clues lead to another set.
            fresh = islice(source, FRESH) if hard_enough else islice(filter(self._is_subtle, source), FRESH + tries)
            clues = [*clues, *fresh]
        return None

    def _is_subtle(self, clue: CaseClue) -> bool:
        """Whether it settles nothing by itself."""
        return 0 < clue.count < len(set(clue.word).difference(self._dealt.hand, self._dealt.spares))

    def _without_spares(self, clues: list[CaseClue], level: int) -> list[CaseClue]:
        for clue in clues:
            if self._proves(rest := [other for other in clues if other is not clue], level):
                clues = rest
        return clues

    def _proves(self, clues: list[CaseClue], level: int) -> bool:
        position = replace(self._position, clues=clues)
        # Both of these show that the rogues are open far sooner than running out of steps does.
        if self._a_rogue_could_swap(clues) or (level == SUPPOSITIONS and not is_sure(deduce(position))):
            return False
        return proves_the_rogues(position, level)

    def _a_rogue_could_swap(self, clues: list[CaseClue]) -> bool:
        """Whether the clues about some rival cannot tell a rogue from one of that rival's letters."""
        for rival, hand in self._dealt.rivals.items():
            words = [clue.word for clue in clues if clue.target == rival]
            found_in = {letter: tuple([letter in word for word in words]) for letter in hand + self._dealt.rogues}
            if {found_in[letter] for letter in hand} & {found_in[letter] for letter in self._dealt.rogues}:
                return True
        return False

    def _steps(self, clues: list[CaseClue]) -> list[ProofStep]:
        prover = Prover(replace(self._position, clues=clues))
        return [step for letter in self._dealt.rogues for step in prover.prove(ROGUE_ROW, letter) or ()]


def _is_short(steps: list[ProofStep]) -> bool:
    lengths = {(step.row, step.letters): len(step.within) for step in steps if isinstance(step, SupposeStep)}
    return len(lengths) <= MOST_SUPPOSITIONS and max(lengths.values(), default=0) <= MOST_STEPS_IN_A_SUPPOSITION
