"""Facts, odds, hints and proofs for the clue board."""

from dataclasses import replace

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence, mask_of, places_in
from wordroom.games.wordde.deal import ROGUES, pack_of
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.board import Position
from wordroom.games.wordde.proofs.hints import next_hint
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.games.wordde.proofs.steps import Proof
from wordroom.games.wordde.view import Fact, WordDeAssist, WordDeView
from wordroom.languages import Language


def assist(view: WordDeView, seat: Seat, language: Language) -> WordDeAssist:
    pack = pack_of(language)
    if asked := view.hint:
        then = replace(position_of(view, seat, pack), clues=view.clues[: asked.clues], revealed=asked.revealed)
        return WordDeAssist({}, None, next_hint(then, asked.marks, explain=asked.explain))
    if view.options.assist == "hints":
        return WordDeAssist({}, None)
    deduction = Deduction(Evidence.of(view, seat, pack))
    facts = {row: _facts(view, view.agency_of(seat), deduction, row) for row in deduction.holdings}
    if view.options.assist != "odds":
        return WordDeAssist(facts, odds=None)
    odds = {row: dict(zip(pack, row_of.tolist(), strict=True)) for row, row_of in deduction.chances.items()}
    return WordDeAssist(facts, odds)


def prove(view: WordDeView, seat: Seat, row: str, letter: str, language: Language) -> Proof:
    return Proof(Prover(position_of(view, seat, pack_of(language))).prove(row, letter.upper()))


def position_of(view: WordDeView, seat: Seat, pack: str) -> Position:
    if view.hand is None:
        raise ValueError("A proof needs a player's view, and this is a watcher's")
    sizes = {other: view.hand_size for other in view.seats if other != view.agency_of(seat)}
    return Position(pack, sizes, view.hand, view.revealed, view.clues)


def _facts(view: WordDeView, seat: Seat, deduction: Deduction, row: str) -> dict[str, Fact]:
    evidence = deduction.evidence
    # A letter that is in no hand may still be a spare, until the last spare is revealed.
    can_be_sure = row != ROGUE_ROW or deduction.left_over == ROGUES
    settled = _settled_by_each_clue(view, seat, evidence, row)
    facts = {}
    for place in places_in(evidence.unseen):
        deals = int(deduction.holdings[row][place])
        if deals == 0 or (deals == deduction.deals and can_be_sure):
            clue = next((index for index, letters in enumerate(settled) if letters >> place & 1), None)
            facts[evidence.pack[place]] = Fact(holds=deals > 0, clue=clue)
    return facts


def _settled_by_each_clue(view: WordDeView, seat: Seat, evidence: Evidence, row: str) -> list[int]:
    """For each clue, the letters of this row that it settles with no help from other clues."""
    settled = []
    for clue in view.clues:
        asked = mask_of(clue.word, evidence.pack) & evidence.unseen
        letters = 0
        if clue.target != seat and clue.count == asked.bit_count():
            letters |= asked
        if clue.target == row and clue.count == 0:
            letters |= asked
        if clue.target == row and clue.count == view.hand_size:
            letters |= evidence.unseen & ~asked
        settled.append(letters)
    return settled
