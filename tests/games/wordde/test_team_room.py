"""WordDe in teams, through a real server."""

from tests.harness import Server
from tests.players import plain_move


def test_teams_of_people_and_bots_play_through_a_restart_to_the_replay_and_the_analysis(tmp_path):
    with Server(tmp_path / "rooms.db") as server:
        table = server.table("wordde", ["Ana", "Ben", "Cy", "Di"], teams=True, assist="facts")
        for player, team in zip(table.players, (0, 0, 4, 4), strict=True):
            table.move(player, "join_team", team=team)
        for _ in range(2):
            table.move(table.owner, "add_bot", level="easy")
        table.move(table.owner, "start")
        table.owner.do("propose", word="zzzzz")
        table.owner.do("mark", row="rogue", letter="q", mark="yes")

        server.stop()
        server.start()
        table.reconnect(server)
        ana, ben, cy, di = table.players
        assert [team["members"] for team in table.play["teams"].values()] == [["s1", "s2"], ["s5", "s6"], ["s3", "s4"]]
        assert ben.play["proposals"] == {"s1": {"word": "ZZZZZ", "target": None}}
        assert ben.play["marks"] == {"rogue": {"Q": "yes"}}
        assert "proposals" not in cy.play

        while table.watcher.view["status"] != "finished":
            awaited = [player for player in (ben, di) if player.play["agency"] in table.play["waiting"]]
            if awaited:
                awaited[0].sync()
                type_, fields = plain_move({**awaited[0].view, "you": awaited[0].play["agency"]})
                table.move(awaited[0], type_, **fields)
            else:
                table.watcher.read()

        game = f"/api/games/{table.watcher.view['game_id']}"
        record = server.get(game).json()
        assert {step["event"].get("by") for step in record["events"]} == {None, "s2", "s4", "s5"}
        assert len(record["scores"]) == 6
        assert "ZZZZZ" not in server.get(game).text

        first, second = (server.get(f"{game}/replay", params={"seat": seat}).json() for seat in ("s1", "s2"))
        assert first == second
        assert first["views"][0]["hand"] == ana.play["hand"]
        assert first["assists"]

        while (analysis := server.get(f"{game}/analysis").json())["progress"] < 1:
            server.until_nothing_thinks()
        assert list(analysis["report"]["players"]) == ["s1", "s5", "s3"]
        assert any("Whales" in moment["text"] for moment in analysis["report"]["moments"])
