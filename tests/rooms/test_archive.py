import asyncio
import json
import shutil
from itertools import accumulate
from pathlib import Path

import jsonpatch
import pytest
from msgspec.structs import replace

from tests.harness import Server
from wordroom.languages import NO_HOUSE_WORDS
from wordroom.protocol.record import RecordedPlayer
from wordroom.refusal import Refusal
from wordroom.workers import jobs


def finished(server, game, players, **options):
    table = server.table(game, players, start=True, **options)
    table.owner.do("chat", text="a private joke")
    if game == "wordde":
        table.owner.do("mark", row="rogue", letter="Q", mark="maybe")
    table.play_until("finished")
    return table, f"/api/games/{table.watcher.view['game_id']}"


def report(server, path):
    progress = [0]
    while (analysis := server.get(f"{path}/analysis").raise_for_status().json())["report"] is None:
        progress.append(analysis["progress"])
        server.until_nothing_thinks()
    assert progress == sorted(progress)
    return analysis["report"]


def test_the_record_holds_the_deal_every_move_and_the_scores_and_nothing_private(server):
    table, path = finished(server, "wordde", 3)
    answer = server.get(path)
    record, result = answer.json(), table.play["result"]
    events = [step["event"] for step in record["events"]]
    assert (events[0]["hands"], events[0]["rogues"]) == (result["hands"], result["rogues"])
    assert [event["word"] for event in events if "word" in event] == [clue["word"] for clue in table.play["clues"]]
    assert (record["format"], record["scores"], record["winners"]) == (1, result["scores"], result["winners"])
    secrets = [*table.tokens, *(player.view["rejoin_code"] for player in table.players), table.room, "maybe", "joke"]
    assert not any(secret in answer.text for secret in secrets)


def test_a_game_has_no_address_until_it_has_ended(server):
    table = server.table("party", 2, start=True)
    table.play_until("guessing", 2)
    assert not any(frame["view"]["game_id"] for frame in table.owner.received("view"))
    for part in ("", "/replay", "/analysis"):
        assert server.get(f"/api/games/{'0' * 32}{part}").json()["code"] == "no_such_game"


@pytest.mark.parametrize("game", ["party", "wordde"])
def test_a_seats_replay_shows_what_that_seat_was_shown(server, game):
    table, path = finished(server, game, 3)
    player = table.players[1]
    views = server.get(f"{path}/replay", params={"seat": player.seat}).json()["views"]
    assert len(views) == len(server.get(path).json()["events"])
    shown = [frame["view"]["play"] for frame in player.received("view") if frame["view"]["play"]]
    assert [view for view in views if view in shown] == shown
    assert server.get(f"{path}/replay", params={"seat": "s9"}).json()["code"] == "bad_request"


@pytest.mark.parametrize(("game", "options"), [("party", {}), ("wordde", {"assist": "odds"})])
def test_a_seats_replay_has_the_assists_that_it_was_shown(server, game, options):
    table = server.table(game, 3, start=True, **options)
    player, shown = table.players[1], []
    while table.play["phase"] != "finished":
        if game == "wordde" or (player.play["phase"] == "guessing" and player.play["side"] == player.play["host"]):
            assist = player.until(lambda: player.view["assist"])
            shown += [assist] * (assist not in shown[-1:])
        table.step()
    path = f"/api/games/{player.view['game_id']}/replay"
    assists = list(server.get(path, params={"seat": player.seat}).json()["assists"].values())
    assert len(shown) > 1
    assert [assist for assist in shown if assist not in assists] == []
    assert assists[-1] is None
    assert server.get(path).json()["assists"] == {}


@pytest.mark.parametrize(("game", "options"), [("party", {"review": "host"}), ("wordde", {})])
def test_a_replay_in_patches_gives_the_same_views(server, game, options):
    table, path = finished(server, game, 3, **options)
    for seat in ({}, {"seat": table.players[1].seat}):
        whole = server.get(f"{path}/replay", params=seat).json()
        patched = server.get(f"{path}/replay", params={**seat, "patches": "true"}).json()
        views = list(accumulate(patched["patches"], jsonpatch.apply_patch, initial=patched["views"][0]))
        assert (views, len(patched["views"]), patched["assists"]) == (whole["views"], 1, whole["assists"])


def test_a_replay_that_is_too_big_in_whole_views_can_be_had_in_patches(server, monkeypatch):
    record = server.get(finished(server, "party", 3)[1]).content
    monkeypatch.setattr(jobs, "MOST_REPLAY_BYTES", 5000)
    with pytest.raises(Refusal, match="ask for patches"):
        jobs.replay(NO_HOUSE_WORDS, record, None)
    assert json.loads(jobs.replay(NO_HOUSE_WORDS, record, None, as_patches=True))["patches"]


def test_in_a_big_race_a_readers_own_boards_are_analysed_first(server):
    table = server.table("party", 11, host="computer", rounds=2)
    teacher, *pupils = table.players
    table.move(teacher, "sit_out", out=True)
    table.move(teacher, "start")
    for last in (False, True):
        for pupil in pupils:
            table.move(pupil, "guess", word="TARES")  # a plural, so never the secret
        table.move(teacher, "end_round")
        if not last:
            table.move(teacher, "next_round")
    game_id, archive = table.watcher.view["game_id"], server.node.archive

    async def answers():
        seen = []
        while not seen or not seen[-1]["report"]:
            seen.append(json.loads(await archive.analysis(game_id, pupils[-1].seat)))
            await asyncio.sleep(0.001)
        return seen

    seen = server.call(answers)
    first, whole = next(answer for answer in seen if "preview" in answer), seen[-1]["report"]
    assert [each["boards"] for each in first["preview"]["rounds"]] == [each["boards"][-1:] for each in whole["rounds"]]
    assert server.get(f"/api/games/{game_id}/analysis", params={"seat": teacher.seat}).json()["code"] == "bad_request"


def test_the_open_replay_hides_nothing(server):
    table, path = finished(server, "wordde", 3)
    assert server.get(f"{path}/replay").json()["views"][0]["result"]["hands"] == table.play["result"]["hands"]
    _, path = finished(server, "party", 2)
    assert server.get(f"{path}/replay").json()["views"][1]["secret"] == "HOUSE"


@pytest.mark.parametrize("game", ["party", "wordde"])
def test_an_analysis_is_worked_out_once_and_outlives_a_restart(server, game):
    _, path = finished(server, game, 3)
    first = report(server, path)
    assert (first["game"], 2 <= len(first["moments"]) <= 3) == (game, True)
    server.stop()
    server.start()
    assert server.get(f"{path}/analysis").json() == {"progress": 1, "report": first}


def test_the_analysis_counts_a_deserted_teams_bots_as_gone():
    players = [
        RecordedPlayer("left", "", None, 0, left="left"),
        RecordedPlayer("their bot", "", "easy", 0),
        RecordedPlayer("also left", "", None, 1, left="removed"),
        RecordedPlayer("stayed", "", None, 1),
        RecordedPlayer("a team of bots", "", "easy", 2),
    ]
    assert jobs._gone(players) == {"left", "their bot", "also left"}
    assert jobs._gone([replace(player, team=None) for player in players[:2]]) == {"left"}


def stored_analysis(server, table):
    return json.loads(server.call(server.node.store.analysis, table.watcher.view["game_id"]))


@pytest.mark.parametrize("game", ["party", "wordde"])
def test_a_stored_analysis_holds_no_name_and_no_sentence(server, game):
    table, path = finished(server, game, ["Ana", "Ben", "Cleo"])
    assert all(moment["kind"] and moment["title"] and moment["text"] for moment in report(server, path)["moments"])
    stored = json.dumps(stored_analysis(server, table), separators=(",", ":"))
    assert not any(words in stored for words in ("Ana", "Ben", "Cleo", " "))


def test_an_analysis_that_another_version_stored_is_worked_out_again(server):
    table, path = finished(server, "party", 2)
    served, stored = report(server, path), stored_analysis(server, table)
    first_release = {key: value for key, value in stored.items() if key != "version"}
    first_release["moments"] = [{"event": 1, "title": "Where it was won", "text": "Somebody else won."}]
    for other in (first_release, {**stored, "version": stored["version"] + 1, "moments": []}):
        server.call(server.node.store.save_analysis, table.watcher.view["game_id"], json.dumps(other).encode())
        assert report(server, path) == served
        assert stored_analysis(server, table) == stored


def test_the_first_releases_games_are_analysed_with_their_teams_names(tmp_path):
    folder = Path(__file__).parents[1] / "stored" / "format-1"
    records = [room["record"] for room in json.loads((folder / "seen.json").read_text())["rooms"]]
    with Server(shutil.copy(folder / "rooms.sqlite", tmp_path)) as server:
        party, wordde = (report(server, f"/api/games/{record['game_id']}") for record in records)
    assert {side["name"]: side["seats"] for side in party["sides"]} == {"Foxes": ["s1", "s3"], "Whales": ["s2", "s4"]}
    assert [side["won"] for side in party["sides"]] == [
        side["seats"][0] in records[0]["winners"] for side in party["sides"]
    ]
    assert {seat: player["score"] for seat, player in wordde["players"].items()} == records[1]["scores"]
    assert not any("stand-in" in moment["text"] for moment in party["moments"] + wordde["moments"])
