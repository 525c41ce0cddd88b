"""The secrets that are still possible, and the tiles that a guess would get from each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from wordroom.games.party.ai.patterns import Codes, Encoding, Flags, Floats, encoding_for, pattern_of
from wordroom.games.party.hard_mode import Required
from wordroom.games.party.tiles import Clue, yellows_leftmost
from wordroom.languages import Language

# How likely a Host is to choose a word off the everyday list, beside 1 for a word on it, up to each rarity.
_WEIGHT_UP_TO = {35: 0.2, 50: 0.12, 60: 0.04, 70: 0.015}
RAREST_WEIGHT = 0.005


@dataclass(frozen=True, eq=False)
class Candidates:
    """Possible secrets, likeliest first."""

    words: NDArray[np.str_]
    weights: Floats
    coarse: Flags
    well_known: Flags
    places: Codes
    encoding: Encoding

    def __len__(self) -> int:
        return len(self.words)

    def where(self, keep: Flags) -> "Candidates":
        places = self.places.compress(keep, axis=1)
        return Candidates(
            self.words[keep], self.weights[keep], self.coarse[keep], self.well_known[keep], places, self.encoding
        )

    def places_of(self, letter: str) -> Codes:
        """Where each candidate has this letter, as bits."""
        places: Codes = self.places[self.encoding.letter_numbers[letter]]
        return places

    def patterns(self, guess: str) -> Codes:
        """The pattern that a guess, a word or not, gets from each candidate."""
        patterns = np.zeros(len(self), dtype=self.encoding.pattern_type)
        for letter in set(guess):
            in_guess = sum(1 << place for place, each in enumerate(guess) if each == letter)
            patterns += self.encoding.shares[in_guess].take(self.places_of(letter))
        return patterns

    def fit(self, clues: Sequence[Clue]) -> Flags:
        """For each candidate, whether it would have got these tiles."""
        fit = np.ones(len(self), dtype=np.bool_)
        for guess, tiles in clues:
            fit &= self.patterns(guess) == pattern_of(yellows_leftmost(guess, tiles))
        return fit

    def misfits(self, clues: Sequence[Clue]) -> Codes:
        """For each candidate, how many of these tiles would be wrong if it were the secret."""
        digits = self.encoding.digits
        misfits = np.zeros(len(self), dtype=np.uint8)
        for guess, tiles in clues:
            placed = digits[pattern_of(yellows_leftmost(guess, tiles))]
            misfits += (placed != digits).sum(axis=1, dtype=np.uint8).take(self.patterns(guess))
        return misfits

    def meeting(self, required: Required) -> Flags:
        return self.encoding.meeting(self.places, required)

    def fitting(self, clues: Sequence[Clue]) -> "Candidates":
        """Those that fit every tile or, failing that, the unplayed ones that fit the most tiles.

        None may fit if the Host placed a tile wrongly, or the secret is not in the dictionary.
        """
        if (fit := self.fit(clues)).any():
            return self.where(fit)
        misfits, unplayed = self.misfits(clues), self.unplayed(clues)
        return self.where(unplayed & (misfits == misfits[unplayed].min()))

    def unplayed(self, clues: Sequence[Clue]) -> Flags:
        return np.isin(self.words, [guess for guess, _ in clues], invert=True)

    @cached_property
    def playable(self) -> "Candidates":
        """Those that the computer may play: the well-known ones, or else any that are not coarse, or else all."""
        if self.well_known.any():
            return self.where(self.well_known)
        return self if self.coarse.all() else self.where(~self.coarse)


def likelihood(word: str, language: Language) -> float:
    if word in language.lexicon.everyday:
        return 1.0
    rarity = language.lexicon.rarity(word)
    return next((weight for limit, weight in _WEIGHT_UP_TO.items() if rarity <= limit), RAREST_WEIGHT)


def candidates_from(words: frozenset[str], language: Language) -> Candidates:
    weights = {word: likelihood(word, language) for word in words}
    ordered = sorted(words, key=lambda word: (-weights[word], language.lexicon.rarity(word), word))
    encoding = encoding_for(language.alphabet, language.word_length)
    return Candidates(
        words=np.array(ordered),
        weights=np.array([weights[word] for word in ordered]),
        coarse=np.array([word in language.lexicon.coarse for word in ordered]),
        well_known=np.array([word in language.lexicon.well_known for word in ordered]),
        places=encoding.places_of(ordered),
        encoding=encoding,
    )


def secret_words(language: Language, kind: str) -> frozenset[str]:
    """Every word that a Host may choose under this value of the `secrets` option.

    A room's list is the owner's to see, so the nearest thing to it is the whole dictionary, plurals included.
    """
    lexicon = language.lexicon
    return {"everyday": lexicon.everyday, "list": lexicon.guesses}.get(kind, lexicon.secrets)


@cache
def legal_secrets(language: Language, kind: str) -> Candidates:
    return candidates_from(secret_words(language, kind), language)
