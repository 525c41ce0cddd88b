import pytest

from wordroom.languages import Spelling, load_language

ENGLISH = load_language()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("crane", "CRANE"),
        (" Chaos\n", "CHAOS"),
        ("naïve", "NAIVE"),
        ("cafe\u0301s", "CAFES"),
        ("pæan", "PAEAN"),
        ("ægis", "AEGIS"),
        ("fjørd", "FJORD"),
        ("ｃｒａｎｅ", "CRANE"),
        ("\u00a0crane\u200b", "CRANE"),
    ],
)
def test_case_accents_and_surrounding_space_are_ignored(text, word):
    assert ENGLISH.spell(text) == word


@pytest.mark.parametrize(
    "text", ["", "cat", "cranes", "cr ne", "can't", "x-ray", "cran3", "слово", "cran\0", "cran\ud800"]
)
def test_anything_but_five_letters_is_not_a_word(text):
    assert ENGLISH.spell(text) is None


def test_an_accent_stays_only_where_it_makes_a_letter_of_the_alphabet():
    spanish = Spelling("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", 5, borrowed="W")
    typed = ["cañón", "can\u0303on", "canon", "kiwis"]
    assert list(map(spanish.spell, typed)) == ["CAÑON", "CAÑON", "CANON", "KIWIS"]
    assert spanish.native_letters == "ABCDEFGHIJKLMNÑOPQRSTUVXYZ"
    assert ENGLISH.spell("cañón") == "CANON"
