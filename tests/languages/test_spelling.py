import pytest

from wordroom.languages import five_letters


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
    assert five_letters(text) == word


@pytest.mark.parametrize(
    "text", ["", "cat", "cranes", "cr ne", "can't", "x-ray", "cran3", "слово", "cran\0", "cran\ud800"]
)
def test_anything_but_five_letters_is_not_a_word(text):
    assert five_letters(text) is None
