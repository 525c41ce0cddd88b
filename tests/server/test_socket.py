"""The socket's conversation: the hello, bad frames, a fault in one room, and a stop."""

import asyncio
import json
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.players import PATIENCE, open_socket
from tests.server.parts import first_frame, last_words, refusal
from wordroom.rooms.runtime import live_room as live


@pytest.mark.parametrize(
    ("first", "code"),
    [('{"type": "hello", "token": "wrong"}', "bad_token"), ('{"type": "ping"}', "bad_request"), ("hi", "bad_request")],
)
def test_a_bad_hello_gets_its_reason_and_a_close(shared, first, code):
    socket = open_socket(shared, shared.table("party", 1).room)
    socket.send(first)
    (error,), close_code = last_words(socket)
    assert (error["type"], error["id"], error["code"], close_code) == ("error", None, code, 1008)


@pytest.mark.parametrize(
    ("frame", "answered_id"),
    [
        ("{", None),
        (b"\xff\x00", None),
        ("[]", None),
        ('{"type": "dance", "id": "a"}', "a"),
        ('{"type": "chat", "id": "a"}', "a"),
        ('{"type": "chat", "id": 7, "text": "hi"}', None),
        ('{"type": "chat", "text": "hi"}', None),
        (json.dumps({"type": "chat", "id": "x" * 65, "text": "hi"}), "x" * 65),
        ('{"type": "hello"}', None),
    ],
)
def test_a_bad_frame_is_refused_with_its_id_if_it_has_one_and_the_socket_stays_open(shared, frame, answered_id):
    player = shared.table("party", 1).owner
    player.socket.send(frame)
    error = player.next("error")
    assert (error["id"], error["code"]) == (answered_id, "bad_request")
    player.do("chat", id="x" * 64, text="still here")


def test_a_pong_tells_the_servers_time_and_a_bad_signal_gets_no_answer(shared):
    player = shared.table("party", 1).owner.sync()
    player.write(type="signal", kind="shout")
    player.write(type="ping")
    assert player.read() == {"type": "pong", "now": shared.clock.now()}


def test_a_leave_is_acknowledged_before_its_socket_closes(shared):
    ben = shared.table("party", 2).players[1]
    ben.write(type="leave", id="bye")
    frames, _ = last_words(ben.socket)
    assert [frame["type"] for frame in frames[-2:]] == ["ack", "error"]


def test_a_room_whose_log_is_damaged_touches_no_other(server, caplog):
    damaged, sound = server.table("party", 2), server.table("party", 2, start=True)
    server.stop()
    with closing(sqlite3.connect(server.settings.database)) as database, database:
        database.execute("UPDATE entries SET events = x'00' WHERE room = (SELECT min(id) FROM rooms)")
    server.start()

    assert first_frame(server, damaged.room, damaged.tokens[0])["code"] == "server_fault"
    assert refusal(server.join(damaged.room, "Zed")) == (500, "server_fault")
    assert [record.levelname for record in caplog.records] == ["ERROR", "ERROR"]
    assert server.get("/healthz").status_code == 200
    sound.reconnect()
    sound.play_until("round_over")


def test_a_fault_in_the_rules_refuses_one_move_and_changes_nothing(server, monkeypatch, caplog):
    unlucky, other = server.table("party", 2, start=True), server.table("party", 2, start=True)
    decide = live.decide
    monkeypatch.setattr(live, "decide", lambda room, *rest: 1 / 0 if room.name == unlucky.room else decide(room, *rest))
    seq = unlucky.watcher.seq

    assert unlucky.side(0).refused("secret", word="HOUSE") == "server_fault"
    assert caplog.messages == [f"A move in room {unlucky.room!r} failed"]
    other.play_until("round_over")
    assert server.connect(unlucky.room).seq == seq
    monkeypatch.undo()
    unlucky.play_until("round_over")


def hold_up_writes(server, monkeypatch):
    """Makes the store wait before its next write. Gives an event set once it is waiting, and one that lets it go."""
    store, waiting, go = server.node.store, threading.Event(), threading.Event()
    append = store.append

    async def slow(*arguments):
        if not waiting.is_set():
            waiting.set()
            await asyncio.to_thread(go.wait, PATIENCE)
        await append(*arguments)

    monkeypatch.setattr(store, "append", slow)
    return waiting, go


def test_a_room_that_is_stuck_holds_up_no_other(server, monkeypatch):
    stuck, other = server.table("party", 1), server.table("party", 2, start=True)
    waiting, go = hold_up_writes(server, monkeypatch)
    stuck.owner.write(type="chat", id="slow", text="hi")
    assert waiting.wait(PATIENCE)
    other.play_until("round_over")
    go.set()
    assert stuck.owner.next("ack")["id"] == "slow"


def test_a_move_whose_sender_hangs_up_still_reaches_the_others(server, monkeypatch):
    ana, ben = server.table("party", 2).players
    waiting, go = hold_up_writes(server, monkeypatch)
    ana.write(type="chat", id="last", text="bye")
    assert waiting.wait(PATIENCE)
    ana.close()
    go.set()
    assert ben.next("chat")["text"] == "bye"
    ben.until(lambda: not ben.view["players"][0]["online"])


def test_a_stop_waits_for_a_move_in_flight_and_acknowledges_it(server, monkeypatch):
    table = server.table("party", 2)
    ana, ben = table.players
    waiting, go = hold_up_writes(server, monkeypatch)
    ana.write(type="chat", id="last", text="bye")
    assert waiting.wait(PATIENCE)

    server._web.should_exit = True
    assert last_words(ben.socket)[1] == 1012
    go.set()
    frames, close_code = last_words(ana.socket)
    assert ([frame["id"] for frame in frames if frame["type"] == "ack"], close_code) == (["last"], 1012)

    server.stop()
    server.start()
    assert server.connect(table.room).next("chat")["text"] == "bye"
