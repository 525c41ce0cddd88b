def texts(player):
    return [frame["text"] for frame in player.sync().received("chat")]


def signals(player):
    return [(frame["seat"], frame["kind"], frame["text"]) for frame in player.sync().received("signal")]


def in_teams(server):
    table = server.table("party", 4, teams=True)
    for player, team in zip(table.players, [0, 0, 1, 1], strict=True):
        table.move(player, "join_team", team=team)
    return table


def test_chat_is_kept_in_order_with_notices_between_and_survives_a_restart(server):
    table = server.table("party", 2)
    table.players[1].do("chat", text="<b>hi</b>\x00", call_owner=True)
    table.players[1].do("leave")
    server.stop()
    server.start()
    lines = server.connect(table.room).sync().frames[1:-1]
    assert [(line["line"], line["name"], line["text"]) for line in lines] == [
        (1, "Ana", "joined"),
        (2, "Ben", "joined"),
        (3, "Ben", "<b>hi</b>\x00"),
        (4, "Ben", "left"),
    ]
    assert lines[2]["call_owner"]


def test_a_message_has_up_to_500_characters_as_a_reader_counts_them(server):
    owner = server.table("party", 1).owner
    owner.do("chat", text="e\u0301" * 500)
    assert owner.refused("chat", text="e" * 501) == "bad_request"
    assert owner.refused("chat", text=" ") == "bad_request"


def test_chat_sends_nobody_a_view(server):
    table = server.table("party", 2)
    views = len(table.watcher.received("view"))
    table.owner.do("chat", text="hello")
    assert (texts(table.watcher), len(table.watcher.received("view"))) == (["hello"], views)


def test_a_teams_channel_is_for_those_in_it_when_it_was_said(server):
    table = in_teams(server)
    table.owner.do("chat", text="our plan", channel="team")
    table.move(table.players[2], "join_team", team=0)
    table.reconnect()
    assert [texts(viewer) for viewer in [*table.players, table.watcher]] == [["our plan"], ["our plan"], [], [], []]


def test_there_is_no_team_channel_without_a_team(server):
    assert server.table("party", 2).owner.refused("chat", text="psst", channel="team") == "not_allowed"


def test_a_teammate_who_sits_the_game_out_is_no_longer_in_its_channel(server):
    table = in_teams(server)
    table.move(table.players[1], "sit_out")
    table.move(table.owner, "start")
    table.owner.do("chat", text="our plan", channel="team")
    assert texts(table.players[1]) == []


def test_typing_reaches_teammates_alone_and_reactions_everyone(server):
    table = in_teams(server)
    table.move(table.owner, "start")
    for kind, text in [("typing", "HOU"), ("reaction", "🎉"), ("reaction", "HOUSE")]:
        table.owner.write(type="signal", kind=kind, text=text)
        table.watcher.write(type="signal", kind=kind, text=text)
    table.watcher.sync()
    reaction = ("s1", "reaction", "🎉")
    assert signals(table.owner) == [reaction]
    assert signals(table.players[1]) == [("s1", "typing", "HOU"), reaction]
    assert signals(table.players[2]) == signals(table.watcher) == [reaction]
