"""Turning inferences, which are bits, into the steps that are sent."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordroom.games.wordde.proofs import steps as s
from wordroom.games.wordde.proofs.board import Board, Facts, Row
from wordroom.games.wordde.proofs.inferences import Contradiction, Inference
from wordroom.games.wordde.proofs.search import all_needed_by

_Direct = s.ClueStep | s.PlaceStep | s.SizeStep | s.OverlapStep


def tell(board: Board, route: Sequence[Inference], goal: Facts) -> tuple[s.ProofStep, ...]:
    used = goal | all_needed_by(route)
    steps: list[s.ProofStep] = []
    for inference in route:
        if inference.broken:
            steps.append(_supposition(board, inference, inference.broken))
        elif not inference.gives & board.unsayable:
            _add(board, steps, _step(board, inference, used))
    return tuple(steps)


def tell_broken(board: Board, broken: Contradiction) -> s.Broken:
    if broken.row is None:
        holders = tuple(row.name for row in board.rows.values() if broken.needs >> row.holds & board.unseen)
        return s.BrokenPlace(board.letters(board.cell(broken.needs)[1]), holders)
    if broken.clues:
        return s.BrokenClue(
            broken.row.name, _reading(board, broken.row, broken.clues[0], broken.needs), broken.too_many
        )
    return s.BrokenSize(
        broken.row.name, broken.row.size, *_held_and_lacked(board, broken.row, broken.needs), broken.too_many
    )


def _supposition(board: Board, inference: Inference, broken: Contradiction) -> s.SupposeStep:
    used = broken.needs | all_needed_by(inference.within)
    within: list[_Direct] = []
    for inner in inference.within:
        _add(board, within, _step(board, inner, used))
    letter = board.letters(board.cell(inference.gives)[1])
    told = tell_broken(board, broken)
    return s.SupposeStep(inference.clues, inference.row, letter, inference.holds, tuple(within), told, board.spares)


def _add(board: Board, steps: list[s.ProofStep] | list[_Direct], step: _Direct) -> None:
    """Add a step, or add its letters to the last if that says the same of other letters' places."""
    last = steps[-1] if steps else None
    if isinstance(last, s.PlaceStep) and replace(last, letters=step.letters) == step:
        steps[-1] = replace(last, letters=board.letters(board.mask(last.letters + step.letters)))
    else:
        steps.append(step)


def _step(board: Board, inference: Inference, used: Facts) -> _Direct:
    row, needs, clues = board.rows[inference.row], inference.needs, inference.clues
    # The letters that make up a count are all named. Of those ruled out, only the ones that matter are.
    letters = inference.gives >> row.holds if inference.holds else (inference.gives & used) >> row.lacks
    said = clues, row.name, board.letters(letters), inference.holds
    if inference.rule == "clue":
        return s.ClueStep(*said, _reading(board, row, clues[0], needs))
    if inference.rule == "place":
        return s.PlaceStep(*said, None if inference.holds else board.cell(needs)[0].name, board.spares)
    if inference.rule == "size":
        inside = sum(board.position.clues[clue].count for clue in clues)
        return s.SizeStep(*said, row.size, inside, *_held_and_lacked(board, row, needs), board.spares)
    ones, others = (board.mask(board.position.clues[clue].word) & board.unseen for clue in clues)
    first, second = (_reading(board, row, clue, needs) for clue in clues)
    outside = len(first.held) if inference.holds else (ones & ~others).bit_count() - len(first.lacked)
    return s.OverlapStep(*said, board.letters(ones & others), first.count - outside, first, second)


def _reading(board: Board, row: Row, index: int, facts: Facts) -> s.ClueReading:
    clue = board.position.clues[index]
    word = board.mask(clue.word)
    masks = board.mask(board.position.own), board.mask(board.position.revealed), facts >> row.holds, facts >> row.lacks
    own, spare, held, lacked = (board.letters(word & mask) for mask in masks)
    nobody = "".join(sorted(set(clue.word).difference(board.position.alphabet)))
    return s.ClueReading(index, clue.count, own, spare, held, lacked, nobody)


def _held_and_lacked(board: Board, row: Row, facts: Facts) -> tuple[str, str]:
    return board.letters(facts >> row.holds), board.letters(facts >> row.lacks)
