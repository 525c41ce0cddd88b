"""Features that meet."""

from tests.people.steps import Person
from tests.rooms.test_door import knock, status
from tests.slow.steps import DAY, SlowRoom, restart


def test_a_slow_race_with_a_bot_ends_with_never_two_people_online(server):
    room = SlowRoom(server, "party", 2, bots=1, host="computer", rounds=1)
    for number in (0, 1):
        player = room.visit(number)
        player.do("give_up")
        player.close()
    room.let_time_pass_until(lambda: room.visit(0).play["phase"] != "guessing")
    room.let_time_pass_until(lambda: room.listed(1)["status"] == "finished", seconds=60)
    assert room.listed(1)["missed_result"]


def test_a_knock_at_a_slow_rooms_door_waits_through_a_restart_for_days(server):
    table = server.table("party", 1)
    table.move(table.owner, "settings", settings={"pace": "slow", "door": "waiting"})
    ben = knock(table, "Ben")
    restart(server, 2 * DAY)
    server.connect(table.room, table.owner.token).do("answer_door", seats=[ben["seat"]])
    assert status(table, ben) == "approved"


def test_hard_mode_holds_for_a_spanish_room_list(server):
    table = server.table("party", 1, host="computer", secrets="list", hard=True)
    table.move(table.owner, "settings", settings={"language": "es"})
    table.move(table.owner, "set_words", text="ñoñxz")
    table.move(table.owner, "start")
    table.move(table.owner, "guess", word="niñez")
    assert table.owner.refused("guess", word="arbol") == "hard_mode"
    table.move(table.owner, "guess", word="ÑOÑXZ")
    assert table.owner.play["sides"][0]["solved"]


def test_a_family_rooms_bot_may_still_find_a_coarse_secret_from_before(server):
    table = server.table("party", 1, first_host="s1")
    table.move(table.owner, "add_bot", level="expert")
    table.move(table.owner, "start")
    table.move(table.owner, "secret", word="bitch")
    table.move(table.owner, "settings", settings={"family": True})
    while table.owner.sync().play["phase"] == "guessing":
        server.until_nothing_thinks()
        server.advance(30)
    assert table.owner.play["sides"][1]["rows"]


def test_erasing_someone_who_came_by_the_door_and_was_removed_leaves_no_name(server, tmp_path):
    table = server.table("party", 2)
    table.move(table.owner, "settings", settings={"door": "waiting"})
    quill, knocked = Person(server, "Quillon"), knock(table, "Quillon", browser="phone")
    table.owner.do("answer_door", seats=[knocked["seat"]])
    quill.ask("POST", "/api/me/seats", {"room": table.room, "token": knocked["token"]})
    table.owner.do("start")
    table.owner.do("remove", seat=knocked["seat"])
    assert quill.ask("DELETE", "/api/me") == {}
    assert "Quillon" not in str(server.connect(table.room, table.owner.token).sync().frames)
    assert not any(b"Quillon" in path.read_bytes() for path in tmp_path.glob("rooms.db*") if path.is_file())
    assert server.join(table.room, "Ivo", browser="phone", knock=True).json()["kind"] == "room.kept_out"


def test_a_teacher_who_sits_out_starts_a_case_for_one_pupil_and_keeps_start(server):
    table = server.table("party", 2)
    teacher, pupil = table.players
    table.move(teacher, "settings", settings={"start": "owner"})
    table.move(teacher, "configure", game="case", options={"lesson": 1})
    table.move(teacher, "sit_out")
    assert pupil.refused("start") == "not_allowed"
    table.move(teacher, "start")
    assert pupil.play["hand"]
    assert not teacher.play["hand"]
