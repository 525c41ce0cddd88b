"""How good a clue was when it was given, and whether a familiar word would have been clearly better."""

from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence, Tally, mask_of
from wordroom.games.wordde.ai.questions import most_telling, quiet_opening
from wordroom.games.wordde.ai.vocabulary import legal_clues
from wordroom.games.wordde.deal import pack_of
from wordroom.games.wordde.report import WordDeBetterClue
from wordroom.games.wordde.scoring import count
from wordroom.games.wordde.state import Clue, WordDeState
from wordroom.games.wordde.view import view
from wordroom.languages import Language

CLEARLY = 0.3
"""The bits by which another clue must beat the one played to be worth showing."""


class ClueJudgement(NamedTuple):
    expected: float
    better: WordDeBetterClue | None


def judge_clue(before: WordDeState, clue: Clue, known: Deduction, language: Language) -> ClueJudgement:
    """`known` is what the clue's author could deduce from the state before it."""
    # Seeded by the position, so that a game's analysis comes out the same wherever it is worked out.
    rng = Random(len(before.clues))
    if before.phase == "opening":
        return ClueJudgement(0.0, _better_opening(before, clue, language, rng))
    expected = _expected_bits(known, clue.target, clue.word)
    words = legal_clues(view(before, clue.by), clue.by, language, "familiar")
    target, word = most_telling(known, words, rng)
    promised = _expected_bits(known, target, word)
    if promised < expected + CLEARLY:
        return ClueJudgement(expected, None)
    held = count(word, before.deal.hands[target])
    return ClueJudgement(
        expected, WordDeBetterClue(word, target, held, promised, _gift(before, clue.by, target, word, words.pack))
    )


def _better_opening(before: WordDeState, clue: Clue, language: Language, rng: Random) -> WordDeBetterClue | None:
    seen, pack = view(before, clue.by), pack_of(language)
    word = quiet_opening(seen, legal_clues(seen, clue.by, language, "everyday"), rng)
    held = count(word, before.deal.hands[clue.by])
    # With the same count, any difference would be the luck of what the others happened to hold.
    if held >= clue.count:
        return None
    gave = _gift(before, clue.by, clue.by, word, pack)
    if gave > _gift(before, clue.by, clue.by, clue.word, pack) - CLEARLY:
        return None
    return WordDeBetterClue(word, clue.by, held, 0.0, gave)


def _expected_bits(known: Deduction, target: Seat, word: str) -> float:
    letters = mask_of(word, known.evidence.pack) & known.evidence.unseen
    bits, uncounted = 0.0, known.deals
    for held in range(letters.bit_count() + 1):
        if uncounted and (deals := Deduction(known.evidence.with_tally(target, Tally(letters, held))).deals):
            bits += deals / known.deals * log2(known.deals / deals)
            uncounted -= deals
    return bits


def _gift(before: WordDeState, asker: Seat, target: Seat, word: str, pack: str) -> float:
    """The bits that this clue would give the other players, on average."""
    tally = Tally(mask_of(word, pack), count(word, before.deal.hands[target]))

    def learnt_by(seat: Seat) -> float:
        evidence = Evidence.of(view(before, seat), seat, pack)
        return log2(Deduction(evidence).deals / Deduction(evidence.with_tally(target, tally)).deals)

    return fmean(0.0 if seat == target else learnt_by(seat) for seat in before.seats if seat != asker)
