from collections import Counter
from itertools import combinations
from random import Random
from string import ascii_uppercase

import pytest

from tests.games.table import Table
from wordroom.games.game import Outcome
from wordroom.games.wordde.events import Dealt, ScoreParts
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.moves import Answer, Ask, Mark, Open
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.state import Clue
from wordroom.languages import load_language
from wordroom.refusal import Refusal

HANDS = {"ana": "CDKMPUW", "ben": "ABEFGHL", "cy": "INORSTV"}
ROGUES = "JQX"
OPENERS = {"ana": "CHAIR", "ben": "LEAST", "cy": "MOUND"}


def seats(count):
    return dict.fromkeys(f"s{number}" for number in range(count))


def new_table(**options):
    return Table(WORDDE, Dealt(HANDS, ROGUES, spares="ZY", first="ben", options=WordDeOptions(**options)))


def opened(**options):
    table = new_table(**options)
    for seat, word in OPENERS.items():
        table.play(seat, Open(word))
    return table


def take_turn(table):
    """The first awaited seat makes a legal move of no consequence."""
    view = table.view(seat := table.waiting[0])
    if view.phase == "answering":
        return table.play(seat, Answer("ABC"))
    used = [set(clue.word) for clue in view.clues]
    fresh = (word for word in sorted(table.language.lexicon.everyday) if len(set(word)) == 5 and set(word) not in used)
    word = next(word for word in fresh if set(word) & set(view.hand))
    target = next(other for other in view.seats if other != seat)
    return table.play(seat, Open(word) if view.phase == "opening" else Ask(target, word))


def play_until(table, phase, round_number):
    while (table.view().phase, table.view().round) != (phase, round_number):
        take_turn(table)
    return table


def answer_all(table, round_number, **answers):
    play_until(table, "answering", round_number)
    for seat in HANDS:
        table.play(seat, answers.get(seat, Answer("ABC")))


@pytest.mark.parametrize(("count", "code"), [(2, "not_enough_players"), (6, "room_full")])
def test_the_game_is_for_three_to_five(count, code):
    with pytest.raises(Refusal) as refused:
        WORDDE.seating.line_up(seats(count), WordDeOptions())
    assert refused.value.code == code


@pytest.mark.parametrize(("count", "hand", "spares"), [(3, 7, 2), (4, 5, 3), (5, 4, 3)])
def test_every_letter_is_dealt_once_to_a_hand_the_rogues_or_the_spares(count, hand, spares):
    deal = WORDDE.deal(seats(count), WordDeOptions(), load_language(), Random(1))
    piles = [*deal.hands.values(), deal.rogues, deal.spares]
    assert [len(pile) for pile in piles] == [hand] * count + [3, spares]
    assert sorted("".join(piles)) == list(ascii_uppercase)


def test_the_deal_and_the_starting_player_are_uniformly_random():
    rng = Random(1)
    deals = [WORDDE.deal(seats(4), WordDeOptions(), load_language(), rng) for _ in range(2600)]
    for tally, kinds in (
        (Counter("".join(deal.rogues for deal in deals)), 26),
        (Counter("".join(deal.hands["s0"] for deal in deals)), 26),
        (Counter(deal.spares[0] for deal in deals), 26),
        (Counter(deal.first for deal in deals), 4),
    ):
        even = tally.total() / kinds
        assert len(tally) == kinds
        assert all(abs(seen - even) < 4 * even**0.5 for seen in tally.values())


def test_a_hand_is_seen_by_its_holder_alone():
    table = new_table()
    assert [table.view(seat).hand for seat in (*HANDS, None)] == [*HANDS.values(), None]
    assert table.view("ana").result is None


@pytest.mark.parametrize(
    ("word", "code"),
    [("SHORT", "no_own_agent"), ("MUMMY", "repeated_letters"), ("CDKMP", "unknown_word"), ("CUP", "bad_word")],
)
def test_an_opening_clue_is_a_word_of_five_different_letters_with_one_of_ones_own(word, code):
    assert new_table().refusal("ana", Open(word)).code == code


def test_opening_clues_come_in_any_order_and_are_published_at_once_with_the_authors_count():
    table = new_table()
    table.play("cy", Open("mound"))
    table.play("ana", Open("CHAIR"))
    assert table.view().clues == (Clue(0, "cy", "cy", "MOUND", 2), Clue(0, "ana", "ana", "CHAIR", 1))
    assert table.waiting == ["ben"]
    assert table.refusal("ana", Open("PLUCK")).code == "not_allowed"
    assert table.refusal("ben", Ask("ana", "PLUCK")).code == "not_allowed"


def test_six_rounds_go_in_seat_order_from_the_starting_player():
    table = play_until(opened(), "finished", 6)
    turns = [(clue.round, clue.by) for clue in table.view().clues[3:]]
    assert turns == [(number, seat) for number in range(1, 7) for seat in ("ben", "cy", "ana")]


def test_nobody_asks_out_of_turn():
    assert opened().refusal("ana", Ask("cy", "PLUCK")).code == "not_allowed"


@pytest.mark.parametrize("target", ["ben", "stranger", "rogue"])
def test_the_target_is_another_player(target):
    assert opened().refusal("ben", Ask(target, "PLUCK")).code == "bad_target"


@pytest.mark.parametrize(
    ("target", "word", "count"), [("ana", "DUMPY", 4), ("ana", "MUMMY", 2), ("cy", "LEVEL", 1), ("cy", "DUMPY", 0)]
)
def test_everyone_sees_the_count_in_which_a_repeated_letter_counts_once(target, word, count):
    table = opened()
    table.play("ben", Ask(target, word))
    assert {table.view(seat).clues[-1] for seat in (*HANDS, None)} == {Clue(1, "ben", target, word, count)}


def test_a_question_must_be_in_the_dictionary_and_a_refusal_costs_no_turn():
    table = opened()
    assert table.refusal("ben", Ask("ana", "AEIOU")).code == "unknown_word"
    assert table.waiting == ["ben"]


@pytest.mark.parametrize(("earlier", "later"), [("ERASE", "SEARS"), ("ERASE", "ERASE"), ("BREAD", "BEARD")])
def test_a_clue_needs_a_new_set_of_letters_whoever_asks_whom(earlier, later):
    table = opened()
    table.play("ben", Ask("ana", earlier))
    refusal = table.refusal("cy", Ask("ben", later))
    assert refusal.code == "clue_used"
    assert earlier in refusal.message


def test_opening_clues_count_as_used_and_may_not_repeat_each_other():
    table = new_table()
    table.play("ben", Open("LEAST"))
    assert table.refusal("cy", Open("STEAL")).code == "clue_used"
    assert opened().refusal("ben", Ask("cy", "CHAIR")).code == "clue_used"


def test_a_clue_may_use_some_of_an_earlier_ones_letters():
    table = opened()
    table.play("ben", Ask("ana", "STATE"))
    assert table.waiting == ["cy"]


def test_a_room_can_narrow_the_ban_to_ones_own_clues():
    table = opened(clue_ban="own")
    assert table.refusal("ben", Ask("ana", "STEAL")).code == "clue_used"
    table.play("ben", Ask("cy", "CHAIR"))
    assert table.waiting == ["cy"]


@pytest.mark.parametrize(
    ("count", "shown"), [(3, [0, 1, 2, 2, 2, 2]), (4, [0, 1, 2, 3, 3, 3]), (5, [0, 1, 2, 3, 3, 3])]
)
def test_a_spare_is_revealed_at_the_start_of_each_round_from_the_second(count, shown):
    table = Table.dealt(WORDDE, seats(count), WordDeOptions())
    spares = table.events[0].spares
    for number, revealed in enumerate(shown, 1):
        view = play_until(table, "asking", number).view()
        assert (view.reveals, view.revealed) == (spares[:revealed], "".join(sorted(spares[:revealed])))


def test_answers_are_called_after_the_last_three_rounds_and_play_waits_for_all():
    table, called = opened(), []
    while not table.outcome:
        if table.view().phase == "answering":
            called.append((table.view().round, len(table.waiting), table.view().stakes.rogue))
        take_turn(table)
    assert called == [(number, left, points) for number, points in ((4, 4), (5, 7), (6, 10)) for left in (3, 2, 1)]


def test_an_answer_is_final_and_sealed():
    table = play_until(opened(), "answering", 4)
    table.play("cy", Answer("xqj"))
    assert table.refusal("cy", Answer("ABC")).code == "not_allowed"
    assert [answer.rogues for answer in table.view("cy").answers] == ["JQX"]
    assert table.view("ana").answers == table.view().answers == ()


@pytest.mark.parametrize("rogues", ["", "AB", "ABCD", "AAB", "AaB", "A1B", "A B", "ÀBC", "ßA"])
def test_an_answer_names_three_different_letters(rogues):
    assert play_until(opened(), "answering", 4).refusal("ana", Answer(rogues)).code == "bad_answer"


def test_agents_are_named_only_with_the_last_answer():
    assert play_until(opened(), "answering", 5).refusal("ana", Answer("JQX", {"ben": "A"})).code == "bad_answer"


@pytest.mark.parametrize("agents", [{"ben": "ABCDEFGH"}, {"ben": "AA"}, {"ben": "A?"}, {"ana": "C"}, {"nobody": "A"}])
def test_at_most_a_hand_of_different_letters_is_named_for_each_opponent(agents):
    assert play_until(opened(), "answering", 6).refusal("ana", Answer("JQX", agents)).code == "bad_answer"


def test_rogues_earn_4_7_and_10_and_agents_2_and_a_wrong_letter_costs_nothing():
    table = opened()
    answer_all(table, 4, ana=Answer("JCD"), ben=Answer("JQX"))
    answer_all(table, 5, ana=Answer("JQD"), ben=Answer("JQX"))
    assert table.view("ana").result is None
    answer_all(table, 6, ana=Answer("JQX", {"ben": "ABEINOR", "cy": "V"}), cy=Answer("ABX", {"ana": ""}))
    assert table.view().result.parts == {
        "ana": ScoreParts((4, 14, 30), {"ben": 6, "cy": 2}, 56),
        "ben": ScoreParts((12, 21, 0), {"ana": 0, "cy": 0}, 33),
        "cy": ScoreParts((0, 0, 10), {"ana": 0, "ben": 0}, 10),
    }
    assert table.outcome == Outcome({"ana": 56, "ben": 33, "cy": 10}, ("ana",))


@pytest.mark.parametrize("tied", list(combinations(HANDS, 2)))
def test_a_tie_is_a_shared_win(tied):
    table = opened()
    answer_all(table, 6, **dict.fromkeys(tied, Answer(ROGUES)))
    assert table.outcome.winners == tied


def test_the_end_shows_the_deal_and_every_answer_to_all():
    table = play_until(opened(), "finished", 6)
    result = table.view().result
    assert (result.hands, result.rogues, result.spares, len(result.answers)) == (HANDS, ROGUES, "YZ", 9)
    assert table.refusal("ben", Answer("JQX")).code == "not_allowed"


def test_marks_are_private_made_at_any_time_and_can_be_rubbed_out():
    table = new_table()
    for row, letter, mark in (("ben", "e", "no"), ("ben", "E", "yes"), ("rogue", "Q", "maybe"), ("cy", "A", "no")):
        table.play("ana", Mark(row, letter, mark))
    table.play("ana", Mark("cy", "A", None))
    assert table.view("ana").marks == {"ben": {"E": "yes"}, "rogue": {"Q": "maybe"}}
    assert table.view("ben").marks == table.view().marks == {}
    assert [event.private for event in table.events] == [False] + [True] * 5


def test_the_clue_board_has_no_row_for_oneself():
    assert new_table().refusal("ana", Mark("ana", "A", "no")).code == "bad_target"


def test_with_assist_off_nothing_is_worked_out_or_suggested():
    off, on = opened(), opened(assist="facts")
    assert WORDDE.assists.key(off.state, "ben") is None
    assert WORDDE.assists.key(on.state, "ben") is not None
    WORDDE.assists.check_may_suggest(on.state, "ben")
    for table, seat in ((off, "ben"), (on, "ana")):
        with pytest.raises(Refusal):
            WORDDE.assists.check_may_suggest(table.state, seat)


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        ("ana", Ask("ana", "CAT", round=2), "not_allowed"),
        ("ben", Answer("A", round=2), "not_allowed"),
        ("ben", Ask("ben", "CAT", round=2), "stale"),
        ("ben", Ask("ben", "CAT", game_number=2), "stale"),
        ("ben", Ask("ben", "CAT", round=1), "bad_word"),
        ("ben", Ask("ben", "TSAEL"), "unknown_word"),
        ("ben", Ask("ben", "STEAL"), "clue_used"),
    ],
)
def test_not_allowed_comes_before_stale_then_the_word_then_the_target(seat, move, code):
    assert opened().refusal(seat, move).code == code


@pytest.mark.parametrize(("word", "code"), [("SHEET", "repeated_letters"), ("STEAL", "no_own_agent")])
def test_an_openings_repeats_come_before_its_agents_and_those_before_the_ban(word, code):
    table = new_table()
    table.play("ben", Open("LEAST"))
    assert table.refusal("ana", Open(word)).code == code
