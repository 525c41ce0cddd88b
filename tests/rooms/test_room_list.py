"""A room's own list of words."""

from itertools import islice, product
from string import ascii_uppercase

PASTED = "Week 12 spellings\n1. plank\n2. Zorbo, BOOKS\n3. white noise\n4. cat\n5. Plank\n"


def made_up(count):
    return ["ZZ" + "".join(letters) for letters in islice(product(ascii_uppercase, repeat=3), count)]


def words_for(server, table, player):
    return server.get(f"/api/rooms/{table.room}/words", player.token).json()


def test_a_pasted_list_is_previewed_with_what_was_skipped_and_why(server):
    read = server.post("/api/word-lists", {"text": PASTED}).json()
    assert (read["words"], read["unknown"]) == (["PLANK", "ZORBO", "BOOKS"], ["ZORBO"])
    assert [(each["line"], each["kind"]) for each in read["skipped"]][1:] == [
        (4, "phrase"),
        (5, "too_short"),
        (6, "repeat"),
    ]
    assert read["skipped_count"] == 4


def test_2000_numbered_words_are_read_and_fit_a_frame_and_one_more_is_refused_clearly(server):
    def numbered(count):
        return "\r\n".join(f"{number}. {word}" for number, word in enumerate(made_up(count), 1))

    words = server.post("/api/word-lists", {"text": numbered(2000)}).json()["words"]
    table = server.table("party", 1)
    table.move(table.owner, "set_words", text="\n".join(words))
    assert table.watcher.view["word_count"] == 2000
    for refusal in (
        server.post("/api/word-lists", {"text": numbered(2001)}).json(),
        table.owner.attempt("set_words", text=",".join(made_up(2001))),
    ):
        assert (refusal["code"], refusal["params"]) == ("too_large", {"count": 2001, "most": 2000})
    assert words_for(server, table, table.owner)["words"] == words


def test_only_the_true_owner_sets_or_sees_the_list(server):
    table = server.table("party", 2)
    ben = table.players[1]
    table.move(table.owner, "set_words", text=PASTED)
    table.owner.close()
    ben.until(lambda: not ben.view["players"][0]["online"])
    server.advance(60)
    assert ben.refused("set_words", text="crane") == words_for(server, table, ben)["code"] == "not_allowed"
    assert ben.view["owner"] == ben.seat
    assert words_for(server, table, table.watcher)["code"] == "bad_token"
    assert "ZORBO" not in str([ben.frames, table.watcher.sync().frames])


def test_listed_words_count_in_that_room_alone_and_outlast_a_restart(server):
    table, elsewhere = (server.table("party", 2, first_host="s1") for _ in range(2))
    table.move(table.owner, "set_words", text=PASTED)
    for each in (table, elsewhere):
        each.move(each.owner, "start")
    assert elsewhere.owner.refused("secret", word="zorbo") == "unknown_word"
    server.stop()
    server.start()
    table.reconnect()
    assert table.owner.refused("set_words", text="crane") == "not_allowed"
    table.move(table.owner, "secret", word="books")
    table.move(table.players[1], "guess", word="zorbo")


def test_text_without_a_word_leaves_the_list_as_it_was_and_empty_text_clears_it(server):
    table = server.table("party", 1)
    table.move(table.owner, "set_words", text="plank")
    assert table.owner.refused("set_words", text="cat\ndog") == "bad_request"
    assert table.owner.view["word_count"] == 1
    table.move(table.owner, "set_words", text=" ")
    assert table.owner.view["word_count"] == 0


def draw(table):
    table.move(table.owner, "start")
    table.move(table.owner, "give_up")
    return table.play["secret"]


def test_the_computer_uses_the_whole_list_before_it_repeats_a_word_from_game_to_game(server):
    table = server.table("party", 1, host="computer", secrets="list", rounds=1)
    assert table.owner.attempt("start")["kind"] == "room.list_needed"
    table.move(table.owner, "set_words", text="plank, zorbo, moist")
    first = draw(table)
    table.move(table.owner, "set_words", text="plank, zorbo, moist, crane")
    laps = [[first, *(draw(table) for _ in range(3))], [draw(table) for _ in range(4)]]
    assert [sorted(lap) for lap in laps] == [["CRANE", "MOIST", "PLANK", "ZORBO"]] * 2


def test_a_word_has_its_meaning_through_its_inflections(server):
    baked, nonsense = (server.post("/api/words", {"word": word}).json() for word in ("baked", "zzzzz"))
    assert (baked["meaning_of"], "cook" in baked["meaning"]) == ("BAKE", True)
    assert nonsense["meaning"] is None
