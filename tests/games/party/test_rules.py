import pytest

from tests.games.party.table import MISSES, PartyTable
from wordroom.games.game import Outcome
from wordroom.games.party.moves import Challenge, Correct, Guess, NextRound, Review, SetSecret, SetTimer
from wordroom.refusal import Refusal

RARE = "SWARF"


def test_each_side_hosts_exactly_once_in_the_order_of_the_table():
    table = PartyTable("ana ben cy di")
    hosts = []
    while True:
        hosts.append((table.view().round, table.host))
        table.find_in(**dict.fromkeys(table.waiting, 1))
        if table.outcome:
            break
        table.next_round("CRANE")
    assert hosts == [(1, "ana"), (2, "ben"), (3, "cy"), (4, "di")]
    assert table.refusal("ana", NextRound()).code == "not_allowed"


def test_only_the_host_picks_the_secret_and_only_once():
    table = PartyTable(secret=None)
    assert table.waiting == ["ana"]
    assert table.refusal("ben", SetSecret("CRANE")).code == "not_allowed"
    table.play("ana", SetSecret(" cráne "))
    assert table.view("ana").secret == "CRANE"
    assert table.refusal("ana", SetSecret("SLATE")).code == "not_allowed"


@pytest.mark.parametrize(
    ("word", "code", "reason"),
    [
        ("CAT", "bad_word", "five letters"),
        ("QZXJK", "unknown_word", "not in the dictionary"),
        ("PARIS", "unknown_word", "proper noun"),
        ("BOOKS", "bad_secret", "BOOKS is a plural"),
        ("GEESE", "bad_secret", "GEESE is a plural"),
    ],
)
def test_a_secret_is_a_word_and_no_plural(word, code, reason):
    refusal = PartyTable(secret=None).refusal("ana", SetSecret(word))
    assert refusal.code == code
    assert reason in refusal.message


def test_no_other_side_sees_the_secret_until_the_round_ends():
    table = PartyTable()
    table.find_in(ben=1)
    assert [table.view(seat).secret for seat in ("ana", "ben", "cy", None)] == ["CRANE", None, None, None]


def test_the_host_alone_is_told_that_the_secret_is_rare():
    table = PartyTable(secret=RARE)
    assert (table.view("ana").rare, table.view("ben").rare) == (True, None)
    assert PartyTable().view("ana").rare is False


def test_a_room_can_limit_secrets_to_everyday_words():
    table = PartyTable(secret=None, secrets="everyday")
    assert table.refusal("ana", SetSecret(RARE)).code == "bad_secret"
    table.play("ana", SetSecret("HOUSE"))
    table.guess("ben", RARE)
    assert table.board("ben", seen_by="ben") == ["SWARF Y----"]


def test_only_a_host_who_is_still_choosing_may_ask_for_a_suggestion():
    choosing, chosen = PartyTable(secret=None), PartyTable()
    choosing.game.assists.check_may_suggest(choosing.state, "ana")
    for table, seat in ((choosing, "ben"), (chosen, "ana")):
        with pytest.raises(Refusal):
            table.game.assists.check_may_suggest(table.state, seat)


def test_guessers_go_at_their_own_pace():
    table = PartyTable()
    table.guess("cy", "MOIST", "REACT", "BOOKS")
    assert table.board("cy", seen_by="cy") == ["MOIST -----", "REACT YYGY-", "BOOKS -----"]
    assert table.waiting == ["ben", "cy"]


def test_nobody_guesses_before_the_secret_after_finding_it_or_past_six_rows():
    assert PartyTable(secret=None).refusal("ben", Guess("SLATE")).code == "not_allowed"
    table = PartyTable("ana ben cy di")
    table.find_in(ben=2, cy=7)
    assert {table.refusal(seat, Guess("SLATE")).code for seat in ("ana", "ben", "cy", "stranger")} == {"not_allowed"}
    assert table.waiting == ["di"]


@pytest.mark.parametrize(("word", "code"), [("QZXJK", "unknown_word"), ("CRANES", "bad_word"), ("CR4NE", "bad_word")])
def test_the_app_turns_back_a_non_word_and_it_costs_no_row(word, code):
    table = PartyTable()
    assert table.refusal("ben", Guess(word)).code == code
    assert table.board("ben", seen_by="ben") == []


def test_rivals_and_watchers_learn_only_the_two_totals():
    table = PartyTable()
    table.guess("ben", "REACT")
    for viewer in ("cy", None):
        assert table.board("ben", seen_by=viewer) == ["????? 1 green 3 yellow"]
        assert table.side("ben", seen_by=viewer).alphabet is None


def test_everyone_learns_that_a_side_found_the_secret_but_not_the_word():
    table = PartyTable()
    table.find_in(ben=1)
    assert table.side("ben", seen_by="cy").solved
    assert table.board("ben", seen_by="cy") == ["????? 5 green 0 yellow"]


def test_the_host_and_a_side_that_found_the_secret_see_every_board_but_one_that_missed_does_not():
    table = PartyTable("ana ben cy di")
    table.guess("di", "REACT")
    table.find_in(ben=1, cy=7)
    assert table.board("di", seen_by="ana") == table.board("di", seen_by="ben") == ["REACT YYGY-"]
    assert table.board("di", seen_by="cy") == ["????? 1 green 3 yellow"]


def test_each_board_has_its_own_alphabet():
    table = PartyTable(secret="SHAKE")
    table.guess("ben", "SHOWS")
    assert table.side("ben", seen_by="ben").alphabet == {"S": "green", "H": "green", "O": "absent", "W": "absent"}
    assert table.side("cy", seen_by="cy").alphabet == {}


def test_the_round_ends_when_every_guesser_is_done_and_all_is_then_shown():
    table = PartyTable()
    table.find_in(ben=2)
    table.guess("cy", *MISSES[:5])
    assert table.view().phase == "guessing"
    assert table.refusal("ben", NextRound()).code == "not_allowed"
    table.guess("cy", "REACT")
    assert (table.view().phase, table.view().secret) == ("round_over", "CRANE")
    assert table.board("ben", seen_by=None) == ["MOIST -----", "CRANE GGGGG"]


@pytest.mark.parametrize("seat", ["ana", "ben", "cy"])
def test_any_player_moves_on_to_a_clean_round(seat):
    table = PartyTable()
    table.find_in(ben=1, cy=2)
    table.play(seat, NextRound())
    view = table.view("ana")
    assert (view.phase, view.round, view.host, view.secret, view.past_secrets) == ("secret", 2, 1, None, ("CRANE",))
    assert not any(side.rows for side in view.sides)


def test_a_guesser_scores_the_rows_used_or_seven_and_the_host_nothing():
    table = PartyTable("ana ben cy di")
    table.find_in(ben=1, cy=6, di=7)
    assert [side.scores for side in table.view().sides] == [(None,), (1,), (6,), (7,)]


@pytest.mark.parametrize(("rows", "winners"), [(2, ("ana",)), (3, ("ana", "ben")), (7, ("ben",))])
def test_the_lowest_total_wins_and_a_tie_is_shared(rows, winners):
    table = PartyTable("ana ben")
    table.find_in(ben=3)
    assert table.outcome is None
    table.next_round("HOUSE")
    table.find_in(ana=rows)
    assert table.view().phase == "finished"
    assert table.outcome == Outcome({"ana": rows, "ben": 3}, winners)


def test_in_fast_mode_the_first_to_find_it_scores_one_and_ends_the_round():
    table = PartyTable(fast=True)
    table.guess("ben", "MOIST")
    table.find_in(cy=5)
    assert table.view().phase == "round_over"
    assert [side.scores for side in table.view().sides] == [(None,), (0,), (1,)]


def test_in_fast_mode_nobody_scores_if_all_miss_and_the_highest_total_wins():
    table = PartyTable("ana ben", fast=True)
    table.find_in(ben=7)
    table.next_round("HOUSE")
    table.find_in(ana=6)
    assert table.outcome == Outcome({"ana": 1, "ben": 0}, ("ana",))


def test_of_two_right_guesses_at_once_in_fast_mode_only_the_first_scores():
    table = PartyTable(fast=True)
    together = Guess("CRANE", row=0, round=1)
    table.play("cy", together)
    assert table.refusal("ben", together).code == "not_allowed"
    assert [side.total for side in table.view().sides] == [0, 0, 1]


def test_two_right_guesses_at_once_both_count_otherwise():
    table = PartyTable()
    for seat in ("cy", "ben"):
        table.play(seat, Guess("CRANE", row=0, round=1))
    assert [side.total for side in table.view().sides] == [0, 1, 1]


def test_a_team_hosts_together_and_shares_a_board_and_a_score():
    table = PartyTable("ana+al ben+bo+bea", secret=None, teams=True)
    table.play("al", SetSecret("CRANE"))
    assert table.view("ana").secret == "CRANE"
    table.guess("ben", "REACT")
    assert table.board("ben", seen_by="bea") == ["REACT YYGY-"]
    table.guess("bo", "CRANE")
    table.next_round("HOUSE")
    table.find_in(al=3)
    assert table.outcome == Outcome({"ana": 3, "al": 3, "ben": 2, "bo": 2, "bea": 2}, ("ben", "bo", "bea"))


@pytest.mark.parametrize(("review", "code"), [("auto", "stale"), ("host", "not_allowed")])
def test_two_teammates_who_submit_together_use_one_row(review, code):
    table = PartyTable("ana ben+bo", teams=True, review=review)
    table.play("ben", Guess("REACT", row=0))
    assert table.refusal("bo", Guess("MOIST", row=0)).code == code
    assert [row.word for row in table.side("bo", seen_by="bo").rows] == ["REACT"]


def test_clocks_fast_mode_teams_and_host_review_combine():
    table = PartyTable("ana+al ben+bo cy", fast=True, timer=60, teams=True, review="host")
    table.guess("ben", "REACT")
    table.wait(60)
    table.play("al", Review(1, "YYGY-"))
    table.guess("cy", "MOIST")
    table.guess("bo", "CRANE")
    assert table.board("ben", seen_by=None) == ["REACT YYGY-", "CRANE GGGGG"]
    assert table.board("cy", seen_by=None) == ["forfeited", "MOIST pending"]
    assert [side.total for side in table.view().sides] == [0, 1, 0]
    assert table.waiting == []


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        ("ben", Review(3, "-----", round=2), "bad_request"),
        ("ben", Review(1, "GGGGG", round=2), "bad_request"),
        ("ben", Challenge(3), "bad_request"),
        ("ben", Correct(3, 0), "bad_request"),
        ("ana", Guess("CAT", row=4, round=2), "not_allowed"),
        ("ana", SetSecret("CAT", round=2), "not_allowed"),
        ("ana", Review(1, "-----", round=2), "not_allowed"),
        ("ben", SetTimer(60, round=2), "not_allowed"),
        ("ben", NextRound(round=2), "not_allowed"),
        ("ben", Guess("CAT", row=4), "stale"),
        ("ben", Guess("CAT", round=2), "stale"),
        ("ben", Guess("CAT", game_number=2), "stale"),
        ("ana", SetTimer(60, round=2), "stale"),
        ("ben", Guess("CAT", row=0, round=1, game_number=1), "bad_word"),
    ],
)
def test_malformed_comes_before_not_allowed_then_stale_then_the_word(seat, move, code):
    assert PartyTable().refusal(seat, move).code == code
