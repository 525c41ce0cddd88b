"""Why a cell of the clue board is settled."""

from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.board import Board, Position
from wordroom.games.wordde.proofs.inferences import SUPPOSITIONS
from wordroom.games.wordde.proofs.search import Routes, Search
from wordroom.games.wordde.proofs.steps import ProofStep, SeenStep
from wordroom.games.wordde.proofs.telling import tell


class Prover:
    """Proves cells of one position. A cell has the same proof whichever others were asked about before it."""

    def __init__(self, position: Position, hardest: int = SUPPOSITIONS) -> None:
        self._board = Board(position)
        self._search = Search(self._board, hardest)
        self._stages = [(self._search.facts, self._search.inferences())]
        self._exhausted = False

    def prove(self, row: str, letter: str) -> tuple[ProofStep, ...] | None:
        """The steps that settle this cell, one way or the other, or None if none are found."""
        board = self._board
        if not board.mask(letter) & board.unseen:
            return (SeenStep((), row, letter, False, "own" if letter in board.position.own else "spare"),)
        cell = board.cells(row, letter) & ~board.unsayable
        if given := cell & board.given:
            return (SeenStep((), row, letter, board.cell(given)[2], "given"),)
        while not cell & self._search.facts:
            if self._exhausted or not self._search.go_further():
                self._exhausted = True
                return None
            self._stages.append((self._search.facts, self._search.inferences()))
        fact = cell & self._search.facts
        inferences = next(inferences for facts, inferences in self._stages if facts & fact)
        return tell(board, Routes(inferences, board.given, fact).to(fact), fact)


def proves_the_rogues(position: Position, hardest: int) -> bool:
    search = Search(Board(position), hardest)
    rogues = search.board.rows[ROGUE_ROW]
    while (search.facts >> rogues.holds & search.board.unseen).bit_count() < rogues.size:
        if not search.go_further():
            return False
    return not search.board.spares
