import multiprocessing

import pytest


def suggestion(server, table, player):
    return server.post(f"/api/rooms/{table.room}/suggestions", token=player.token).json()


def test_nothing_is_computed_or_sent_while_assist_is_off(server):
    table = server.table("wordde", 3, start=True)
    table.play_until("asking", 2)
    assert suggestion(server, table, table.at(table.play["waiting"][0]))["code"] == "not_allowed"
    views = [frame["view"] for player in table.players for frame in player.received("view")]
    assert not any(view["assist"] or (view["play"] or {}).get("odds") for view in views)
    assert multiprocessing.active_children() == []


def test_facts_come_without_odds_and_not_to_watchers(server):
    table = server.table("wordde", 3, start=True, assist="facts")
    table.play_until("asking", 2)
    assist = table.owner.until(lambda: table.owner.view["assist"])
    assert (assist["odds"], table.owner.play["odds"], table.watcher.sync().view["assist"]) == (None, None, None)


def test_odds_are_never_out_of_date(server):
    table = server.table("wordde", 3, start=True, assist="odds")
    owner = table.owner
    while table.play["round"] < 3:
        table.step()
        owner.until(lambda: owner.play["odds"])
    plays = [frame["view"]["play"] for frame in owner.received("view") if frame["view"]["play"]]
    for play in filter(lambda play: play["odds"], plays):
        for clue in filter(lambda clue: clue["target"] != owner.seat, play["clues"]):
            expected = sum(play["odds"][clue["target"]][letter] for letter in set(clue["word"]))
            assert expected == pytest.approx(clue["count"], abs=0.01)


def test_with_assist_the_player_on_turn_can_ask_for_a_clue_that_is_legal(server):
    table = server.table("wordde", 3, start=True, assist="facts")
    table.play_until("asking", 1)
    asker = table.at(table.play["waiting"][0])
    other = next(player for player in table.players if player is not asker)
    assert suggestion(server, table, other)["code"] == "not_allowed"
    assert suggestion(server, table, table.watcher)["code"] == "bad_token"
    table.move(asker, "ask", **suggestion(server, table, asker))


def test_the_host_alone_gets_a_suggestion_and_sees_how_many_words_are_left(server):
    table = server.table("party", 2, start=True, first_host="s1", secrets="everyday")
    host, guesser = table.players
    assert suggestion(server, table, guesser)["code"] == "not_allowed"
    table.move(host, "secret", word=suggestion(server, table, host)["word"])
    _, before = host.until(lambda: host.view["assist"])["words_left"]
    table.move(guesser, "guess", word="rates")
    _, after = host.until(lambda: host.view["assist"])["words_left"]
    assert 1 <= after < before
    assert not any(frame["view"]["assist"] for frame in guesser.sync().received("view"))
