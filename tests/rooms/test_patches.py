"""What a socket that asks for patches is sent."""

import json

import pytest

from tests.rooms.test_any_evening import Socket, an_evening
from wordroom.protocol import moves as m

RACERS = 40
MOST_BYTES_FOR_A_GUESS = 400


@pytest.mark.parametrize(("game", "players"), [("party", 3), ("wordde", 4)])
def test_patches_follow_the_first_view_and_only_for_those_who_ask(server, game, players):
    table = server.table(game, players)
    twins = {each: server.connect(table.room, each.token, patches=True) for each in (table.owner, table.watcher)}
    table.move(table.owner, "start")
    while table.watcher.view["status"] != "finished":
        table.step()
        assert all(twin.sync().view == each.view for each, twin in twins.items())
    for each, twin in twins.items():
        assert (len(twin.received("view")), each.received("patch")) == (1, [])


def test_a_patch_comes_before_the_ack_and_none_comes_for_anothers_private_move(server):
    table = server.table("wordde", 3, start=True)
    mover, other = (server.connect(table.room, token, patches=True) for token in table.tokens[:2])
    seq = mover.sync().do("mark", row="rogue", letter="A", mark="no")["seq"]
    assert [(frame["type"], frame["seq"]) for frame in mover.frames[-2:]] == [("patch", seq), ("ack", seq)]
    assert mover.play["marks"] == {"rogue": {"A": "no"}}
    assert other.sync().received("patch") == []


@pytest.mark.parametrize("timer", [None, 90])
def test_a_guess_in_a_full_race_takes_few_bytes(server, timer):
    room = server.post("/api/rooms", {"name": "P0", "game": "party", "options": {"host": "computer", "timer": timer}})
    room, tokens = room.json()["room"], [room.json()["token"]]
    tokens += [server.join(room, f"P{number}").json()["token"] for number in range(1, RACERS)]
    racers = [server.connect(room, token, patches=True) for token in (tokens[0], *tokens[-3:])]
    racers[0].do("set_words", text="QZXJK")  # so that no guess ends a board
    racers[0].do("configure", options={"secrets": "list"})
    racers[0].do("start")
    viewers = [racers[0].sync(), server.connect(room, patches=True)]
    for word in ("TRAIN", "CLIMB", "PRINT"):
        for racer in racers[1:]:
            server.advance(1)
            seq = racer.do("guess", word=word)["seq"]
            for viewer in viewers:
                patch = viewer.next("patch")
                assert patch["seq"] == seq
                assert len(json.dumps(patch, separators=",:")) <= MOST_BYTES_FOR_A_GUESS


async def test_a_socket_that_falls_behind_is_passed_over_and_then_gets_a_whole_view(tmp_path):
    async with an_evening(1, tmp_path) as evening:
        await evening.connect(["s1"])
        slow = Socket()
        slow.viewer = await evening.live.enter(m.Hello(evening.tokens["s1"], patches=True), slow)

        async def kinds_sent_for(step):
            slow.kinds.clear()
            await step
            return [kind for kind in slow.kinds if kind != "notice"]

        slow.behind = True
        assert await kinds_sent_for(evening.move("s1", m.Rename("Ana"))) == []
        assert await kinds_sent_for(evening.live.play(slow.viewer, m.Rename("Ben", id="own"))) == ["view", "ack"]
        assert await kinds_sent_for(evening.move("s1", m.Rename("Cleo"))) == []
        assert slow.view["players"][0]["name"] == "Ben"
        slow.catch_up()
        assert (slow.kinds[-1], slow.view["players"][0]["name"]) == ("view", "Cleo")
        assert await kinds_sent_for(evening.move("s1", m.Rename("Dev"))) == ["patch"]
        assert slow.view == evening.sockets["s1"].view
