"""Two ways of asking that no bot has, between which the expert is measured: at random, and knowing the deal."""

from functools import cache
from random import Random

import numpy as np

from wordroom.games.game import Seat, Suggestion
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence, Tally, mask_of
from wordroom.games.wordde.ai.lead import LONG_LIST, POINTS_PER_BIT, cost_of, stakes_by_cell
from wordroom.games.wordde.ai.rivals import Rivals, cells_of
from wordroom.games.wordde.ai.vocabulary import legal_clues
from wordroom.games.wordde.view import WordDeView
from wordroom.languages import load_language

SEERS_SPREAD = 512


def random_clue(view: WordDeView, seat: Seat, rng: Random) -> Suggestion:
    target = None if view.phase == "opening" else rng.choice([other for other in view.seats if other != seat])
    legal = legal_clues(view, seat, load_language(), "everyday").words
    # Drawing from the whole list gives the same word whichever others have been used up.
    while (word := rng.choice(_everyday_words())) not in legal:
        pass
    return Suggestion(word, target)


@cache
def _everyday_words() -> list[str]:
    return sorted(load_language().lexicon.picks)


def seers_question(view: WordDeView, seat: Seat, hands: dict[Seat, str], rng: Random) -> Suggestion:
    """By the expert's weights, but on what each question will bring rather than on what it might."""
    words = legal_clues(view, seat, load_language(), "familiar")
    known = Deduction(Evidence.of(view, seat, words.pack))
    truth = {other: mask_of(hands[other], words.pack) for other in known.evidence.tallies}
    shown = known.evidence._replace(tallies={other: (Tally(hand, view.hand_size),) for other, hand in truth.items()})
    stakes = stakes_by_cell(view.round, known)
    rivals = Rivals(view, seat, Deduction(shown), stakes, rng)
    # The true deal comes first in the spread.
    spread = {other: np.insert(some, 0, truth[other]) for other, some in known.sample(SEERS_SPREAD, rng).items()}
    cells = cells_of(np.array(list(spread.values())), known.evidence.unseen, len(words.pack))
    worths = {}
    for target, masks in spread.items():
        counts = np.bitwise_count(words.masks[:, None] & masks)
        fitting = (counts == counts[:, :1]).astype(np.float32)
        left = fitting.sum(axis=1)
        errors = (fitting @ cells / left[:, None] - cells[0]) ** 2 @ stakes
        worth = -errors - POINTS_PER_BIT[view.round] * np.log2(left)
        listed = np.argsort(-worth, kind="stable")[:LONG_LIST]
        worth = worth[listed] - cost_of(rivals.lesson(target, words.masks[listed]), view.round)
        worths[str(words.words[listed[worth.argmax()]]), target] = worth.max()
    return Suggestion(*max(worths, key=worths.__getitem__))
