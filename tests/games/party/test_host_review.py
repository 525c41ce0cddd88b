import pytest

from tests.games.party.table import MISSES, PartyTable
from wordroom.games.party.moves import Challenge, Correct, Guess, Review
from wordroom.games.party.state import ChallengeResult

BEN = 1


@pytest.fixture
def table():
    return PartyTable(review="host")


def test_any_five_letters_wait_for_the_host_and_hold_up_only_their_own_side(table):
    table.guess("ben", "QZXJK")
    assert table.board("ben", seen_by="ana") == ["QZXJK pending"]
    assert table.board("ben", seen_by="cy") == ["????? pending"]
    assert table.refusal("ben", Guess("SLATE")).code == "not_allowed"
    assert table.refusal("cy", Guess("CAT")).code == "bad_word"
    assert table.waiting == ["ana", "cy"]


def test_the_hosts_tiles_free_the_side(table):
    table.reviewed("ben", "REACT", "YYGY-")
    assert table.board("ben", seen_by="ben") == ["REACT YYGY-"]
    assert table.waiting == ["ben", "cy"]


def test_only_the_host_reviews_challenges_and_corrects(table):
    table.reviewed("ben", "REACT", "-----")
    table.guess("ben", "MOIST")
    for move in (Review(BEN, "-----"), Challenge(BEN), Correct(BEN, 0)):
        assert {table.refusal(seat, move).code for seat in ("ben", "cy")} == {"not_allowed"}


def test_the_secret_is_solved_at_once_and_nothing_else_gets_five_greens(table):
    table.guess("ben", "CRATE")
    assert table.refusal("ana", Review(BEN, "GGGGG")).code == "bad_request"
    table.guess("cy", "CRANE")
    assert table.board("cy", seen_by="cy") == ["CRANE GGGGG"]


@pytest.mark.parametrize(
    ("word", "reason", "kind"),
    [("QZXJK", "not in the dictionary", "unknown"), ("PARIS", "a proper noun", "proper_noun")],
)
def test_a_challenged_non_word_is_erased_and_both_are_told_why(table, word, reason, kind):
    table.guess("ben", word)
    table.play("ana", Challenge(BEN))
    assert table.board("ben", seen_by="ben") == []
    verdict = ChallengeResult(word, stands=False, reason=f"{word} is {reason}", reason_kind=kind)
    assert [table.side("ben", seen_by=seat).verdict for seat in ("ana", "ben", "cy")] == [verdict, verdict, None]
    assert "ben" in table.waiting


@pytest.mark.parametrize("word", ["SLATE", "BOOKS"])
def test_a_word_even_a_plural_survives_a_challenge_and_still_awaits_tiles(table, word):
    table.guess("ben", word)
    table.play("ana", Challenge(BEN))
    assert table.board("ben", seen_by="ben") == [f"{word} pending"]
    assert table.side("ben", seen_by="ben").verdict.stands


def test_an_unchallenged_non_word_stands(table):
    table.reviewed("ben", "AEIOU", "YY---")
    assert table.refusal("ana", Challenge(BEN)).code == "not_allowed"
    assert table.board("ben", seen_by="ana") == ["AEIOU YY---"]


def test_tiles_meant_for_an_erased_guess_do_not_land_on_the_next(table):
    table.guess("ben", "QZXJK")
    table.play("ana", Challenge(BEN))
    table.guess("ben", "REACT")
    for late in (Review(BEN, "-----", row=0, word="QZXJK"), Challenge(BEN, word="QZXJK"), Review(BEN, "-----", row=1)):
        assert table.refusal("ana", late).code == "stale"


def test_wrong_tiles_stand_flagged_to_the_host_alone_until_the_round_is_over(table):
    table.reviewed("ben", "REACT", "G---Y")
    assert table.board("ben", seen_by="ana") == ["REACT G---Y wrong"]
    assert table.board("ben", seen_by="ben") == ["REACT G---Y"]
    assert table.board("ben", seen_by="cy") == ["????? 1 green 1 yellow"]
    table.guess("cy", "CRANE")
    assert table.board("ben", seen_by="cy") == ["REACT G---Y"]
    table.guess("ben", "CRANE")
    assert table.board("ben", seen_by=None) == ["REACT G---Y wrong", "CRANE GGGGG"]


def test_a_yellow_on_the_other_copy_is_right_and_stays_where_it_was_put():
    table = PartyTable(secret="FLOAT", review="host")
    table.reviewed("ben", "BALSA", "--Y-Y")
    assert table.board("ben", seen_by="ana") == ["BALSA --Y-Y"]
    assert table.refusal("ana", Correct(BEN, 0)).code == "not_allowed"


def test_a_correction_gives_the_true_tiles_and_the_rows_below_back(table):
    table.reviewed("ben", "MOIST")
    table.reviewed("ben", "REACT", "-----")
    table.reviewed("ben", "BUILD")
    table.guess("ben", "GLYPH")
    table.play("ana", Correct(BEN, 1))
    assert table.board("ben", seen_by="ben") == ["MOIST -----", "REACT YYGY- corrected"]
    assert "B" not in table.side("ben", seen_by="ben").alphabet
    table.play("ben", Guess("CRANE", row=2))
    table.guess("cy", "CRANE")
    assert table.view().sides[BEN].total == 3


def test_a_row_that_is_not_there_or_still_waits_cannot_be_corrected(table):
    table.guess("ben", "REACT")
    assert {table.refusal("ana", Correct(BEN, row)).code for row in (0, 1)} == {"not_allowed"}


def test_a_solved_board_is_final(table):
    table.reviewed("ben", "REACT", "-----")
    table.guess("ben", "CRANE")
    assert table.refusal("ana", Correct(BEN, 0)).code == "not_allowed"


def test_no_row_is_corrected_once_the_round_is_over():
    table = PartyTable(review="host", fast=True)
    table.reviewed("ben", "REACT", "-----")
    table.guess("cy", "CRANE")
    assert table.refusal("ana", Correct(BEN, 0)).code == "not_allowed"


def test_a_board_that_runs_out_has_its_first_wrong_row_corrected_by_the_app():
    table = PartyTable("ana ben", review="host")
    for row, word in enumerate(MISSES):
        table.reviewed("ben", word, "GG---" if row in (1, 3) else None)
    assert table.board("ben", seen_by="ben") == ["MOIST -----", "BUILD ----- corrected"]
    assert table.waiting == ["ben"]


def test_a_slip_on_the_last_row_alone_is_corrected_and_the_miss_stands():
    table = PartyTable("ana ben", review="host")
    for word in MISSES:
        table.reviewed("ben", word, "GG---" if word == "JUMPY" else None)
    assert table.board("ben", seen_by="ben")[5] == "JUMPY ----- corrected"
    assert table.view().sides[BEN].scores == (7,)


def test_running_out_by_forfeits_brings_the_correction_too():
    table = PartyTable("ana ben", review="host", timer=60)
    table.reviewed("ben", "REACT", "-----")
    for _ in range(5):
        table.wait(60)
    assert table.board("ben", seen_by="ben") == ["REACT YYGY- corrected"]
    assert table.side("ben", seen_by="ben").deadline == table.now + 60_000
