from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import HOUR, NOON, Person, day, word_of
from tests.players import open_socket
from wordroom.languages import HouseWords, load_lexicon


def test_a_person_has_one_try_in_a_room_that_nobody_else_can_enter(server):
    word, ana = word_of(server), Person(server, "Ana")
    player = ana.daily()
    room, view = player.view["room"], player.view
    assert (view["daily"], view["status"]) == (day(), "playing")
    assert word not in str(player.sync().frames)
    assert server.get(f"/api/rooms/{room}/words", player.token).status_code == 403
    assert server.join(room, "Spy", next_game=True).status_code == 403
    assert server.join(room, "Ana", rejoin_code=view["rejoin_code"]).status_code == 403
    watcher = open_socket(server, room)
    watcher.send(f'{{"type": "hello", "tv_key": "{view["tv_key"]}"}}')
    assert '"not_allowed"' in watcher.recv()
    assert {player.refused(move) for move in ("abandon", "leave")} == {"not_allowed"}
    player.do("guess", word="quaff")
    server.stop()
    server.start()
    again = ana.daily()
    assert (again.token, len(again.play["sides"][0]["rows"])) == (player.token, 1)
    again.do("guess", word=word)
    assert again.refused("start") == "not_allowed"
    assert ana.figures("played", "solved", "streak", "scores") == [1, 1, 1, {"2": 1}]
    assert ana.me["days"][0]["grid"].split("\n")[1:] == ["GGGGG"]
    assert ana.me["rooms"] == []


def test_a_date_can_be_played_from_when_it_begins_anywhere_and_for_a_year(server):
    ana = Person(server, "Ana")
    server.advance(21 * HOUR + 3599)  # a second before the day after tomorrow begins at UTC+14
    assert [ana.ask_for_daily(offset).get("kind") for offset in (2, 1, -366, -367)] == [
        "person.date_to_come",
        None,
        None,
        "person.date_too_old",
    ]
    server.advance(1)
    assert "token" in ana.ask_for_daily(2)
    for body in ({"date": "20270310"}, {"date": "2027-02-30"}, {"game": "wordde"}, {"language": "../en"}):
        assert ana.ask("POST", "/api/daily", {"game": "party", "date": day(), **body})["code"] == "bad_request"


def test_a_streak_survives_midnight_in_mid_game_and_a_flight_and_ends_with_a_day_missed(server):
    ana = Person(server, "Ana")
    late, word = ana.daily(), word_of(server)
    server.advance(13 * HOUR)
    late.do("guess", word=word)
    server.advance(23 * HOUR)
    ana.solve(2)  # she has flown east over the date line, and comes back for the day that she skipped
    assert ana.figures("streak") == [1]
    ana.solve(1)
    assert ana.figures("streak") == [3]
    server.advance(59 * HOUR + 3599)
    assert ana.figures("streak") == [3]
    server.advance(1)
    assert ana.figures("streak", "best_streak") == [0, 3]
    ana.solve(3)
    assert ana.figures("played", "streak", "best_streak") == [4, 0, 3]


def test_a_miss_ends_a_streak_at_once(server):
    ana = Person(server, "Ana")
    ana.solve(0)
    ana.daily(1).do("give_up")
    assert ana.figures("played", "solved", "streak") == [2, 1, 0]


def test_the_days_word_stays_and_can_be_found_after_the_house_has_denied_it(server):
    word = word_of(server)
    server.stop()
    server.settings = replace(server.settings, house_words=HouseWords(deny=frozenset({word})))
    server.start()
    player = Person(server, "Ana").daily()
    player.do("guess", word=word)
    assert player.play["sides"][0]["solved"]


def test_no_word_comes_again_until_all_have(database):
    few = frozenset(sorted(load_lexicon().picks)[:3])
    with Server(database, ManualClock(NOON), house_words=HouseWords(deny=load_lexicon().picks - few)) as server:
        words = [word_of(server, -back) for back in range(6)]
    assert set(words[:3]) == set(words[3:]) == few


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_two_nodes_asked_at_once_agree_on_the_word_and_on_a_persons_seat(server, database):
    with Server(database, ManualClock(NOON)) as other, ThreadPoolExecutor(2) as pool:
        for back in range(4):
            assert len(set(pool.map(word_of, (server, other), [-back] * 2))) == 1
        ana = Person(server, "Ana")
        first, second = pool.map(Person.ask_for_daily, (ana, Person(other, "Ana", ana.key)))
        assert first == second


def test_a_room_shows_its_peoples_week_and_their_boards_only_to_those_who_have_finished(server):
    ana, ben, table = Person(server, "Ana2"), Person(server, "Ben"), server.table("party", 1)
    ana.solve(rows=3)
    ana.solve(-7)
    ana.join(table)
    token = ben.join(table).token

    def anas_days():
        club = server.get(f"/api/rooms/{table.room}/daily?date={day()}", token).json()
        assert (club["dates"][0], [member["name"] for member in club["members"]]) == (day(-6), ["Ana", "Ana2", "Ben"])
        return club["members"][1]["days"]

    player = ben.daily()
    assert [(each["score"], each["grid"], each["game_id"]) for each in anas_days()] == [(3, None, None)]
    player.do("give_up")
    assert len(server.get(f"/api/games/{anas_days()[0]['game_id']}").json()["events"]) == 6
    assert server.get(f"/api/rooms/{table.room}/daily?date={day()}").status_code == 403
