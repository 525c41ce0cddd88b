from collections import Counter
from itertools import product

import pytest

from wordroom.games.party.tiles import alphabet, tiles_fit, tiles_for

EVERY_ROW = ["".join(tiles) for tiles in product("GY-", repeat=5)]


@pytest.mark.parametrize(
    ("secret", "guess", "tiles"),
    [
        ("CRANE", "CRANE", "GGGGG"),
        ("CRANE", "MOIST", "-----"),
        ("CRANE", "REACT", "YYGY-"),
        ("THOSE", "GEESE", "---GG"),
        ("DREAD", "ADDED", "YY-YG"),
        ("FLOAT", "BALSA", "-YY--"),
        ("SHAKE", "SHOWS", "GG---"),
        ("ERASE", "SPEED", "Y-YY-"),
        ("ABBEY", "BOBBY", "Y-G-G"),
    ],
)
def test_greens_are_placed_first_and_then_yellows_from_the_left(secret, guess, tiles):
    assert tiles_for(guess, secret) == tiles


def test_a_letter_gets_as_many_tiles_as_both_words_have_copies():
    words = ["".join(letters) for letters in product("ABC", repeat=5)]
    for guess, secret in product(words, words[::7]):
        tiles = tiles_for(guess, secret)
        tiled = Counter(letter for letter, tile in zip(guess, tiles, strict=True) if tile != "-")
        assert tiled == Counter(guess) & Counter(secret)
        assert [tile == "G" for tile in tiles] == [a == b for a, b in zip(guess, secret, strict=True)]


def test_nothing_hints_at_a_second_copy_that_the_guess_lacks():
    assert tiles_for("BLIMP", "LLAMA") == tiles_for("BLIMP", "FLAME") == "-G-G-"


@pytest.mark.parametrize(
    ("secret", "guess", "right"),
    [
        ("CRANE", "REACT", {"YYGY-"}),
        ("FLOAT", "BALSA", {"-YY--", "--Y-Y"}),
        ("DREAD", "ADDED", {"YY-YG", "Y-YYG"}),
        ("THOSE", "GEESE", {"---GG"}),
    ],
)
def test_a_host_may_put_a_yellow_on_either_copy_and_nothing_else_is_right(secret, guess, right):
    assert {tiles for tiles in EVERY_ROW if tiles_fit(guess, secret, tiles)} == right


def test_a_letter_is_not_crossed_off_when_its_other_copy_got_a_tile():
    assert alphabet([("SHOWS", "GG---")]) == {"S": "green", "H": "green", "O": "absent", "W": "absent"}
    assert alphabet([("BALSA", "-YY--")])["A"] == "yellow"


def test_the_alphabet_keeps_each_letters_best_tile():
    assert alphabet([("CLOUD", "G----"), ("MUSIC", "----Y")])["C"] == "green"
