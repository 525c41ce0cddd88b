"""Nothing in Word Party knows the alphabet or how long a word is."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.games.party.table import PartyTable
from wordroom.games.party.ai import engine
from wordroom.games.party.moves import Review
from wordroom.languages import load_language
from wordroom.languages.spelling import Spelling

ALPHABET = "AÑЖ"


def language_with(length):
    english = load_language()
    words = frozenset(map("".join, product(ALPHABET, repeat=length)))
    lists = dict.fromkeys(["guesses", "secrets", "everyday", "well_known", "picks"], words)
    spelling = Spelling(ALPHABET, length)
    return replace(english, code="xx", spelling=spelling, lexicon=replace(english.lexicon, **lists))


@pytest.mark.parametrize("length", [4, 6])
def test_a_bot_finds_a_word_of_another_length_and_the_analysis_counts_it(length):
    language, secret = language_with(length), "ÑЖAÑЖЖ"[:length]
    table = PartyTable("ana ben", secret, language, review="host")
    assert table.refusal("ana", Review(1, "GY---")).message == f"A row needs {length} tiles"
    assert table.refusal("ana", Review(1, "G" * length)).reason.kind == "party.all_green"
    while table.waiting:
        seat = table.waiting[0]
        table.play(seat, engine.choose_move(table.view(seat), seat, "expert", language, Random(1)))
    assert table.side("ben", None).solved
    rows = engine.analyse_part(table.events, 1, language).rows
    assert (rows[0].figures.words_before, rows[-1].figures.words_after) == (3**length, 1)
