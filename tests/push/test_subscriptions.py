"""Which subscriptions are taken, and what ends them. Nothing here is sent anywhere but to the stand-in."""

import subprocess
import sys
from dataclasses import replace

import click
import pytest

from tests.people.steps import Person
from tests.push.service import encoded
from tests.push.steps import Subscriber, give_a_turn, rows, until_stored, wait
from wordroom.cli.flags import ORIGIN
from wordroom.push.endpoints import service_of
from wordroom.push.subscriptions import MOST_SUBSCRIPTIONS


@pytest.mark.parametrize(
    "origin",
    [
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com",
        "https://wns2-par02p.notify.windows.com",
    ],
)
def test_the_browsers_own_services_are_known(origin):
    assert service_of(f"{origin}/w/?token=a:B_-%2b%3d", ()) == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example/fcm.googleapis.com/a",
        "https://other.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: other.example",
        "https://push.example:444/a",
        "https://push.example.other.example/a",
        "",
    ],
)
def test_no_other_address_is(endpoint):
    assert service_of(endpoint, ["https://push.example"]) is None


def test_the_flag_takes_an_origin_as_a_browser_spells_it():
    assert ORIGIN.convert("HTTPS://Push.Example:443/", None, None) == "https://push.example"
    for text in ("push.example", "https://push.example/send", "https://a@push.example", "https://push.example:99999"):
        with pytest.raises(click.BadParameter, match="a scheme and a host with no path"):
            ORIGIN.convert(text, None, None)


def test_a_bad_subscription_is_refused_with_its_cause_and_the_good_one_stays(server, ben):
    keys = ben.inbox.subscription["keys"]
    for change, kind in [
        ({"endpoint": f"{server.url}/a"}, "person.unknown_push_service"),
        ({"endpoint": ben.inbox.endpoint + "a" * 2000}, "server.bad_message"),
        ({"keys": {**keys, "auth": "AAAA"}}, "person.bad_push_keys"),
        ({"keys": {**keys, "auth": "é?"}}, "person.bad_push_keys"),
        ({"keys": {**keys, "p256dh": encoded(b"\4" + bytes(64))}}, "person.bad_push_keys"),
        ({"kinds": ["gossip"]}, "server.bad_message"),
        ({"utc_offset": 900}, "server.bad_message"),
    ]:
        answer = ben.subscribe(**change)
        assert (answer["code"], answer["kind"]) == ("bad_request", kind)
    assert server.post("/api/me/push", ben.inbox.subscription).json()["code"] == "bad_token"
    give_a_turn(server, ben)
    wait(server, 2)
    assert ben.inbox.take() == [["turn"]]


def test_a_service_that_is_no_longer_allowed_gets_nothing(server, ben):
    server.stop()
    server.settings = replace(server.settings, push_origins=())
    server.start()
    give_a_turn(server, ben)
    wait(server, 2)
    assert (ben.inbox.take(), ben.endpoints) == ([], [])


def test_only_its_owner_ends_a_subscription_and_the_oldest_makes_way(server, service, ben):
    Person(server, "Cleo").ask("DELETE", "/api/me/push", {"endpoint": ben.inbox.endpoint})
    assert ben.endpoints == [ben.inbox.endpoint]
    server.advance(1)
    newer = [Subscriber(server, service, key=ben.key).inbox.endpoint for _ in range(MOST_SUBSCRIPTIONS)]
    ben.ask("DELETE", "/api/me/push", {"endpoint": newer.pop()})
    assert sorted(ben.endpoints) == sorted(newer)


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
def test_subscriptions_are_merged_exported_signed_out_and_erased_with_their_person(server, service, ben):
    laptop = Subscriber(server, service)
    ben.ask("POST", "/api/me/merge", {"token": laptop.key})
    give_a_turn(server, ben)
    wait(server, 2, 20)
    assert ben.inbox.take() == laptop.inbox.take() == [["turn"]]
    exported = ben.ask("GET", "/api/me/export")["subscriptions"]
    assert {each["endpoint"] for each in exported} == {ben.inbox.endpoint, laptop.inbox.endpoint}

    give_a_turn(server, ben)
    until_stored(server)
    ben.ask("DELETE", "/api/me/keys")
    assert len(rows(server, "push_devices")) == len(rows(server, "push_news")) == 1
    wait(server, 2, 20)
    assert (ben.inbox.take(), laptop.inbox.take()) == ([["turn"]], [])

    give_a_turn(server, ben)
    until_stored(server)
    ben.ask("DELETE", "/api/me")
    assert rows(server, "push_devices") == rows(server, "push_news") == []
    wait(server, 2)
    assert ben.inbox.take() == []


def test_starting_a_server_imports_none_of_the_libraries():
    code = "import sys, wordroom.cli.serving; print({'httpx', 'cryptography', 'py_vapid'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
