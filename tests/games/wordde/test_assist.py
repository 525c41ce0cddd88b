import pytest
from msgspec import json
from msgspec.structs import replace

from tests.games.table import Table
from tests.games.wordde.listing import bot_game, chances_among, deals_seen, unseen_in
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.events import ClueGiven, Dealt
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.options import WordDeOptions
from wordroom.games.wordde.view import Fact, WordDeAssist
from wordroom.languages import load_language

HANDS = {"s1": "ABCD", "s2": "EFGH", "s3": "ILMN", "s4": "OPRS", "s5": "TUVW"}


def assist_after(*clues, assist="facts"):
    table = Table(WORDDE, Dealt(HANDS, "JKQ", "XYZ", "s1", WordDeOptions(assist=assist)))
    table.record(*(ClueGiven("s1", seat, word, len(set(word) & set(HANDS[seat]))) for seat, word in clues))
    return engine.assist(table.view("s1"), "s1", load_language())


def test_a_count_of_nothing_clears_the_word_from_that_row_alone():
    facts = assist_after(("s1", "CHAIR"), ("s2", "CRUMB")).facts
    assert facts == {"rogue": {}, "s2": dict.fromkeys("MRU", Fact(False, 1)), "s3": {}, "s4": {}, "s5": {}}


def test_a_full_count_places_the_letters_that_are_not_ones_own():
    facts = assist_after(("s2", "BADGE")).facts
    assert facts.pop("s2") == dict.fromkeys("EG", Fact(True, 0))
    assert facts == {row: dict.fromkeys("EG", Fact(False, 0)) for row in ("rogue", "s3", "s4", "s5")}


def test_a_count_of_a_whole_hand_clears_every_other_letter():
    assert assist_after(("s4", "SPORT")).facts["s4"] == dict.fromkeys("EFGHIJKLMNQUVWXYZ", Fact(False, 0))


def test_a_fact_that_takes_two_clues_names_neither():
    assert assist_after(("s2", "CRUMB"), ("s2", "CURBE")).facts["s2"]["E"] == Fact(True, None)


def test_a_letter_in_no_hand_is_not_known_rogue_while_a_spare_is_hidden():
    assist = assist_after(*((seat, "JJJJJ") for seat in ("s2", "s3", "s4", "s5")), assist="odds")
    assert "J" not in assist.facts["rogue"]
    assert assist.odds["rogue"]["J"] == 0.5


def test_odds_come_only_when_the_room_chose_them():
    assert assist_after(("s2", "CRUMB"), assist="facts").odds is None
    assist = assist_after(("s2", "CRUMB"), assist="odds")
    assert json.decode(json.encode(assist), type=WordDeAssist) == assist


@pytest.mark.parametrize("players", [3, 4, 5])
def test_late_in_a_real_game_facts_and_odds_agree_with_listing_every_deal(players):
    _, states = bot_game(*["normal"] * players)
    view = WORDDE.view(next(state for state in states if state.round == 6), "s2")
    assist = engine.assist(view, "s2", load_language())
    for row, chances in chances_among(deals_seen(view, "s2"), unseen_in(view)).items():
        assert assist.odds[row] == pytest.approx(chances, abs=1e-12)
        settled = {letter: chances[letter] == 1 for letter in unseen_in(view) if chances[letter] in (0, 1)}
        assert {letter: fact.holds for letter, fact in assist.facts[row].items()} == settled


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_fact_names_the_first_clue_that_would_settle_it_unaided(players):
    view = WORDDE.view(bot_game(*["normal"] * players)[1][-2], "s1")
    alone = [engine.assist(replace(view, clues=(clue,)), "s1", load_language()).facts for clue in view.clues]
    for row, facts in engine.assist(view, "s1", load_language()).facts.items():
        for letter, fact in facts.items():
            assert fact.clue == next((at for at, settled in enumerate(alone) if letter in settled[row]), None)
