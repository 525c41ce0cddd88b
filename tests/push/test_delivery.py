"""A push service that refuses, fails and hangs."""

from email.utils import formatdate

import pytest
from msgspec.json import encode

from tests.people.steps import HOUR, NOON
from tests.push.service import HANG, HANG_UP
from tests.push.steps import Subscriber, give_a_turn, rows, until_stored, wait
from wordroom.protocol.push_bodies import RoomNews
from wordroom.push.courier import LARGEST_MESSAGE, MOST_REFUSALS, merged
from wordroom.push.news import News
from wordroom.push.sender import retry_after_ms
from wordroom.push.tables import StoredNews


def test_a_failure_is_tried_again_ever_more_slowly_and_no_sooner_than_the_service_asks(server, service, ben, caplog):
    ben.inbox.answers = [500, HANG_UP, (429, {"Retry-After": "900"})]
    give_a_turn(server, ben)
    wait(server, 2)
    for pause in (30, 60, 900):
        assert ben.inbox.take() == [["turn"]]
        wait(server, pause - 1)
        assert ben.inbox.take() == []
        wait(server, 1)
    wait(server, HOUR)
    assert ben.inbox.take() == [["turn"]]
    assert caplog.text.count(f"{service.origin} did not take a notification: status 500") == 1
    assert ben.inbox.endpoint not in caplog.text


def test_news_lapses_while_a_service_stays_down(server, ben):
    ben.subscribe(kinds=["turn"])
    ben.inbox.answers = [503]
    give_a_turn(server, ben)
    wait(server, 2, 24 * HOUR)
    assert (len(ben.inbox.posts), rows(server, "push_news"), ben.endpoints) == (1, [], [ben.inbox.endpoint])


def test_a_service_that_hangs_holds_up_no_move_and_nobody_else(server, service, ben):
    cleo = Subscriber(server, service, "Cleo")
    ben.inbox.answers = [HANG]
    ana, _ = give_a_turn(server, ben)
    until_stored(server)
    server.advance(2)
    server.until(lambda: ben.inbox.posts)
    ana.do("chat", text="Still here")
    give_a_turn(server, cleo)
    until_stored(server)
    server.advance(2)
    server.until(lambda: cleo.inbox.posts)
    wait(server, 8, 30)
    assert ben.inbox.take() == [["turn"], ["turn"]]


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(server, ben, status):
    ben.inbox.answers = [status]
    give_a_turn(server, ben)
    wait(server, 2)
    assert (ben.endpoints, rows(server, "push_news")) == ([], [])


def test_a_redirect_is_not_followed_and_a_subscription_that_is_always_refused_is_dropped(server, service, ben):
    elsewhere = service.inboxes["/elsewhere"] = ben.inbox
    elsewhere.answers = [(307, {"Location": f"{service.origin}/elsewhere"}), *[403] * MOST_REFUSALS]
    for _ in range(MOST_REFUSALS):
        assert ben.endpoints
        give_a_turn(server, ben)
        wait(server, 2, 20)
        assert ben.inbox.take() == [["turn"]]
    assert ben.endpoints == []


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("120", 120), (formatdate(NOON / 1000 + 90, usegmt=True), 90), ("", 0), ("-5", 0), ("soon", 0), ("9" * 5000, 0)],
    ids=["seconds", "date", "none", "negative", "word", "huge"],
)
def test_retry_after_is_seconds_or_a_date(header, seconds):
    assert retry_after_ms(header, NOON) == seconds * 1000


def test_rooms_that_do_not_fit_in_one_message_wait_for_the_next():
    fresh = {
        StoredNews(n, News("s1", "turn"), 0, 1): RoomNews("turn", f"{'語' * 30}{n}", "party") for n in range(1, 61)
    }
    message, told = merged(fresh, 60)
    assert LARGEST_MESSAGE - 200 < len(encode(message)) <= LARGEST_MESSAGE
    assert [fresh[each] for each in told] == message.rooms
