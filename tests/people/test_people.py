import json
import shutil
from pathlib import Path

import httpx
import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON, Person


def seat_in(person, table, token=None):
    return person.ask("POST", "/api/me/seats", {"room": table.room, "token": token})


def everything_stored(server, database):
    if isinstance(database, Path):
        return b"".join(
            path.read_bytes()
            for path in database.parent.glob("rooms.db*")
            if path.is_file() and "lock" not in path.name
        )
    tables = server.call(server.node.store.select, "SELECT tablename FROM pg_tables WHERE schemaname = 'wordroom'")
    return repr(
        [[*map(tuple, server.call(server.node.store.select, f"TABLE wordroom.{name}"))] for (name,) in tables]
    ).encode()


def test_a_key_opens_its_persons_seats_on_another_device_however_it_is_typed_and_is_not_stored(server, database):
    zoe, table = Person(server, "Zoë"), server.table("party", 1, first_host="s1")
    player = zoe.join(table)
    table.move(table.owner, "start")
    table.move(table.owner, "secret", word="house")
    phone = Person(server, "Zoë", zoe.key.lower().replace("-", " "))
    assert [(room["room"], room["your_turn"]) for room in phone.me["rooms"]] == [(table.room, True)]
    assert server.connect(table.room, seat_in(phone, table)["token"]).seat == player.seat
    assert player.sync().view["sign_ins"] == []
    assert seat_in(Person(server, "Eve"), table)["code"] == "bad_token"
    assert seat_in(Person(server, "Eve"), table, player.token)["kind"] == "room.another_persons_seat"
    assert server.join(table.room, "Mal", person="guess", next_game=True).json()["kind"] == "person.unknown_key"
    stored = everything_stored(server, database)
    assert not any(form.encode() in stored for form in (zoe.key, zoe.key.replace("-", "")))


def test_signing_other_devices_out_ends_their_key_and_their_seats(server):
    lost, table = Person(server, "Zoë"), server.table("party", 1)
    in_room, in_puzzle = lost.join(table), lost.daily()
    kept = Person(server, "Zoë", lost.ask("POST", "/api/me/keys")["token"])
    kept.ask("DELETE", "/api/me/keys")
    assert lost.me["code"] == in_room.next("error")["code"] == in_puzzle.next("error")["code"] == "bad_token"
    assert server.connect(table.room, seat_in(kept, table)["token"]).seat == in_room.seat
    kept.daily().do("guess", word="quaff")


def test_an_intruder_who_tied_a_seat_to_himself_loses_it_when_its_holder_signs_others_out(server):
    table, eve = server.table("party", 2), Person(server, "Eve")
    ben = table.players[1]
    ben.do("chat", text="mine")
    seat_in(eve, table, server.join(table.room, "Ben", rejoin_code=ben.view["rejoin_code"]).json()["token"])
    ben.do("sign_out_others")
    assert (seat_in(eve, table)["code"], eve.me["rooms"]) == ("bad_token", [])
    table.move(table.owner, "start")
    table.play_until("finished")
    table.move(ben, "leave")
    assert eve.ask("GET", "/api/me/export")["seats"] == eve.ask("GET", "/api/me/history")["games"] == []
    eve.ask("DELETE", "/api/me")
    assert [line["text"] for line in server.connect(table.room).sync().received("chat")] == ["mine"]


def test_a_seat_stays_its_persons_when_they_sign_others_out_of_it(server):
    zoe, table = Person(server, "Zoë"), server.table("party", 1)
    zoe.join(table).do("sign_out_others")
    assert seat_in(zoe, table)["seat"] == "s2"


def test_seats_that_were_given_up_do_not_crowd_out_one_that_is_held(server):
    zoe, held, other = Person(server, "Zoë"), server.table("party", 1), server.table("party", 1)
    zoe.join(held)
    for _ in range(12):
        zoe.join(other).do("leave")
    assert [room["room"] for room in zoe.me["rooms"]] == [held.room]


def test_a_merge_gives_no_second_try(server):
    zoe, scout = Person(server, "Zoë"), Person(server, "Scout")
    begun, spoilt = zoe.daily(), scout.daily()
    spoilt.do("give_up")
    zoe.ask("POST", "/api/me/merge", {"token": scout.key})
    assert zoe.daily().view["status"] == "finished"
    server.advance(1)
    begun.do("guess", word=spoilt.play["secret"])
    assert zoe.figures("played", "solved", "streak") == [1, 0, 0]


def test_moving_a_person_onto_a_device_that_has_one_loses_neithers_results(server):
    old, new, table = Person(server, "Zoë"), Person(server, "Guest"), server.table("party", 1)
    old.solve(0, rows=2)
    new.daily(0)
    new.solve(1)
    new.join(table)
    table.move(table.owner, "start")
    table.play_until("finished")
    old.ask("POST", "/api/me/merge", {"token": new.key})
    assert new.me == old.me
    assert (old.me["name"], old.figures("played", "streak")) == ("Zoë", [2, 2])
    assert old.ask("GET", "/api/me/history")["tallies"]["party"]["played"] == 1
    assert seat_in(old, table)["seat"] == "s2"
    assert old.daily(1).view["status"] == "finished"


def test_a_cookie_keeps_the_person(server):
    zoe = Person(server, "Zoë")
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.get("/api/me/cookie").status_code == 403
        browser.put("/api/me/cookie", headers={"Authorization": f"Bearer {zoe.key}"})
        assert browser.get("/api/me").status_code == 403
        assert Person(server, "", browser.get("/api/me/cookie").json()["token"]).me["name"] == "Zoë"


def test_export_gives_all_that_is_kept_and_erasing_leaves_none_of_it_and_the_others_games_whole(server, database):
    quill, table = Person(server, "Quillon"), server.table("party", 1)
    player = quill.join(table)
    table.move(player, "rename", name="Quillonia")
    player.do("rename", name="Quillonia")
    player.do("chat", text="I live at 1 Elm Row")
    table.owner.do("chat", text="hello")
    table.move(table.owner, "configure", options={"first_host": "s2"})
    table.move(table.owner, "start")
    table.play_until("finished")
    game = f"/api/games/{table.owner.view['game_id']}"
    before, own_game = server.get(game).json(), quill.solve().view["game_id"]
    table.move(table.owner, "add_bot", level="easy")
    table.move(table.owner, "start")
    exported = quill.ask("GET", "/api/me/export")
    assert [(seat["names"], [line["text"] for line in seat["chat"]]) for seat in exported["seats"]] == [
        (["Quillon", "Quillonia"], ["I live at 1 Elm Row"])
    ]
    assert [record["game_id"] for record in exported["records"]] == [before["game_id"], own_game]
    assert b"Elm Row" in everything_stored(server, database)

    assert quill.ask("DELETE", "/api/me") == {}
    assert quill.me["code"] == player.next("error")["code"] == "bad_token"
    stored = everything_stored(server, database)
    assert (b"Quillon" in stored, b"Elm Row" in stored) == (False, False)
    assert json.dumps(server.get(game).json()) == json.dumps(before).replace("Quillonia", "Someone")
    assert server.get(f"/api/games/{own_game}").status_code == 404
    lines = []
    for _ in range(2):
        later = server.connect(table.room, table.owner.token).sync()
        assert "Quillon" not in str(later.frames)
        assert ([line["text"] for line in later.received("chat")], later.view["status"]) == (["hello"], "playing")
        lines.append([frame["line"] for frame in later.frames if "line" in frame])
        server.stop()
        server.start()
    assert lines[0] == lines[1]


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_another_node_that_has_the_room_open_forgets_too(server, database):
    quill, table = Person(server, "Quillon"), server.table("party", 1)
    quill.join(table).do("chat", text="Elm Row")
    with Server(database, ManualClock(NOON)) as other:
        assert "Elm Row" in str(other.connect(table.room).sync().frames)
        quill.ask("DELETE", "/api/me")
        frames = str(other.connect(table.room).sync().frames)
    assert ("Quillon" in frames, "Elm Row" in frames) == (False, False)


def test_a_seat_from_the_first_release_becomes_a_persons_with_the_games_that_it_played(tmp_path):
    folder = Path(__file__).parents[1] / "stored" / "format-1"
    seen = json.loads((folder / "seen.json").read_text())
    room = seen["rooms"][0]
    with Server(shutil.copy(folder / "rooms.sqlite", tmp_path), ManualClock(seen["now"])) as server:
        ana = Person(server, "Ana")
        seat = ana.ask("POST", "/api/me/seats", {"room": room["room"], "token": room["tokens"][0]})["seat"]
        games = ana.ask("GET", "/api/me/history")["games"]
    assert [(game["game_id"], game["won"]) for game in games] == [
        (room["record"]["game_id"], seat in room["record"]["winners"])
    ]
