"""The reminder before a stand-in can be called."""

import pytest

from tests.people.steps import HOUR, NOON
from tests.push.steps import give_a_turn, until_stored, wait


@pytest.mark.parametrize(("patience", "hours", "left"), [("day", 18, 6), ("three_days", 48, 24)])
def test_a_reminder_comes_once_before_a_stand_in_can_be_called(server, ben, patience, hours, left):
    give_a_turn(server, ben, patience=patience)
    wait(server, 2, hours * HOUR - 10, 2)
    assert ben.inbox.take() == [["turn"]]
    wait(server, 6, 2, 20, left * HOUR)
    [post] = ben.inbox.posts
    [news] = post.message["rooms"]
    assert (news["kind"], news["idle_at"]) == ("reminder", NOON + (hours + left) * HOUR * 1000)


def test_no_reminder_comes_where_no_stand_in_can_be_called_or_the_game_is_over(server, ben):
    give_a_turn(server, ben, patience="never")
    give_a_turn(server, ben)[0].do("abandon")
    wait(server, 2, 48 * HOUR, 2)
    assert ben.inbox.take() == [["turn"]]


def test_a_reminder_can_be_had_without_the_turn(server, ben):
    give_a_turn(server, ben)
    until_stored(server)
    ben.subscribe(kinds=["reminder"])
    wait(server, 2, 48 * HOUR, 2)
    assert ben.inbox.take() == [["reminder"]]
