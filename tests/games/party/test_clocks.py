import pytest

from tests.games.party.table import PartyTable
from wordroom.games.party.moves import Challenge, Guess, NextRound, Review, SetSecret, SetTimer


def seconds_left(table):
    return [side.deadline and (side.deadline - table.now) / 1000 for side in table.view().sides]


def test_an_untimed_game_has_no_clock():
    table = PartyTable()
    table.wait(3600)
    assert seconds_left(table) == [None, None, None]
    assert table.board("ben", seen_by="ben") == []


@pytest.mark.parametrize("timer", [60, 90])
def test_a_clock_starts_when_its_side_becomes_free_to_guess(timer):
    table = PartyTable(secret=None, timer=timer)
    table.wait(500)
    assert seconds_left(table) == [None, None, None]
    table.play("ana", SetSecret("CRANE"))
    table.wait(10)
    table.guess("ben", "MOIST")
    assert seconds_left(table) == [None, timer, timer - 10]
    assert table.game.clocks.deadline(table.state) == table.now + (timer - 10) * 1000
    table.guess("cy", "CRANE")
    assert seconds_left(table) == [None, timer, None]


def test_a_clock_stops_while_the_guess_awaits_review():
    table = PartyTable("ana ben", timer=60, review="host")
    table.guess("ben", "MOIST")
    table.wait(500)
    assert seconds_left(table) == [None, None]
    table.play("ana", Review(1, "-----"))
    assert seconds_left(table) == [None, 60]


def test_a_refused_word_does_not_restart_the_clock():
    table = PartyTable("ana ben", timer=60)
    table.wait(45)
    table.refusal("ben", Guess("QZXJK"))
    assert seconds_left(table) == [None, 15]


def test_a_word_that_a_challenge_erases_does_not_restart_the_clock():
    table = PartyTable("ana ben", timer=60, review="host")
    for used, left in ((40, 20), (12, 8)):
        table.wait(used)
        table.guess("ben", "ZZZZZ")
        table.wait(300)
        table.play("ana", Challenge(1))
        assert seconds_left(table) == [None, left]


def take_a_break(table):
    table.record(table.game.clocks.hold(table.now))
    table.wait(3600)
    table.record(table.game.clocks.restart)


def test_after_a_break_a_clock_goes_on_with_what_it_had_and_with_15_seconds_once_in_each_row():
    table = PartyTable("ana ben", timer=60)
    for used, left in ((20, 40), (35, 15), (11, 4)):
        table.wait(used)
        take_a_break(table)
        assert seconds_left(table) == [None, left]
    table.guess("ben", "MOIST")
    table.wait(59)
    take_a_break(table)
    assert seconds_left(table) == [None, 15]


def test_a_forfeited_row_counts_as_used():
    table = PartyTable("ana ben", timer=60)
    table.wait(60)
    assert seconds_left(table) == [None, 60]
    table.guess("ben", "CRANE")
    assert table.board("ben", seen_by="ben") == ["forfeited", "CRANE GGGGG"]
    assert table.view().sides[1].scores == (2,)


def test_six_forfeits_on_every_board_end_the_round_once():
    table = PartyTable(timer=60)
    for _ in range(7):
        table.wait(60)
    assert [side.scores for side in table.view().sides] == [(None,), (7,), (7,)]


def test_a_guess_just_before_the_deadline_counts():
    table = PartyTable(timer=60)
    table.wait(59.999)
    table.play("ben", Guess("CRANE", row=0))
    table.wait(0.001)
    assert table.board("ben", seen_by="ana") == ["CRANE GGGGG"]
    assert table.board("cy", seen_by="ana") == ["forfeited"]


def test_a_guess_at_the_deadline_is_too_late_and_does_not_spend_the_next_row():
    table = PartyTable(timer=60)
    table.wait(60)
    assert table.refusal("ben", Guess("CRANE", row=0)).code == "stale"
    assert table.board("ben", seen_by="ben") == ["forfeited"]


def test_the_host_may_switch_on_change_and_switch_off_the_clocks_which_restarts_them():
    table = PartyTable()
    for seconds in (60, 90, None):
        table.wait(30)
        table.play("ana", SetTimer(seconds))
        assert seconds_left(table) == [None, seconds, seconds]
    assert table.refusal("ben", SetTimer(60)).code == "not_allowed"


def test_the_hosts_timer_lasts_for_their_own_round():
    table = PartyTable("ana ben", timer=90)
    table.play("ana", SetTimer(None))
    table.find_in(ben=1)
    assert table.refusal("ana", SetTimer(60)).code == "not_allowed"
    table.play("ben", NextRound())
    assert table.view().timer == 90


def test_clocks_that_stopped_at_no_known_time_forfeit_nothing_and_start_afresh():
    table = PartyTable(timer=60)
    table.wait(59)
    table.record(table.game.clocks.hold(None))
    table.wait(3600)
    assert table.game.clocks.held(table.state)
    assert seconds_left(table) == [None, None, None]
    table.record(table.game.clocks.restart)
    assert seconds_left(table) == [None, 60, 60]
    assert table.board("ben", seen_by="ben") == []
