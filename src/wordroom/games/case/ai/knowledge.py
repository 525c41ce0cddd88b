"""What the player of a case knows, in the forms that the prover and exact deduction take."""

from wordroom.games.case.events import CaseDealt
from wordroom.games.case.state import begin
from wordroom.games.case.view import CaseView, view
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence, Tally, mask_of
from wordroom.games.wordde.deal import ROGUES, pack_of
from wordroom.games.wordde.moves import ROGUE_ROW
from wordroom.games.wordde.proofs.board import Position
from wordroom.languages import Language


def position_of(seen: CaseView, language: Language) -> Position:
    if seen.hand is None:
        raise ValueError("Deduction needs the player's view, and this is a watcher's")
    sizes = dict.fromkeys(seen.rivals, seen.hand_size)
    return Position(
        pack_of(language), sizes, seen.hand, seen.revealed, seen.clues, seen.lesson.known if seen.lesson else {}
    )


def first_position(deal: CaseDealt, language: Language) -> Position:
    return position_of(view(begin(deal), deal.seat), language)


def deduce(position: Position) -> Deduction:
    """From the clues alone, without a lesson's ready marks."""
    pack = position.alphabet
    tallies = {
        rival: tuple(Tally(mask_of(clue.word, pack), clue.count) for clue in position.clues if clue.target == rival)
        for rival in position.sizes
    }
    unseen = mask_of(pack, pack) & ~mask_of(position.own + position.revealed, pack)
    return Deduction(Evidence(unseen, len(position.own), tallies, pack))


def suspects(known: Deduction) -> int:
    """How many letters may still be rogue."""
    return int((known.holdings[ROGUE_ROW] > 0).sum())


def is_sure(known: Deduction) -> bool:
    return suspects(known) == ROGUES
