"""The expert's picture of its rivals, and what it does with it."""

from itertools import combinations, product
from random import Random
from string import ascii_uppercase

import numpy as np
import pytest
from msgspec.structs import replace

from tests.games.wordde.listing import bot_game, new_table
from wordroom.games.wordde.ai import engine, lead
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence, mask_of
from wordroom.games.wordde.ai.forecast import Forecast
from wordroom.games.wordde.ai.lead import stakes_by_cell
from wordroom.games.wordde.ai.rivals import NOISE, THREAT_SCALE, Rivals, deal_out
from wordroom.games.wordde.ai.vocabulary import Vocabulary
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.state import Clue, SealedAnswer
from wordroom.languages import load_language

KNOWN_TO_ALL = [
    ("s1", "ABCDE", 5),
    ("s1", "F", 1),
    ("s2", "HIJKL", 5),
    ("s2", "M", 1),
    ("s3", "OPQRS", 5),
    ("s3", "T", 1),
]


def last_round(*told, **changes):
    """s1 holds A to G. Each player has one letter that the table has yet to place, out of G, N, W, X, Y and Z."""
    clues = tuple(Clue(1, "s1", *clue) for clue in KNOWN_TO_ALL) + tuple(Clue(at, "s1", *clue) for at, *clue in told)
    view = replace(new_table(3).view("s1"), phase="asking", round=6, hand="ABCDEFG", revealed="UV", reveals="UV")
    return replace(view, clues=clues, **changes)


def masks(*words):
    return np.array([mask_of(word, ascii_uppercase) for word in words], np.uint32)


def test_short_lists_are_dealt_out_in_every_way_and_evenly():
    choices = [masks(*map("".join, combinations(letters, 2))) for letters in ("ABCDEF", "ABG", "CDEGH")]
    taken = int(masks("E")[0])
    fitting = [deal for deal in product(*choices) if np.bitwise_or.reduce([taken, *deal]).item().bit_count() == 7]
    dealt = deal_out(choices, taken, 2 * len(fitting), np.random.default_rng(0))
    assert sorted(map(tuple, dealt.T)) == sorted(fitting * 2)


@pytest.mark.parametrize("choices", [["AB", "BC"], ["AB", "DE"], ["DE"]])
def test_hands_that_clash_make_no_deal(choices):
    assert deal_out([masks(hand) for hand in choices], int(masks("E")[0]), 4, np.random.default_rng(0)) is None


def test_a_question_teaches_only_a_rival_who_cannot_foresee_its_count():
    # s2 is known to hold N. s3 holds W or X, and s2 has nothing else to learn.
    view = last_round((1, "s1", "G", 1), (1, "s2", "N", 1), (1, "s3", "WX", 1))
    known = Deduction(Evidence.of(view, "s1", ascii_uppercase))
    rivals = Rivals(view, "s1", known, stakes_by_cell(6, known), Random(0))
    lesson = rivals.lesson("s3", masks("W", "WX", "AOY"))
    # Two letters in two rows go from even odds to sure, for a rival who is behind the other and so counts for less.
    lost = 2 * 0.25 * (10 + lead.AGENT_STAKE)
    threat = 1 / (1 + np.exp(lost / THREAT_SCALE))
    step = 0.25 / (0.25 + NOISE)
    assert lesson.points.tolist() == pytest.approx([threat * lost * (2 * step - step**2), 0, 0], abs=1e-4)
    assert lesson.bits.tolist() == pytest.approx([threat, 0, 0], abs=0.1)
    assert rivals.lesson("s2", masks("W")).points.tolist() == pytest.approx([0])


def test_a_word_that_settles_a_tie_adds_half_a_right_letter():
    view = last_round((1, "s2", "N", 1), (1, "s3", "WX", 1))
    forecast = Forecast(Deduction(Evidence.of(view, "s1", ascii_uppercase)), 8, Random(0))
    split = forecast.split("s3", Vocabulary.of(["W", "WX"], ascii_uppercase).spellings())
    assert forecast.hits(split, "rogue", 3).tolist() == [3, 2.5]


def test_secrecy_leaves_the_rivals_less(monkeypatch):
    states = [state for state in bot_game("easy", "easy", "easy")[1] if state.phase == "asking"]
    states = [state for state in states if state.round >= 4 and state.waiting]

    def given_away():
        points = 0
        for state in states:
            seat = state.waiting[0]
            view = WORDDE.view(state, seat)
            move = engine.choose_move(view, seat, "expert", load_language(), Random(0))
            known = Deduction(Evidence.of(view, seat, ascii_uppercase))
            rivals = Rivals(view, seat, known, stakes_by_cell(view.round, known), Random(1))
            points += rivals.lesson(move.target, masks(move.word)).points[0]
        return points

    guarded = given_away()
    monkeypatch.setattr(lead, "SECRECY", dict.fromkeys(lead.SECRECY, 0))
    assert guarded < given_away() / 2


@pytest.mark.parametrize(("banked", "named"), [("WYZ", "W"), ("XYZ", "X")])
def test_the_last_answer_backs_the_only_deal_that_can_still_be_won(banked, named):
    # W and X are even for the last rogue. s3, who holds the other, has been sure since round 1
    # and has a perfect score, which s1 can match only if its earlier answers were right.
    told = (1, "s1", "G", 1), (1, "s2", "N", 1), (1, "s3", "WX", 1)
    answers = tuple(SealedAnswer(at, "s1", banked, {}) for at in (4, 5))
    view = last_round(*told, phase="answering", answers=answers)
    for seed in range(6):
        answer = engine.choose_move(view, "s1", "expert", load_language(), Random(seed))
        assert answer.rogues == named + "YZ"
        assert named not in answer.agents["s3"]
