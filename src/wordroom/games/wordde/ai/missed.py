"""What an agency could have proved when it answered, and its answer went against."""

from collections.abc import Iterator

from wordroom.games.wordde.ai.assist import position_of
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.games.wordde.report import WordDeMissedFact
from wordroom.games.wordde.scoring import LAST_ROUND
from wordroom.games.wordde.state import WordDeState
from wordroom.games.wordde.view import view


def missed_facts(event: int, state: WordDeState, known: Deduction) -> Iterator[WordDeMissedFact]:
    """For the answer that has just been given. No spare is hidden by the time that answers are called."""
    answer, pack = state.answers[-1], known.evidence.pack
    named = {ROGUE_ROW: answer.rogues}
    if answer.round == LAST_ROUND:
        named |= {other: answer.agents.get(other, "") for other in known.evidence.tallies}
    prover = Prover(position_of(view(state, answer.by), answer.by, pack))
    for row, letters in named.items():
        for letter, deals in zip(pack, known.holdings[row].tolist(), strict=True):
            left_out = deals == known.deals and letter not in letters
            # A wrong agent costs nothing, but a wrong rogue takes the place of one that might have scored.
            wasted = deals == 0 and letter in letters and row == ROGUE_ROW
            if (left_out or wasted) and (steps := prover.prove(row, letter)):
                yield WordDeMissedFact(answer.by, answer.round, event, row, letter, left_out, steps)
