"""Words and tiles as numbers, so that a guess can be scored against every possible secret at once.

A row of tiles is one number here, its *pattern*: a base-3 digit for each place. The tiles on one letter of a
guess depend only on that letter's places in the guess and in the secret, so a pattern is a sum of look-ups.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordroom.games.party.hard_mode import Required
from wordroom.games.party.tiles import all_green, tiles_for

Codes = NDArray[np.unsignedinteger[Any]]
"""Letters, sets of places or patterns, each in the narrowest type that holds them."""
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]

_TILE_DIGITS = str.maketrans("-YG", "012")


def pattern_of(tiles: str) -> int:
    return int(tiles.translate(_TILE_DIGITS), 3)


class Encoding:
    """The numbers for one alphabet and word length."""

    def __init__(self, alphabet: str, word_length: int) -> None:
        self.word_length = word_length
        self.letter_numbers = {letter: number for number, letter in enumerate(alphabet)}
        self.place_sets: int = 2**word_length
        self.pattern_count: int = 3**word_length
        self.pattern_type = np.min_scalar_type(self.pattern_count - 1)
        self.solved = pattern_of(all_green(word_length))
        # One letter's share of a pattern, by its places in the guess and then in the secret.
        self.shares: Codes = np.array(
            [
                [self._share(in_guess, in_secret) for in_secret in range(self.place_sets)]
                for in_guess in range(self.place_sets)
            ],
            dtype=self.pattern_type,
        )
        self._sizes = np.array([places.bit_count() for places in range(self.place_sets)])
        # Each pattern's digits.
        self.digits = np.array(np.unravel_index(np.arange(self.pattern_count), (3,) * word_length)).T

    def letters_of(self, words: Sequence[str]) -> Codes:
        """A row for each word, of its letters' numbers."""
        numbers = bytes(map(self.letter_numbers.__getitem__, "".join(words)))
        return np.frombuffer(numbers, dtype=np.uint8).reshape(-1, self.word_length)

    def places_of(self, words: Sequence[str]) -> Codes:
        """For each letter and then each word, the places where the word has that letter, as bits."""
        places = np.zeros((len(self.letter_numbers), len(words)), dtype=np.min_scalar_type(self.place_sets - 1))
        for place, letters in enumerate(self.letters_of(words).T):
            places[letters, np.arange(len(words))] |= 1 << place
        return places

    def meeting(self, places: Codes, required: Required) -> Flags:
        """For each word in a table from `places_of`, whether hard mode allows it."""
        meets = np.ones(places.shape[1], dtype=np.bool_)
        for place, letter in required.greens.items():
            meets &= places[self.letter_numbers[letter]] & (1 << place) > 0
        for letter, copies in required.copies.items():
            meets &= self._sizes.take(places[self.letter_numbers[letter]]) >= copies
        return meets

    def _share(self, in_guess: int, in_secret: int) -> int:
        def word(places: int, filler: str) -> str:
            return "".join("*" if places >> place & 1 else filler for place in range(self.word_length))

        return pattern_of(tiles_for(word(in_guess, "g"), word(in_secret, "s")))


encoding_for = cache(Encoding)
