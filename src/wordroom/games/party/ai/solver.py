"""The best next guess: the one after which the fewest rows should be needed, with a miss held against it.

A cheap first pass shortlists the most promising words of the dictionary. Each of those then splits the candidates
into *groups* that would get the same tiles, and is judged by the rows that its groups should take.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordroom.games.party.ai.candidates import Candidates
from wordroom.games.party.ai.patterns import Codes, Floats, Indexes, encoding_for
from wordroom.games.party.hard_mode import Required
from wordroom.languages import Language

# The work of one decision is bounded by these, whatever the position.
MOST_PAIRS = 600_000
MOST_PROBES = 800
MOST_TRIES = 60

# A group takes one row if its likeliest word is right, else two, and this many more by its entropy in bits.
_FURTHER_ROWS = ((1.0, 1.6, 2.0, 3.0, 4.0, 6.0, 8.0, 11.5), (0.0, 0.06, 0.11, 0.21, 0.32, 0.6, 0.95, 1.55))
# With two, three or four rows to find it in, the share of a group's words that are missed, by its size.
_SIZES = (2, 3, 5, 10, 20, 50, 200, 2000)
_MISSED = {
    2: (0.0, 0.02, 0.07, 0.17, 0.3, 0.5, 0.7, 0.93),
    3: (0.0, 0.0, 0.001, 0.005, 0.015, 0.04, 0.15, 0.5),
    4: (0.0, 0.0, 0.0, 0.0, 0.0, 0.002, 0.01, 0.07),
}
# What missing a word costs, in rows spent on an everyday word: so much for any word, and so much by its weight.
MISS_COST = 1.0
MISS_COST_BY_WEIGHT = 2.0

# Looking one guess ahead cannot tell the good first guesses apart, so these were picked by playing every secret out.
OPENERS = {
    "en": ("SLATE", "TRACE", "CRATE"),
    "es": ("TERCO", "CALOR", "RENTA"),
    "fr": ("TAIRE", "TIARE", "CARTE"),
    "pt": ("CERTO", "TERCO", "CORAL"),
}


class Prospects(NamedTuple):
    """Two figures for each guess that is judged."""

    rows: Floats  # the rows that it should take to finish, this one included; a miss counts as one past the last
    risk: Floats  # the cost, in rows, of the words that it may leave unfound


@dataclass(frozen=True, eq=False)
class Probes:
    """The words that may be played just to learn from them, split into *placements*: a letter and its places."""

    words: NDArray[np.str_]
    places: Codes
    placements: Indexes  # as many for each word as it has places; a repeated letter leaves one of them empty
    placement_letters: Indexes
    placement_places: Indexes


@cache
def _probes(language: Language) -> Probes:
    lexicon, encoding = language.lexicon, encoding_for(language.alphabet, language.word_length)
    # Rare words would save a hundredth of a row, and make the bots and the advice baffling.
    words = sorted(lexicon.well_known, key=lambda word: (lexicon.rarity(word), word))
    letters = np.sort(encoding.letters_of(words), axis=1).astype(np.intp)
    places = encoding.places_of(words)
    codes = letters * encoding.place_sets + places[letters, np.arange(len(words))[:, None]]
    codes[:, 1:][letters[:, 1:] == letters[:, :-1]] = 0
    distinct, placements = np.unique(codes, return_inverse=True)
    return Probes(np.array(words), places, placements.reshape(codes.shape).T, *np.divmod(distinct, encoding.place_sets))


def openers(language: Language) -> list[str]:
    return [word for word in OPENERS.get(language.code, ()) if word in language.lexicon.guesses]


def best_guess(left: Candidates, rows_left: int, language: Language, required: Required | None = None) -> str:
    """The best of the likeliest candidates and the most promising other words that hard mode, if any, allows."""
    tries: list[str] = left.playable.words[:MOST_TRIES].tolist()
    if len(left) <= 2 or rows_left == 1 or not language.lexicon.well_known:
        return tries[0]
    probes = _probes(language)
    shares = _placement_shares(probes, left)
    allowed = (
        np.flatnonzero(left.encoding.meeting(probes.places, required)) if required else np.arange(len(probes.words))
    )
    kept = _shortlist(probes, allowed, shares, left) if len(allowed) else allowed
    probe_patterns = shares[probes.placements[:, kept]].sum(axis=0, dtype=shares.dtype)
    patterns = np.vstack([*map(left.patterns, tries), probe_patterns])
    rows, risk = _prospects(patterns, left, rows_left)
    words: list[str] = tries + probes.words[kept].tolist()
    # Rounding makes equal guesses tie on every machine, and the commoner word then comes first.
    return words[(rows + risk).round(9).argmin()]


def expected_rows(guesses: Sequence[str], left: Candidates, rows_left: int) -> list[float]:
    """For each guess, the rows that it should take to finish, that guess included."""
    rows: list[float] = _prospects(
        np.vstack([left.patterns(guess) for guess in guesses]), left, rows_left
    ).rows.tolist()
    return rows


def expected_rows_if_wasted(left: Candidates, rows_left: int) -> float:
    """`expected_rows` for a guess that teaches nothing."""
    return float(_prospects(np.zeros((1, len(left)), dtype=np.uint8), left, rows_left).rows[0])


def _placement_shares(probes: Probes, left: Candidates) -> Codes:
    """Each placement's share of the pattern, against each candidate."""
    cells: Indexes = probes.placement_places[:, None] * left.encoding.place_sets + left.places[probes.placement_letters]
    return left.encoding.shares.take(cells)


def _shortlist(probes: Probes, allowed: Indexes, shares: Codes, left: Candidates) -> Indexes:
    """The allowed words whose letters would teach most if each were tried alone."""
    pattern_count = left.encoding.pattern_count
    # Rare words count for more than their weight here, since they too must be told apart in time.
    weights = np.sqrt(left.weights)
    chances = np.bincount(_group_numbers(shares, pattern_count), np.tile(weights / weights.sum(), len(shares)))
    groups = np.flatnonzero(chances > 0)
    bits = np.bincount(groups // pattern_count, -chances[groups] * np.log2(chances[groups]))
    promise = bits[probes.placements].sum(axis=0)[allowed].round(9)
    count = min(MOST_PROBES, MOST_PAIRS // len(left), len(promise))
    return allowed.compress(promise >= np.partition(promise, -count)[-count])[: 2 * count]


def _group_numbers(patterns: Codes, pattern_count: int) -> Indexes:
    """Number each cell of the table, so that two cells are equal if they have the same row and pattern."""
    numbers: Indexes = np.arange(len(patterns))[:, None] * pattern_count + patterns
    return numbers.ravel()


def _prospects(patterns: Codes, left: Candidates, rows_left: int) -> Prospects:
    """Judge guesses by their patterns: a row for each guess, a column for each candidate."""
    pattern_count = left.encoding.pattern_count
    numbers = _group_numbers(patterns, pattern_count)
    weights = np.tile(left.weights, len(patterns))
    sizes = np.bincount(numbers)
    heaviest = np.zeros(len(sizes))
    np.maximum.at(heaviest, numbers, weights)

    groups = np.flatnonzero(sizes > 0)
    groups = groups[groups % pattern_count != left.encoding.solved]
    mass = np.bincount(numbers, weights)[groups]
    weighted_logs = np.bincount(numbers, np.tile(left.weights * np.log2(left.weights), len(patterns)))[groups]
    bits = np.log2(mass) - weighted_logs / mass
    rows = _rows_needed(heaviest[groups] / mass, bits, rows_left - 1)
    risk = _share_missed(sizes[groups], rows_left - 1) * (MISS_COST * sizes[groups] + MISS_COST_BY_WEIGHT * mass)

    def mean(amounts: Floats) -> Floats:
        return np.bincount(groups // pattern_count, amounts, minlength=len(patterns)) / float(left.weights.sum())

    return Prospects(1 + mean(mass * rows), mean(risk))


def _rows_needed(likeliest: Floats, bits: Floats, rows_left: int) -> Floats:
    if rows_left == 0:
        return np.ones_like(bits)
    further = np.interp(bits, *_FURTHER_ROWS)
    return 2 - likeliest + np.minimum(further, (rows_left - 1) * (1 - likeliest))


def _share_missed(sizes: Indexes, rows_left: int) -> Floats:
    if rows_left <= 1:
        return 1 - rows_left / sizes
    if rows_left in _MISSED:
        return np.interp(sizes, _SIZES, _MISSED[rows_left])
    return np.zeros(len(sizes))
