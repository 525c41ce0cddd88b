from tests.harness import Server
from wordroom.games.party.tiles import tiles_for


def rows(viewer, side):
    return len(viewer.play["sides"][side]["rows"])


def test_a_racing_bot_keeps_a_persons_pace_and_hurries_once_they_have_finished(tmp_path):
    with Server(tmp_path / "rooms.db", bot_delay=None) as server:
        table = server.table("party", 1, host="computer")
        table.move(table.owner, "set_words", text="QZXJK")  # so that the bot cannot find it
        table.move(table.owner, "configure", options={"secrets": "list"})
        table.move(table.owner, "add_bot", level="normal")
        table.move(table.owner, "start")
        server.until_nothing_thinks()
        server.advance(10.9)
        table.move(table.owner, "guess", word="moist")
        assert rows(table.watcher, 1) == 0
        table.move(table.owner, "give_up")
        for played in (1, 2):
            server.advance(1.7)
            table.watcher.until(lambda played=played: rows(table.watcher, 1) == played)
            server.until_nothing_thinks()


def test_a_race_keeps_its_secret_and_who_gave_up_through_a_restart(server):
    table = server.table("party", 2, start=True, host="computer", hard=True)
    table.move(table.owner, "give_up")
    table.move(table.players[1], "guess", word="tares")
    before = [player.play for player in table.players]
    server.stop()
    server.start()
    table.reconnect()
    assert [player.play for player in table.players] == before
    table.move(table.owner, "end_round")
    assert tiles_for("TARES", table.play["secret"]) == before[1]["sides"][1]["rows"][0]["tiles"]
