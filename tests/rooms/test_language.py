"""A room's language, and all that follows it."""

from pathlib import Path

import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.people.steps import NOON, Person, day
from wordroom.cli.word_files import house_words, read_word_files
from wordroom.games.case.events import CaseClue
from wordroom.games.wordde.proofs.board import Position
from wordroom.games.wordde.proofs.prover import Prover
from wordroom.languages import language_codes, load_language
from wordroom.rooms.model.names import room_name
from wordroom.rooms.model.stock_names import bot_names, room_words


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("language") / "rooms.db", ManualClock(NOON)) as running:
        yield running


def table_in(server, language, game="party", players=2, **options):
    table = server.table(game, players, **options)
    table.move(table.owner, "settings", settings={"language": language})
    return table


def test_it_changes_between_games_and_a_record_keeps_its_own(server):
    table = table_in(server, "es")
    table.move(table.owner, "start")
    assert table.owner.refused("settings", settings={"language": "fr"}) == "not_allowed"
    for host, secret in enumerate(("nin\u0303ez", "Árbol")):
        table.move(table.side(host), "secret", word=secret)
        table.move(table.side(1 - host), "guess", word=secret)
        if table.play["phase"] == "round_over":
            table.move(table.owner, "next_round")
    assert table.play["past_secrets"] == ["NIÑEZ", "ARBOL"]
    game = table.watcher.view["game_id"]
    table.move(table.owner, "settings", settings={"language": "fr"})
    assert (table.watcher.view["status"], table.watcher.view["language"]["code"]) == ("lobby", "fr")
    assert server.get(f"/api/games/{game}").json()["language"] == "es"
    assert "Ñ" in server.get(f"/api/games/{game}/replay").json()["language"]["alphabet"]


def test_the_list_outlasts_a_change_unless_the_new_alphabet_cannot_spell_it(server):
    table = table_in(server, "es")
    table.move(table.owner, "set_words", text="niñez, árbol")
    refusal = table.owner.attempt("settings", settings={"language": "pt"})
    assert (refusal["kind"], refusal["params"]) == ("room.list_unspellable", {"word": "NIÑEZ"})
    table.move(table.owner, "set_words", text="árbol")
    table.move(table.owner, "settings", settings={"language": "pt"})
    assert table.watcher.view["word_count"] == 1


def test_w_is_no_agent_in_spanish_and_a_decomposed_tilde_is_understood(server):
    table = table_in(server, "es", "case", 1, level=1)
    table.move(table.owner, "start")
    language = table.owner.view["language"]
    assert set(language["alphabet"]) - set(language["agents"]) == {"W"}
    assert table.owner.attempt("accuse", rogues="ABW")["kind"] == "wordde.not_letters"
    table.owner.do("accuse", rogues="on\u0303z")
    assert table.owner.play["accusations"][0]["rogues"] == "ÑOZ"


def test_a_proof_accounts_for_a_letter_that_is_no_agent():
    agents = load_language("es").spelling.native_letters
    position = Position(agents, {"a": 7, "b": 7}, "ABCHMST", "KZ", [CaseClue("a", "SHOWS", 1)])
    [step] = Prover(position).prove("a", "O")
    assert (step.reading.own, step.reading.nobody) == ("HS", "W")


def test_a_room_and_its_bots_are_named_in_it(server):
    seat = server.post("/api/rooms", {"name": "Zoé", "game": "party", "settings": {"language": "fr"}}).json()
    assert seat["room"].rstrip("0123456789") in room_words("fr")
    owner = server.connect(seat["room"], seat["token"])
    owner.do("add_bot", level="easy")
    assert owner.view["players"][1]["name"] == bot_names("fr")[0] != bot_names("en")[0]
    for code in language_codes():
        assert all(word.isascii() and room_name(f"{word}123") for word in room_words(code))


@pytest.mark.parametrize("language", ["de", "../en", "", None, ["es"]])
def test_an_unknown_one_is_refused(server, language):
    bodies = {
        "/api/rooms": {"name": "Ana", "game": "party", "settings": {"language": language}},
        "/api/words": {"word": "house", "language": language},
        "/api/word-lists": {"text": "house", "language": language},
    }
    assert [server.post(path, body).json()["code"] for path, body in bodies.items()] == ["bad_request"] * 3


def test_words_are_checked_in_the_language_asked_for_and_else_in_english(server):
    heart = server.post("/api/words", {"word": "cœur", "language": "fr"}).json()
    assert (heart["word"], heart["written"], heart["why_not_secret"]) == ("COEUR", "CŒUR", None)
    assert server.post("/api/words", {"word": "cœur"}).json()["why_not_guess"]
    lists = [server.post("/api/word-lists", {"text": "niñez", **more}).json() for more in ({"language": "es"}, {})]
    assert [(found["words"], found["unknown"]) for found in lists] == [(["NIÑEZ"], []), (["NINEZ"], ["NINEZ"])]


def test_a_room_compares_the_daily_puzzles_of_its_own_language(server):
    ana, table = Person(server, "Inês"), table_in(server, "pt", players=1)
    token = ana.join(table).token
    for language in ("en", "pt"):
        seat = ana.ask("POST", "/api/daily", {"game": "party", "date": day(), "language": language})
        assert server.connect(seat["room"], seat["token"]).view["language"]["code"] == language
    club = server.get(f"/api/rooms/{table.room}/daily?date={day()}", token).json()
    assert [club["language"], *(each["language"] for each in club["members"][1]["days"])] == ["pt", "pt"]


@pytest.mark.parametrize("code", ["es", "fr", "pt"])
def test_each_has_its_own_daily_word_and_case(server, code):
    ana, lexicon = Person(server, "Ana"), load_language(code).lexicon
    seats = [
        ana.ask("POST", "/api/daily", {"game": game, "date": day(), "language": code}) for game in ("party", "case")
    ]
    word, case = (server.connect(seat["room"], seat["token"]) for seat in seats)
    word.do("give_up")
    assert word.play["secret"] in lexicon.picks
    assert case.play["clues"]
    assert {clue["word"] for clue in case.play["clues"]} <= lexicon.well_known


def test_the_credits_have_every_dictionary_s_notices(server):
    credits = server.get("/api/credits").json()["notices"]
    assert all(name in credits for name in ("SCOWL", "Santiago Bosio", "Dicollecte", "Raimundo Santos Moura", "Barrus"))


def test_house_words_belong_to_one_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"ours": "ñoqui\nzzñzz", "banned": "piano", "fr=odd": "qqqqq"}.items():
        Path(name).write_text(text, "utf-8")
    house = house_words(read_word_files([Path("es=ours"), Path("fr=odd")]), read_word_files([Path("banned")]))
    known = {
        code: load_language(code, house).lexicon.guesses & {"ZZÑZZ", "ZZNZZ", "PIANO", "QQQQQ"}
        for code in ("en", "es", "fr")
    }
    assert known == {"en": {"QQQQQ"}, "es": {"ZZÑZZ", "PIANO"}, "fr": {"PIANO"}}
