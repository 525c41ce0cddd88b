"""What a host can set for the whole server, and the results that an owner can download."""

import csv
import io
from dataclasses import replace

import pytest

from tests.server.parts import NEW_ROOM, browser, refusal
from wordroom.archive.spreadsheet import as_text


def test_on_a_family_server_old_and_new_rooms_are_family_rooms_and_stay_so(serve):
    server = serve()
    old = server.table("party", 1)
    server.stop()
    server.settings = replace(server.settings, family=True)
    server.start()
    old.reconnect()
    new = server.post("/api/rooms", {**NEW_ROOM, "settings": {"family": False}}).json()
    for owner in (old.owner, server.connect(new["room"], new["token"])):
        assert owner.frames[0]["view"]["settings"]["family"] is True
        assert owner.attempt("settings", settings={"family": False})["kind"] == "server.family_only"
        owner.do("settings", settings={"family": True, "pace": "slow"})


def test_a_code_is_needed_to_create_a_room_and_cannot_be_guessed_at_speed(serve):
    server = serve(room_code="Blue-Heron", rate_limits=True)
    client = browser(server)

    def create(code):
        return client.post("/api/rooms", json={**NEW_ROOM, "code": code})

    assert [create(code).json()["kind"] for code in (None, "", "grey heron")] == [
        *["server.code_needed"] * 2,
        "server.wrong_code",
    ]
    room = create(" blue heron").raise_for_status().json()["room"]
    assert server.join(room, "Ben").status_code == 201
    assert "heron" not in (server.get("/api/server").text + repr(server.settings)).lower()
    assert [create("guess").status_code for _ in range(60)][-2:] == [403, 429]
    assert create("blue-heron").status_code == 429


def test_only_the_named_sites_may_frame_the_page(serve):
    policy = serve(frame_origins=("https://a.example", "https://b.example")).get("/").headers["content-security-policy"]
    assert "; frame-ancestors https://a.example https://b.example; " in policy


def test_the_owner_downloads_a_row_for_each_player_of_each_game(shared):
    table = shared.table("party", ["Zoë", '=1+1,"x"'], start=True, first_host="s1")
    table.play_until("finished")
    record = shared.get(f"/api/games/{table.owner.view['game_id']}").json()
    table.move(table.owner, "start")
    path = f"/api/rooms/{table.room}/results.csv"
    for query, separator in [("", ","), ("?separator=semicolon", ";")]:
        file = shared.get(path + query, table.owner.token).content
        assert file.startswith(b"\xef\xbb\xbfgame_number")
        rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")), delimiter=separator))
        assert [(row["game_number"], row["name"]) for row in rows] == [("1", "Zoë"), ("1", '\'=1+1,"x"')]
        assert {row["seat"]: int(row["score"]) for row in rows} == record["scores"]
        assert [row["seat"] for row in rows if row["won"] == "1"] == record["winners"]
    assert refusal(shared.get(path, table.players[1].token)) == (403, "not_allowed")
    assert refusal(shared.get(path)) == (403, "bad_token")
    assert refusal(shared.get(f"{path}?separator=tab", table.owner.token)) == (400, "bad_request")


@pytest.mark.parametrize("name", ["=A1", "+x", "-x", "@x", "\uff1dA", "007", "1/2", "May 5", "TRUE", "#N/A"])
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_no_formula_starts_after_either_separator():
    assert [as_text(name) for name in ("a;=B", "a, @B", "O'Neil-Ng, Jo")] == ["a;'=B", "a,' @B", "O'Neil-Ng, Jo"]
