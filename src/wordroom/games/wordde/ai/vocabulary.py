"""The words that the computer may give as clues. Only a word's set of letters matters, so each set appears once."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from wordroom.games.game import Seat
from wordroom.games.wordde.ai.deduction import Masks
from wordroom.games.wordde.ai.evidence import mask_of
from wordroom.games.wordde.deal import pack_of
from wordroom.games.wordde.view import WordDeView
from wordroom.languages import Language

Reach = Literal["everyday", "familiar", "any"]
"""How far into the dictionary a player reaches, from the least to the most."""
Spellings = NDArray[np.intp]


class Vocabulary(NamedTuple):
    """Words from the commonest to the rarest, with their letters."""

    words: NDArray[np.str_]
    masks: Masks
    pack: str

    @classmethod
    def of(cls, words: Iterable[str], pack: str) -> "Vocabulary":
        by_letters: dict[int, str] = {}
        for word in words:
            by_letters.setdefault(mask_of(word, pack), word)
        return cls(np.array(list(by_letters.values()), np.str_), np.array(list(by_letters), np.uint32), pack)

    def pick(self, which: NDArray[np.bool_] | NDArray[np.intp]) -> "Vocabulary":
        return Vocabulary(self.words[which], self.masks[which], self.pack)

    def without(self, used: Iterable[str]) -> "Vocabulary":
        """Less the words that have the same agents as a used one."""
        spent = np.array([mask_of(word, self.pack) for word in used], np.uint32)
        return self.pick((self.masks != spent[:, None]).all(axis=0))

    def spellings(self) -> Spellings:
        """A column for each word: the places of its agents in the pack, filled up with a place that nobody holds."""
        masks, rows = self.masks, []
        for _ in range(np.bitwise_count(masks).max(initial=1)):
            lowest = masks & -masks
            rows.append(np.minimum(np.bitwise_count(lowest - 1), len(self.pack)))
            masks = masks ^ lowest
        return np.array(rows, np.intp)


def legal_clues(view: WordDeView, seat: Seat, language: Language, reach: Reach) -> Vocabulary:
    """The clues that this seat may give now. The reach grows if a house's words leave it none."""
    agency = view.agency_of(seat)
    used = [clue.word for clue in view.clues if view.options.clue_ban == "table" or clue.by == agency]
    reaches = get_args(Reach)
    for wider in reaches[reaches.index(reach) :]:
        legal = vocabulary(language, wider).without(used)
        if view.phase == "opening":
            no_repeats = np.bitwise_count(legal.masks) == language.word_length
            legal = legal.pick(no_repeats & (legal.masks & mask_of(view.hand or "", legal.pack) != 0))
        if len(legal.words):
            break
    return legal


@lru_cache(maxsize=8)
def vocabulary(language: Language, reach: Reach) -> Vocabulary:
    lexicon = language.lexicon
    words = {"everyday": lexicon.picks, "familiar": lexicon.well_known, "any": lexicon.guesses - lexicon.coarse}[reach]
    commonest_first = sorted(words, key=lambda word: (word not in lexicon.everyday, lexicon.rarity(word), word))
    return Vocabulary.of(commonest_first, pack_of(language))
