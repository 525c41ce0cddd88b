"""WordDe in a made-up language: words of four Greek letters, with one accented letter and one that is no agent."""

from random import Random

import pytest

from tests.games.wordde.listing import new_table, play_out
from wordroom.games.finished import FinishedGame
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.moves import Answer, Ask, Mark, Open
from wordroom.languages import NO_HOUSE_WORDS, Language, Spelling, read_word_list
from wordroom.languages.lexicon import build_lexicon

ALPHABET = "ΑΒΓΔΕΖΗΘΙΪΚΛΜΝΞΟΠΡΣΩ"
AGENTS = ALPHABET.replace("Ξ", "")
_rng = Random(0)
WORDS = sorted({"ΞΞΞΞ", "ΑΑΒΓ", *("".join(_rng.choices(ALPHABET, k=4)) for _ in range(400))})
LISTS = {"guesses": {"10": WORDS}, "everyday": WORDS, "plurals": [], "coarse": [], "avoided": [], "refusals": {}}
MADE_UP = Language("xx", Spelling(ALPHABET, 4, borrowed="Ξ"), build_lexicon(LISTS, NO_HOUSE_WORDS))


@pytest.mark.parametrize(("players", "hand"), [(3, 5), (4, 3), (5, 3)])
def test_bots_play_a_whole_game_that_is_assisted_and_analysed(players, hand):
    table = new_table(players, language=MADE_UP, assist="odds")
    states = play_out(table, ["expert", "normal", "easy", "easy", "easy"])
    deal = table.state.deal
    assert sorted("".join([*deal.hands.values(), deal.rogues, deal.spares])) == sorted(AGENTS)
    assert {len(letters) for letters in deal.hands.values()} == {hand}
    assert {clue.word for clue in table.state.clues} <= set(WORDS)

    assist = engine.assist(table.game.view(states[-2], "s1"), "s1", MADE_UP)
    assert "".join(assist.odds["rogue"]) == AGENTS
    assert assist.facts["s2"]
    assert all(fact.holds == (letter in deal.hands["s2"]) for letter, fact in assist.facts["s2"].items())

    parts = [engine.analyse_part(table.events, part, MADE_UP) for part in range(players)]
    report = engine.report(FinishedGame(table.events, table.outcome.winners), parts)
    assert {seat: player.score for seat, player in report.players.items()} == table.outcome.scores
    assert report.players["s1"].odds[-1].rogues == tuple(assist.odds["rogue"][rogue] for rogue in deal.rogues)


def test_people_are_held_to_its_letters_and_its_length():
    table = new_table(3, language=MADE_UP)

    def move_on_to(phase):
        while table.state.phase != phase:
            seat = table.waiting[0]
            table.play(seat, engine.choose_move(table.view(seat), seat, "easy", MADE_UP, Random(0)))

    assert table.refusal("s1", Open("CRANE")).message == "A word needs exactly four letters, Α to Ω"
    assert table.refusal("s1", Open("άαβγ")).message.endswith("an opening clue needs four different letters")
    table.play("s1", Mark("rogue", "ϊ", "yes"))
    assert table.view("s1").marks == {"rogue": {"Ϊ": "yes"}}
    assert [table.refusal("s1", Mark("rogue", letter, "yes")).code for letter in "ΞQ"] == ["bad_request"] * 2

    move_on_to("asking")
    asker = table.waiting[0]
    table.play(asker, Ask(next(seat for seat in table.state.seats if seat != asker), "ξξξξ"))
    assert table.state.clues[-1].count == 0

    move_on_to("answering")
    assert table.refusal("s1", Answer("ΞΒΓ")).message == "An answer holds only the letters Α to Ω"
    table.play("s1", Answer("ωϊκ"))
    assert table.view("s1").answers[0].rogues == "ΪΚΩ"


def test_a_list_is_read_in_its_letters():
    found = read_word_list("1. γάλα\n2. ναϊς\n3. milk\n4. λόγος", MADE_UP.spelling)
    assert found.words == ("ΓΑΛΑ", "ΝΑΪΣ")
    assert [warning.rpartition(": ")[2] for warning in found.warnings] == [
        "it has characters other than the letters Α to Ω",
        "it has 5 letters, not 4",
    ]
