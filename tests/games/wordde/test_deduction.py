from collections import Counter
from math import comb, log2
from random import Random
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.wordde.listing import SEATS, chances_among, list_deals, new_table
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence, Tally, mask_of
from wordroom.games.wordde.ai.forecast import Forecast
from wordroom.games.wordde.ai.vocabulary import Vocabulary

seeded = settings(derandomize=True, deadline=None, max_examples=120, database=None)


@st.composite
def small_cases(draw):
    """A few unseen letters, and true clues about the hands dealt from them."""
    opponents, hand_size = draw(st.sampled_from([(2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (4, 1)]))
    pack = draw(st.permutations(ascii_uppercase))
    unseen = opponents * hand_size + draw(st.integers(3, 4))
    words = st.lists(st.sampled_from(pack[: unseen + 2]), min_size=5, max_size=5).map("".join)
    clues = {}
    for at, seat in enumerate(SEATS[:opponents]):
        hand = set(pack[at * hand_size :][:hand_size])
        clues[seat] = [(word, len(hand & set(word))) for word in draw(st.lists(words, max_size=4))]
    return set(pack[:unseen]), hand_size, clues


def deduce(unseen, hand_size, clues):
    tallies = {
        seat: tuple(Tally(mask_of(word, ascii_uppercase), count) for word, count in told)
        for seat, told in clues.items()
    }
    return Deduction(Evidence(mask_of(unseen, ascii_uppercase), hand_size, tallies, ascii_uppercase))


def drawn(deduction, size):
    return list(zip(*(masks.tolist() for masks in deduction.sample(size, Random(0)).values()), strict=True))


@seeded
@given(small_cases())
def test_counting_agrees_with_listing_every_deal(case):
    deals, deduction = list_deals(*case), deduce(*case)
    assert deduction.deals == len(deals)
    for row, chances in chances_among(deals, case[0]).items():
        assert deduction.chances[row].tolist() == pytest.approx(list(chances.values()), abs=1e-12)


@seeded
@given(small_cases())
def test_a_spread_holds_different_deals_that_fit_and_all_of_them_if_it_can(case):
    deals = {tuple(mask_of(hand, ascii_uppercase) for hand in deal.values()) for deal in list_deals(*case)}
    assert sorted(drawn(deduce(*case), len(deals) + 1)) == sorted(deals)
    few = drawn(deduce(*case), 7)
    assert len(deals.intersection(few)) == min(7, len(deals))


@seeded
@given(small_cases(), st.data())
def test_a_forecast_over_every_deal_gives_the_exact_worth_of_a_word(case, data):
    word = data.draw(st.lists(st.sampled_from(sorted(case[0])), min_size=1, max_size=5))
    deals = list_deals(*case)
    counts = [len(deal["s1"].intersection(word)) for deal in deals]
    before = chances_among(deals, case[0])["s2"]
    bits = sharpening = 0
    for count, times in Counter(counts).items():
        after = chances_among([deal for deal, c in zip(deals, counts, strict=True) if c == count], case[0])["s2"]
        bits += times / len(deals) * log2(len(deals) / times)
        sharpening += times / len(deals) * sum((after[letter] - before[letter]) ** 2 for letter in before)

    forecast = Forecast(deduce(*case), len(deals), Random(0))
    split = forecast.split("s1", Vocabulary.of(["".join(word)], ascii_uppercase).spellings())
    assert forecast.bits(split).tolist() == pytest.approx([bits])
    assert forecast.sharpening(split, "s2").tolist() == pytest.approx([sharpening])


@pytest.mark.parametrize(
    ("players", "deals"),
    [
        (3, comb(19, 7) * comb(12, 7)),
        (4, comb(21, 5) * comb(16, 5) * comb(11, 5)),
        (5, comb(22, 4) * comb(18, 4) * comb(14, 4) * comb(10, 4)),
    ],
)
def test_before_any_clue_every_deal_fits(players, deals):
    assert Deduction(Evidence.of(new_table(players).view("s1"), "s1", ascii_uppercase)).deals == deals


def test_two_dozen_clues_about_one_hand_leave_only_that_hand():
    rng = Random(0)
    words = ["".join(rng.sample(ascii_uppercase[:22], 5)) for _ in range(25)]
    clues = {"s1": [(word, len(set("BEKT") & set(word))) for word in words], "s2": [], "s3": [], "s4": []}
    assert deduce(ascii_uppercase[:22], 4, clues).deals == comb(18, 4) * comb(14, 4) * comb(10, 4)


@pytest.mark.parametrize(
    "clues",
    [{"s1": [("AB", 2), ("BC", 0)], "s2": []}, {"s1": [("AB", 2)], "s2": [("B", 1)]}],
    ids=["alone", "together"],
)
def test_clues_that_cannot_all_be_true_fit_no_deal(clues):
    assert deduce("ABCDEFG", 2, clues).deals == 0


def test_a_watcher_has_nothing_to_deduce_from():
    with pytest.raises(ValueError, match="watcher"):
        Evidence.of(new_table(3).view(None), "s1", ascii_uppercase)
