"""The routes: their statuses, their codes and retries with an idempotency key."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.parts import NEW_ROOM, finished_game, refusal
from wordroom import __version__
from wordroom.languages import language_codes


def test_a_healthy_server_says_so(shared):
    answer = shared.get("/healthz")
    assert (answer.status_code, answer.json()) == (200, {"status": "ok"})


def test_creating_and_joining_give_a_seat_and_a_token_that_nothing_may_cache(shared):
    answers = [shared.post("/api/rooms", {**NEW_ROOM, "room": "Zoë night"}), shared.join("zoë NIGHT", "Ben")]
    for answer in answers:
        assert (answer.status_code, answer.headers["cache-control"]) == (201, "no-store")
        granted = answer.json()
        assert shared.connect(granted["room"], granted["token"]).seat == granted["seat"]
    assert [answer.json()["room"] for answer in answers] == ["Zoë night"] * 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "party"}, "bad_request"),
        ({"name": 7, "game": "party"}, "bad_request"),
        ({"name": "Ana", "game": "chess"}, "bad_request"),
        ({**NEW_ROOM, "options": {"colour": "red"}}, "bad_request"),
        ({**NEW_ROOM, "options": {"timer": 61}}, "bad_request"),
        ([NEW_ROOM], "bad_request"),
        ({**NEW_ROOM, "name": "  "}, "bad_name"),
        ({**NEW_ROOM, "room": "a/b"}, "bad_room_name"),
    ],
)
def test_a_bad_request_for_a_room_is_a_400(shared, body, code):
    assert refusal(shared.post("/api/rooms", body)) == (400, code)


@pytest.mark.parametrize("body", [b"", b"{", b'{"name": "\xff", "game": "party"}', rb'{"name": "\ud800"}'])
def test_a_body_that_is_not_json_is_a_400(shared, body):
    assert refusal(shared.request("POST", "/api/rooms", content=body)) == (400, "bad_request")


def test_what_is_not_there_is_a_404(shared):
    assert refusal(shared.join("nowhere", "Ana")) == (404, "no_such_room")
    assert refusal(shared.get("/api/rooms/nowhere")) == (404, "no_such_room")
    for part in ("", "/replay", "/analysis"):
        assert refusal(shared.get(f"/api/games/0123abcd{part}")) == (404, "no_such_game")
    assert refusal(shared.get("/api/nothing")) == (404, "not_found")


def test_the_wrong_method_is_refused_in_json_too(shared):
    assert refusal(shared.request("DELETE", "/api/rooms")) == (405, "bad_request")


def test_a_taken_room_name_is_a_409_that_offers_a_free_one(shared):
    shared.post("/api/rooms", {**NEW_ROOM, "room": "friday"})
    answer = shared.post("/api/rooms", {**NEW_ROOM, "room": "Friday"})
    assert refusal(answer) == (409, "room_taken")
    assert shared.post("/api/rooms", {**NEW_ROOM, "room": answer.json()["suggestion"]}).status_code == 201


def test_a_taken_name_comes_before_a_full_room_and_that_before_a_game_in_progress(shared):
    full, roomy = shared.table("wordde", 5, start=True), shared.table("wordde", 3, start=True)
    assert refusal(shared.join(full.room, "ana")) == (409, "name_taken")
    assert refusal(shared.join(full.room, "Zed")) == (409, "room_full")
    assert refusal(shared.join(roomy.room, "Zed")) == (409, "game_in_progress")


def test_a_locked_room_is_a_403_except_with_the_right_rejoin_code(shared):
    table = shared.table("party", 2)
    table.owner.do("lock")
    assert refusal(shared.join(table.room, "Zed")) == (403, "room_locked")
    assert refusal(shared.join(table.room, "Ana", rejoin_code="XXXX-XXXX")) == (403, "bad_rejoin_code")
    back = shared.join(table.room, "Ana", rejoin_code=table.owner.view["rejoin_code"])
    assert (back.status_code, back.json()["seat"]) == (201, table.owner.seat)


def test_a_token_is_read_from_the_authorization_header_alone(shared):
    table = shared.table("party", 1)
    assert shared.get(f"/api/rooms/{table.room}", table.owner.token).json()["you"] == table.owner.seat
    assert shared.get(f"/api/rooms/{table.room}?token={table.owner.token}").json()["you"] is None
    assert refusal(shared.post(f"/api/rooms/{table.room}/suggestions", token="nobody")) == (403, "bad_token")


def with_key(server, path, body, key):
    return server.post(path, body, headers={"Idempotency-Key": key})


def test_a_retry_with_its_key_gets_the_same_room_and_seat_even_after_a_restart(server):
    created = with_key(server, "/api/rooms", NEW_ROOM, "one").json()
    seats = f"/api/rooms/{created['room']}/seats"
    joined = with_key(server, seats, {"name": "Ben"}, "two").json()
    server.stop()
    server.start()
    retries = [with_key(server, "/api/rooms", NEW_ROOM, "one"), with_key(server, seats, {"name": "Ben"}, "two")]
    assert [(retry.status_code, retry.json()) for retry in retries] == [(201, created), (201, joined)]
    assert [player["name"] for player in server.connect(created["room"]).view["players"]] == ["Ana", "Ben"]


def test_another_key_does_not_get_someone_elses_seat(shared):
    body = {**NEW_ROOM, "room": "keyed"}
    with_key(shared, "/api/rooms", body, "mine")
    assert refusal(with_key(shared, "/api/rooms", body, "yours")) == (409, "room_taken")
    assert refusal(with_key(shared, "/api/rooms/keyed/seats", {"name": "Ana"}, "yours")) == (409, "name_taken")


def test_one_request_sent_several_times_at_once_gets_one_seat(shared):
    def all_at_once(path, body):
        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(lambda _: with_key(shared, path, body, "rush").json(), range(4)))

    for granted in (
        all_at_once("/api/rooms", {**NEW_ROOM, "room": "rush"}),
        all_at_once("/api/rooms/rush/seats", {"name": "Ben"}),
    ):
        assert "token" in granted[0]
        assert granted == [granted[0]] * 4


def test_a_replay_is_compressed_for_those_who_accept_it(shared):
    path = f"/api/games/{finished_game(shared)}/replay"
    plain, packed = (shared.get(path, headers={"Accept-Encoding": each}) for each in ("identity", "gzip"))
    assert "content-encoding" not in plain.headers
    assert packed.headers["content-encoding"] == "gzip"
    assert packed.json()["views"] == plain.json()["views"] != []
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 4


def test_the_server_gives_an_invite_address_only_if_others_could_use_it(shared, serve):
    assert shared.get("/api/server").json() == {
        "family": False,
        "needs_code": False,
        "keeps_for": None,
        "contact": None,
        "version": __version__,
        "invite_url": None,
        "languages": [*language_codes()],
    }
    assert serve(public_url="https://example.com/").get("/api/server").json()["invite_url"] == "https://example.com/"


def test_a_word_is_checked_as_a_guess_and_as_a_secret(shared):
    check = shared.post("/api/words", {"word": " books"}).json()
    assert (check["word"], check["why_not_guess"]) == ("BOOKS", None)
    assert "plural" in check["why_not_secret"]
    assert refusal(shared.post("/api/words", {"word": "cat"})) == (400, "bad_word")


def test_a_qr_code_is_drawn_for_the_longest_text_allowed(shared):
    small = shared.post("/api/qr", {"text": "A"}).json()
    assert small["size"] == 21 + 8
    assert small["path"].startswith("M4 4h7v1h-7z")  # the top of the corner square
    assert shared.post("/api/qr", {"text": "🎲" * 400}).status_code == 200
    assert refusal(shared.post("/api/qr", {"text": "x" * 401})) == (400, "bad_request")
