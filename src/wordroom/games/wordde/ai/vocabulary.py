"""The words that the computer may give as clues. Only a word's set of letters matters, so each set appears once."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Masks
from wordroom.games.wordde.ai.evidence import mask_of
from wordroom.games.wordde.view import WordDeView
from wordroom.languages import Lexicon

Range = Literal["everyday", "familiar", "any"]
"""How far into the dictionary a player reaches, from the narrowest range to the widest."""

WORD_LENGTH = 5


class Vocabulary(NamedTuple):
    """Words from the commonest to the rarest, with their letters."""

    words: NDArray[np.str_]
    masks: Masks

    @classmethod
    def of(cls, words: Iterable[str]) -> "Vocabulary":
        by_letters: dict[int, str] = {}
        for word in words:
            by_letters.setdefault(mask_of(word), word)
        return cls(np.array(list(by_letters.values()), np.str_), np.array(list(by_letters), np.uint32))

    def pick(self, which: NDArray[np.bool_] | NDArray[np.intp]) -> "Vocabulary":
        return Vocabulary(self.words[which], self.masks[which])


def legal_clues(view: WordDeView, seat: Seat, lexicon: Lexicon, reach: Range) -> Vocabulary:
    """The clues that this seat may give now. The range widens if a house's words leave it none."""
    used = [mask_of(clue.word) for clue in view.clues if view.options.clue_ban == "table" or clue.by == seat]
    ranges = get_args(Range)
    for wider in ranges[ranges.index(reach) :]:
        vocabulary = _vocabulary(lexicon, wider)
        legal = ~np.isin(vocabulary.masks, used)
        if view.phase == "opening":
            legal &= np.bitwise_count(vocabulary.masks) == WORD_LENGTH
            legal &= vocabulary.masks & mask_of(view.hand or "") != 0
        if legal.any():
            break
    return vocabulary.pick(legal)


@lru_cache(maxsize=8)
def _vocabulary(lexicon: Lexicon, reach: Range) -> Vocabulary:
    words = {"everyday": lexicon.picks, "familiar": lexicon.well_known, "any": lexicon.guesses - lexicon.coarse}[reach]
    return Vocabulary.of(sorted(words, key=lambda word: (word not in lexicon.everyday, lexicon.rarity(word), word)))
