"""The secrets that are still possible, and the tiles that a guess would get from all of them at once.

A row of tiles is one byte here, its *pattern*: a base-3 digit for each place. The tiles on one letter of a
guess depend only on that letter's places in the guess and in the secret, so a pattern is a sum of look-ups.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from wordroom.games.party.tiles import SOLVED, tiles_for, yellows_leftmost
from wordroom.languages import Lexicon

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]
Clue = tuple[str, str]
"""A guess and its tiles."""

PLACES = 5
PLACE_SETS = 2**PLACES
PATTERNS = 3**PLACES

# How likely a Host is to choose a word off the everyday list, beside 1 for a word on it, up to each rarity.
_WEIGHT_UP_TO = {35: 0.2, 50: 0.12, 60: 0.04, 70: 0.015}
RAREST_WEIGHT = 0.005


def pattern_of(tiles: str) -> int:
    return int(tiles.translate(str.maketrans("-YG", "012")), 3)


def _spell(places: int, filler: str) -> str:
    return "".join("A" if places >> place & 1 else filler for place in range(PLACES))


WIN = pattern_of(SOLVED)
LETTER_PATTERNS: Bytes = np.array(
    [
        [pattern_of(tiles_for(_spell(in_guess, "B"), _spell(in_secret, "C"))) for in_secret in range(PLACE_SETS)]
        for in_guess in range(PLACE_SETS)
    ],
    dtype=np.uint8,
)
"""One letter's share of a pattern, by its places in the guess and then in the secret."""
_DIGITS = np.array(np.unravel_index(np.arange(PATTERNS), (3,) * PLACES)).T


def letters_of(words: Sequence[str]) -> Bytes:
    """A row for each word, with A as 0."""
    return np.frombuffer("".join(words).encode(), dtype=np.uint8).reshape(-1, PLACES) - np.uint8(ord("A"))


def places_of(words: Sequence[str]) -> Bytes:
    """For each letter and then each word, the places where the word has that letter, as bits."""
    places = np.zeros((26, len(words)), dtype=np.uint8)
    for place, letters in enumerate(letters_of(words).T):
        places[letters, np.arange(len(words))] |= 1 << place
    return places


@dataclass(frozen=True, eq=False)
class Candidates:
    """Possible secrets, likeliest first."""

    words: NDArray[np.str_]
    weights: Floats
    coarse: Flags
    well_known: Flags
    places: Bytes

    def __len__(self) -> int:
        return len(self.words)

    def where(self, keep: Flags) -> "Candidates":
        places = self.places.compress(keep, axis=1)
        return Candidates(self.words[keep], self.weights[keep], self.coarse[keep], self.well_known[keep], places)

    def patterns(self, guess: str) -> Bytes:
        """The pattern that any five letters get from each candidate."""
        patterns = np.zeros(len(self), dtype=np.uint8)
        for letter in set(guess):
            in_guess = sum(1 << place for place in range(PLACES) if guess[place] == letter)
            patterns += LETTER_PATTERNS[in_guess].take(self.places[ord(letter) - ord("A")])
        return patterns

    def fit(self, clues: Sequence[Clue]) -> Flags:
        """For each candidate, whether it would have got these tiles."""
        fit = np.ones(len(self), dtype=np.bool_)
        for guess, tiles in clues:
            fit &= self.patterns(guess) == pattern_of(yellows_leftmost(guess, tiles))
        return fit

    def misfits(self, clues: Sequence[Clue]) -> Bytes:
        """For each candidate, how many of these tiles would be wrong if it were the secret."""
        misfits = np.zeros(len(self), dtype=np.uint8)
        for guess, tiles in clues:
            placed = _DIGITS[pattern_of(yellows_leftmost(guess, tiles))]
            misfits += (placed != _DIGITS).sum(axis=1, dtype=np.uint8).take(self.patterns(guess))
        return misfits

    def fitting(self, clues: Sequence[Clue]) -> "Candidates":
        """Those that fit every tile or, if a Host's slip leaves none, the unplayed ones that fit the most tiles."""
        if (fit := self.fit(clues)).any():
            return self.where(fit)
        misfits, unplayed = self.misfits(clues), self.unplayed(clues)
        return self.where(unplayed & (misfits == misfits[unplayed].min()))

    def unplayed(self, clues: Sequence[Clue]) -> Flags:
        return np.isin(self.words, [guess for guess, _ in clues], invert=True)

    @cached_property
    def playable(self) -> "Candidates":
        """Those that the computer may play: the well-known ones, failing those the polite ones, failing those any."""
        if self.well_known.any():
            return self.where(self.well_known)
        return self if self.coarse.all() else self.where(~self.coarse)


def likelihood(word: str, lexicon: Lexicon) -> float:
    if word in lexicon.everyday:
        return 1.0
    rarity = lexicon.rarity(word)
    return next((weight for limit, weight in _WEIGHT_UP_TO.items() if rarity <= limit), RAREST_WEIGHT)


def candidates_from(words: frozenset[str], lexicon: Lexicon) -> Candidates:
    weights = {word: likelihood(word, lexicon) for word in words}
    ordered = sorted(words, key=lambda word: (-weights[word], lexicon.rarity(word), word))
    return Candidates(
        words=np.array(ordered),
        weights=np.array([weights[word] for word in ordered]),
        coarse=np.array([word in lexicon.coarse for word in ordered]),
        well_known=np.array([word in lexicon.well_known for word in ordered]),
        places=places_of(ordered),
    )


@cache
def legal_secrets(lexicon: Lexicon, kind: str) -> Candidates:
    """Every word that a Host may choose under this value of the `secrets` option."""
    return candidates_from(lexicon.everyday if kind == "everyday" else lexicon.secrets, lexicon)
