"""The next thing that a player's marks need. It comes from what their seat knows, and never from the deal."""

from collections.abc import Mapping

from wordroom.games.wordde.deal import ROGUES
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs import steps as s
from wordroom.games.wordde.proofs.board import Board, Facts, Pencilled, Position
from wordroom.games.wordde.proofs.inferences import contradictions
from wordroom.games.wordde.proofs.search import Routes, Search
from wordroom.games.wordde.proofs.telling import tell, tell_broken


def next_hint(
    position: Position,
    marks: Pencilled,
    *,
    explain: bool,
    goal: Mapping[str, str] | None = None,
    hands_score: bool = True,
) -> s.Hint:
    """A wrong mark if there is one, and otherwise a step.

    Steps lead to the `goal`, of letters for each row. Without one they lead to the rogues, and then, if `hands_score`,
    to all else that can be proved.
    """
    board = Board(position)
    search = Search(board)
    proven = search.exhaust()
    marked = board.marked(marks) | board.given
    if wrong := _seen_letter_marked(board, marks, explain) or _wrong_mark(search, marked, explain):
        return wrong
    # While a spare is hidden, marks in the rogues' row do not say that a letter is in some hand, or in none.
    doubtful = board.unsayable | board.opposite(board.unsayable)
    if broken := next(contradictions(board, marked & ~doubtful), None):
        return s.ClashHint(tell_broken(board, broken))

    # A mark that cannot be proved is a guess, and nothing is built on it.
    start = marked & proven & ~board.unsayable
    routes = Routes(search.inferences(), start)
    rogues = board.fact(ROGUE_ROW, position.alphabet, True) & ~board.unsayable
    aims = [rogues, ~board.unsayable] if hands_score else [rogues]
    if goal is not None:
        aims = [sum(board.cells(*cells) for cells in goal.items())]
    fact = next(filter(None, map(routes.nearest, aims)), None)
    if fact is None:
        return s.NoHint(solved=(start & rogues).bit_count() == ROGUES)
    first = next(inference for inference in routes.to(fact) if not inference.gives & board.unsayable)
    (step,) = tell(board, [first], first.gives & ~start)
    letters = step.letters if first.rule in ("place", "suppose") else ""
    return s.StepHint(first.rule, step.row, step.clues, letters, step if explain else None)


def _seen_letter_marked(board: Board, marks: Pencilled, explain: bool) -> s.WrongMarkHint | None:
    for row, letters in marks.items():
        for letter, mark in letters.items():
            if mark == "yes" and not board.mask(letter) & board.unseen:
                step = s.SeenStep((), row, letter, False, "own" if letter in board.position.own else "spare")
                return s.WrongMarkHint(row, letter, (), (step,) if explain else None)
    return None


def _wrong_mark(search: Search, marked: Facts, explain: bool) -> s.WrongMarkHint | None:
    """The wrong mark that is easiest to disprove, since the others may only follow from it."""
    board = search.board
    truths = board.opposite(marked) & search.facts & ~board.unsayable
    if not truths:
        return None
    routes = Routes(search.inferences(), board.given, truths)
    fact = routes.nearest(truths)
    assert fact is not None
    steps = tell(board, routes.to(fact), fact)
    row, letter, _ = board.cell(fact)
    clues = next((step.clues for step in reversed(steps) if step.clues), ())
    return s.WrongMarkHint(row.name, board.letters(letter), clues, steps if explain else None)
