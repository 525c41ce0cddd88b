from dataclasses import replace

import pytest

from tests.rooms.test_chat import in_teams, signals, texts

FAMILY = {"family": True}


def family_table(server, game, players, **options):
    table = server.table(game, players, **options)
    table.move(table.owner, "settings", settings=FAMILY)
    return table


def test_names_of_players_and_of_the_room_are_filtered(server):
    def create(**body):
        return server.post("/api/rooms", {"name": "Ana", "game": "party", "settings": FAMILY, **body}).json()

    assert (create(name="Sh1t")["code"], create(room="fuck you")["code"]) == ("bad_name", "bad_room_name")
    table = family_table(server, "party", 1)
    assert (
        server.join(table.room, "B.I.T.C.H").json()["code"] == table.owner.refused("rename", name="A$$") == "bad_name"
    )
    assert server.join(table.room, "Scunthorpe").status_code == 201


def test_a_coarse_word_in_chat_is_masked_before_it_is_stored(server):
    table = family_table(server, "party", 2)
    table.owner.do("chat", text="What a b1tch of a class!")
    table.move(table.owner, "settings", settings={"family": False})
    assert texts(server.connect(table.room)) == ["What a ••• of a class!"]


def test_no_secret_guess_proposal_or_typing_is_coarse_even_under_host_review(server):
    table = in_teams(server)
    table.move(table.owner, "settings", settings=FAMILY)
    table.move(table.owner, "configure", options={"review": "host", "first_host": "s1"})
    table.move(table.owner, "start")
    host, _, guesser, mate = table.players
    assert host.refused("secret", word="bitch") == "coarse_word"
    table.move(host, "secret", word="house")
    for move in ("guess", "propose"):
        assert {guesser.refused(move, word=word) for word in ("shits", "fucku", "xdick", "peniz")} == {"coarse_word"}
    for text in ("FUCK", "DUCK"):
        guesser.write(type="signal", kind="typing", text=text)
    guesser.do("guess", word="zzzzq")
    assert signals(mate) == [(guesser.seat, "typing", "DUCK")]


def test_no_clue_is_coarse(server):
    table = family_table(server, "wordde", 3)
    table.move(table.owner, "start")
    assert table.owner.refused("open", word="bitch") == "coarse_word"
    table.play_until("asking")
    asker = table.at(table.watcher.view["waiting"][0]["seats"][0])
    target = next(player.seat for player in table.players if player is not asker)
    assert asker.refused("ask", word="bitch", target=target) == "coarse_word"


@pytest.mark.parametrize(
    ("code", "secret", "chat"), [("es", "polla", "coño"), ("fr", "merde", "enculé"), ("pt", "porra", "c4ralho")]
)
def test_the_filter_follows_the_rooms_language(server, code, secret, chat):
    table = family_table(server, "party", 2, first_host="s1")
    table.move(table.owner, "settings", settings={"language": code})
    table.move(table.owner, "start")
    assert table.owner.refused("secret", word=secret) == "coarse_word"
    table.owner.do("chat", text=f"{chat}, fuck")
    assert texts(table.watcher) == ["•••, •••"]


def test_becoming_a_family_room_clears_up_what_is_already_there(server):
    table = server.table("party", ["Ana", "Dickhead", "Wanker"])
    ana, _, leaver = table.players
    leaver.do("leave")
    for text in ("oh shit", "oh dear"):
        ana.do("chat", text=text)
    ana.do("set_words", text="apple, fucku")
    assert ana.refused("settings", settings=FAMILY) == "coarse_word"
    ana.do("set_words", text="apple")
    ana.do("settings", settings=FAMILY)
    assert ana.refused("set_words", text="apple, bitch") == "coarse_word"
    latecomer = server.connect(table.room)
    assert texts(latecomer) == ["oh dear"]
    assert [each["name"] for each in latecomer.view["players"]] == ["Ana", "Player 1"]
    assert not any(name in str(latecomer.frames) for name in ("Dickhead", "Wanker"))


def test_a_server_that_turns_to_family_rooms_clears_up_its_older_ones(server):
    table = server.table("party", ["Ana", "Dickhead"])
    table.owner.do("set_words", text="apple, bitch")
    server.stop()
    server.settings = replace(server.settings, family=True)
    server.start()
    watcher = server.connect(table.room)
    watcher.until(lambda: watcher.view["settings"]["family"])
    assert (watcher.view["players"][1]["name"], watcher.view["word_count"]) == ("Player 1", 1)
