import sqlite3
from contextlib import closing

import pytest

from wordroom.rooms.runtime import journal
from wordroom.rooms.runtime.journal import Journal
from wordroom.store import Unavailable


def restart(server, table):
    server.stop()
    server.start()
    table.reconnect()


def entries_read_on_opening(server, table, monkeypatch):
    room_id = server.call(server.node.registry.room, table.room).id
    read = []
    monkeypatch.setattr(journal, "advance", lambda room, events, at: read.append(events) or room)
    server.call(Journal(server.node.store, room_id).load)
    return len(read)


def test_a_move_sent_again_is_acknowledged_again_and_applied_once_even_games_later(server):
    table = server.table("party", 2, start=True, first_host="s1")
    table.move(table.owner, "secret", word="house")
    first = table.players[1].do("guess", id="once", word="train")
    assert table.players[1].do("guess", id="once", word="train") == first
    table.play_until("finished")
    table.move(table.owner, "start")
    table.move(table.owner, "secret", word="house")
    restart(server, table)
    assert table.players[1].do("guess", id="once", word="train") == first
    assert table.players[1].play["sides"][1]["rows"] == []


def test_move_ids_belong_to_their_seat_and_a_refused_one_can_be_used_again(server):
    table = server.table("party", 2)
    assert table.owner.refused("chat", id="1", text="") == "bad_request"
    for player in table.players:
        player.do("chat", id="1", text=player.seat)
    assert [frame["text"] for frame in table.watcher.sync().received("chat")] == ["s1", "s2"]


def test_two_teammates_who_submit_together_use_one_row(server):
    table = server.table("party", 4, start=True, teams=True, first_host="s1")
    table.move(table.owner, "secret", word="house")
    mates = [table.at(seat) for seat in table.play["sides"][1]["seats"]]
    for mate, word in zip(mates, ["train", "climb"], strict=True):
        mate.write(id="together", type="guess", word=word, row=0)
    assert sorted(mate.next("ack", "error").get("code", "ack") for mate in mates) == ["ack", "stale"]
    assert len(table.watcher.sync().play["sides"][1]["rows"]) == 1


def test_of_two_right_guesses_at_once_in_fast_mode_one_scores(server):
    table = server.table("party", 3, start=True, fast=True, first_host="s1")
    table.move(table.owner, "secret", word="house")
    for guesser in table.players[1:]:
        guesser.write(id="together", type="guess", word="house")
    answers = [guesser.next("ack", "error").get("code") for guesser in table.players[1:]]
    totals = [side["total"] for side in table.watcher.sync().play["sides"][1:]]
    assert sorted(zip(totals, answers, strict=True)) == [(0, "not_allowed"), (1, None)]


def test_a_write_whose_answer_was_lost_is_found_when_the_move_is_sent_again(server, monkeypatch):
    table = server.table("party", 2)
    store = server.node.store
    append = store.append

    async def stored_but_unanswered(*arguments):
        await append(*arguments)
        raise Unavailable("The line went dead")

    with monkeypatch.context() as patch:
        patch.setattr(store, "append", stored_but_unanswered)
        assert table.owner.refused("chat", id="unsure", text="hello") == "unavailable"
    table.owner.do("chat", id="unsure", text="hello")
    assert len(table.watcher.sync().received("chat")) == 1


def test_a_room_opens_from_the_start_of_its_latest_game(server, monkeypatch):
    table = server.table("party", 2, start=True)
    table.play_until("finished")
    table.move(table.owner, "start")
    table.step()
    assert entries_read_on_opening(server, table, monkeypatch) == 1


def test_a_long_chat_does_not_make_a_room_slow_to_open(server, monkeypatch):
    monkeypatch.setattr(journal, "CHECKPOINT_EVERY", 10)
    table = server.table("party", 1)
    for _ in range(22):
        table.owner.do("chat", text="and another thing")
    assert entries_read_on_opening(server, table, monkeypatch) == 3


@pytest.mark.parametrize("checkpoint", [b"not json", b'{"format": 0}'])
def test_a_checkpoint_that_cannot_be_used_is_passed_over_for_the_log(server, checkpoint):
    table = server.table("wordde", 3, start=True)
    table.play_until("asking", 2)
    before = table.owner.sync().view
    server.stop()
    with closing(sqlite3.connect(server.settings.database)) as database, database:
        assert database.execute("UPDATE checkpoints SET state = ?", [checkpoint]).rowcount == 1
    server.start()
    table.reconnect()
    assert table.owner.sync().view == before
