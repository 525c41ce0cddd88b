"""The Case through a real server, whose workers deal it."""

from datetime import UTC, datetime

from tests.players import unused_clue


def test_a_case_is_dealt_at_start_survives_a_restart_and_has_a_replay_and_an_analysis(server):
    table = server.table("case", 1, start=True)
    me = table.owner
    me.do("ask", target="a", word=unused_clue(me.play))
    assert server.post(f"/api/rooms/{table.room}/proofs", {"row": "a", "letter": "A"}, me.token).status_code == 403
    before = me.play
    server.stop()
    server.start()
    me = server.connect(table.room, me.token)
    assert me.play == before
    me.do("give_up")
    assert me.play["result"]["par"] == len(me.play["result"]["expert"]) + 2

    game = f"/api/games/{me.view['game_id']}"
    assert server.get(f"{game}/replay", params={"seat": me.seat}).json()["views"][-1] == me.play
    while not (report := server.get(f"{game}/analysis").json()["report"]):
        pass
    assert [question["word"] for question in report["questions"]] == [before["clues"][-1]["word"]]


def test_everyone_gets_the_same_daily_case(server):
    today = datetime.fromtimestamp(server.clock.now() / 1000, UTC).date().isoformat()
    plays = []
    for name in ("Ana", "Ben"):
        person = server.post("/api/people", {"name": name}).json()["token"]
        seat = server.post("/api/daily", {"game": "case", "date": today}, person).json()
        me = server.connect(seat["room"], seat["token"])
        me.do("give_up")
        plays.append(me.play)
    assert plays[0] == plays[1]


def test_a_lesson_is_finished_by_its_hints_and_marks(server):
    table = server.table("case", 1, start=True, lesson=5)
    me = table.owner
    me.do("hint")
    assert me.until(lambda: me.view["assist"])["hint"]["step"] is None
    me.do("hint", explain=True)
    step = me.until(lambda: me.view["assist"])["hint"]["step"]
    cell = {"row": step["row"], "letter": step["letters"]}
    assert server.post(f"/api/rooms/{table.room}/proofs", cell, me.token).json() == {"steps": [step]}
    me.do("mark", **cell, mark="yes")
    assert (me.view["status"], me.play["result"]["solved"], me.play["hints"]) == ("finished", True, 2)
