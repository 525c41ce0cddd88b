from itertools import product
from random import Random

import pytest

from wordroom.games.party.ai import solver
from wordroom.games.party.ai.candidates import candidates_from, legal_secrets
from wordroom.games.party.ai.patterns import pattern_of
from wordroom.games.party.tiles import tiles_fit, tiles_for
from wordroom.languages import load_language

ENGLISH = load_language()
LEXICON = ENGLISH.lexicon
SECRETS = legal_secrets(ENGLISH, "any")
RHYMES = "FIGHT LIGHT MIGHT NIGHT RIGHT SIGHT TIGHT"


def among(words):
    return candidates_from(frozenset(words.split()), ENGLISH)


def test_patterns_are_the_rules_own_tiles_however_letters_repeat():
    words = ["".join(letters) for letters in product("ABZ", repeat=5)]
    secrets = among(" ".join(words))
    for guess in words:
        assert secrets.patterns(guess).tolist() == [pattern_of(tiles_for(guess, secret)) for secret in secrets.words]


@pytest.mark.parametrize("seed", range(5))
def test_the_words_that_fit_are_those_that_would_have_given_the_tiles(seed):
    secret, *guesses = Random(seed).sample(sorted(LEXICON.secrets), 3)
    clues = [(guess, tiles_for(guess, secret)) for guess in guesses]
    by_hand = {word for word in LEXICON.secrets if all(tiles_for(guess, word) == tiles for guess, tiles in clues)}
    assert set(SECRETS.fitting(clues).words) == by_hand


def test_a_yellow_on_the_other_copy_means_the_same():
    by_hand = {word for word in LEXICON.secrets if tiles_fit("BALSA", word, "--Y-Y")}
    assert "FLOAT" in by_hand
    assert set(SECRETS.fitting([("BALSA", "--Y-Y")]).words) == by_hand


def test_when_no_word_fits_the_unplayed_ones_that_fit_most_tiles_are_left():
    assert set(among("CRANE CRATE CRAZE GRADE MOIST").fitting([("CRANE", "GGGYG")]).words) == {"CRATE", "CRAZE"}


def test_rare_words_weigh_less_but_are_never_ruled_out():
    assert set(SECRETS.words) == LEXICON.secrets
    assert SECRETS.weights.min() > 0
    assert solver.best_guess(among("SWARF SCARF"), 3, ENGLISH) == "SCARF"


def test_the_solver_advises_a_well_known_word_while_one_fits():
    assert LEXICON.well_known.issuperset(solver.OPENERS["en"])
    assert solver.best_guess(among("THINE THINS"), 1, ENGLISH) == "THINS"
    assert solver.best_guess(among("NOOSE POSSE"), 3, ENGLISH) == "POSSE"
    assert solver.best_guess(among("NOOSE"), 3, ENGLISH) == "NOOSE"


def test_among_rhymes_the_solver_spends_a_row_to_tell_them_apart():
    guess = solver.best_guess(among(RHYMES), 3, ENGLISH)
    assert guess not in RHYMES
    assert len({tiles_for(guess, word) for word in RHYMES.split()}) >= 5
    assert guess in LEXICON.well_known


def test_on_the_last_row_the_solver_plays_a_word_that_can_win():
    assert solver.best_guess(among(RHYMES), 1, ENGLISH) in RHYMES.split()


def test_a_word_that_can_win_beats_one_that_only_tells_as_much():
    assert solver.best_guess(among("CRANE MOIST BUILD"), 4, ENGLISH) in ("CRANE", "MOIST", "BUILD")


def test_expected_rows_are_exact_when_few_words_are_left():
    left = among("BATCH CATCH HATCH")
    # BATCH wins a third of the time and otherwise leaves a toss-up; CLIMB tells all three apart.
    assert solver.expected_rows(["BATCH", "CLIMB"], left, 4) == pytest.approx([(1 + 2 + 3) / 3, 2])
    assert solver.expected_rows(["BATCH", "CLIMB"], left, 1) == pytest.approx([(1 + 2 + 2) / 3, 2])
