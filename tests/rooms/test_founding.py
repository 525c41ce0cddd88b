import re

DAY = 24 * 3600


def create(server, room=None, name="Ana", key=None, **more):
    headers = {"Idempotency-Key": key} if key else {}
    return server.post("/api/rooms", {"name": name, "game": "party", "room": room, **more}, headers=headers)


def test_the_creator_lands_in_the_room_as_its_owner(server):
    granted = create(server, " Friday ").json()
    view = server.connect("FRIDAY", granted["token"]).view
    assert (view["room"], view["you"], view["owner"], view["status"]) == ("Friday", "s1", "s1", "lobby")


def test_a_name_in_use_is_refused_with_a_free_one_suggested(server):
    create(server, "friday")
    create(server, "friday2")
    refusal = create(server, "Friday").json()
    assert (refusal["code"], refusal["suggestion"]) == ("room_taken", "Friday3")
    assert create(server, refusal["suggestion"]).status_code == 201


def test_a_room_without_a_name_gets_one_that_is_easy_to_say(server):
    for empty in (None, "", "  "):
        assert re.fullmatch(r"[a-z]{3,7}\d{3,4}", create(server, empty).json()["room"])


def test_unknown_options_are_refused_and_leave_no_room(server):
    for options in ({"timer": 45}, {"speed": True}, {"first_host": "s9"}):
        assert create(server, "friday", options=options).json()["code"] == "bad_request"
    assert server.get("/api/rooms/friday").status_code == 404


def test_a_room_unvisited_for_seven_days_gives_up_its_name_and_its_records_stay(server):
    table = server.table("party", 2, start=True)
    table.play_until("finished")
    game_id = table.watcher.view["game_id"]
    server.stop()
    server.clock.advance(7 * DAY - 60)
    server.start()
    assert create(server, table.room).json()["code"] == "room_taken"
    server.advance(120)
    granted = create(server, table.room, name="Newcomer").json()
    assert [player["name"] for player in server.connect(table.room, granted["token"]).view["players"]] == ["Newcomer"]
    assert server.get(f"/api/rooms/{table.room}", table.owner.token).json()["you"] is None
    assert server.get(f"/api/games/{game_id}").status_code == 200


def test_a_room_that_stays_open_keeps_its_name(server):
    table = server.table("party", 1)
    server.advance(8 * DAY)
    table.owner.do("chat", text="still here")
    assert create(server, table.room).json()["code"] == "room_taken"


def test_a_request_whose_answer_was_lost_gets_the_same_seat_even_after_a_restart(server):
    first = create(server, key="one").json()
    path = f"/api/rooms/{first['room']}/seats"
    joined = server.post(path, {"name": "Ben"}, headers={"Idempotency-Key": "two"}).json()
    server.stop()
    server.start()
    assert create(server, key="one").json() == first
    assert server.post(path, {"name": "Ben"}, headers={"Idempotency-Key": "two"}).json() == joined
    assert server.post(path, {"name": "Ben"}, headers={"Idempotency-Key": "three"}).json()["code"] == "name_taken"
    server.advance(3601)
    assert server.post(path, {"name": "Ben"}, headers={"Idempotency-Key": "two"}).json()["code"] == "name_taken"


def test_no_token_is_stored(server, tmp_path):
    tokens = [create(server, "friday", key="key").json()["token"], server.join("friday", "Ben").json()["token"]]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("rooms.db*") if path.is_file())
    assert b'"Ben"' in stored
    assert not any(token.encode() in stored for token in tokens)


def test_an_idle_room_leaves_memory_and_opens_again(server):
    table = server.table("party", 2, start=True)
    table.step()
    before = table.owner.play
    live = server.call(server.node.registry.room, table.room)
    server.sockets.close()
    server.until(lambda: not live.in_use)
    server.advance(150)
    assert server.call(len, server.node.registry) == 0
    table.reconnect()
    assert table.owner.play == before
