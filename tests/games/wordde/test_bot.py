from random import Random
from string import ascii_uppercase

import pytest
from msgspec.structs import replace

from tests.games.wordde.listing import bot_game, chances_among, deals_seen, new_table, play_out, unseen_in
from wordroom.games.wordde.ai import engine
from wordroom.games.wordde.ai.bot import LIMITS, likeliest_answer
from wordroom.games.wordde.ai.deduction import Deduction
from wordroom.games.wordde.ai.evidence import Evidence
from wordroom.games.wordde.ai.vocabulary import legal_clues
from wordroom.games.wordde.events import Answered
from wordroom.games.wordde.game import GAME as WORDDE
from wordroom.games.wordde.moves import Ask, Open
from wordroom.games.wordde.state import Clue
from wordroom.languages import HouseWords, load_language

LEVELS = ("easy", "normal", "expert", "easy", "normal")


@pytest.mark.parametrize("clue_ban", ["table", "own"])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_bots_finish_a_game_in_well_known_words_and_the_lesser_ones_in_everyday_words(players, clue_ban):
    table = new_table(players, clue_ban=clue_ban)
    play_out(table, LEVELS)
    assert len(table.state.clues) == 7 * players
    assert table.language.lexicon.well_known.issuperset(clue.word for clue in table.state.clues)
    assert table.language.lexicon.picks.issuperset(clue.word for clue in table.state.clues if clue.by != "s3")


def test_bots_reach_for_other_words_when_a_house_denies_nearly_every_everyday_one():
    language = load_language(house=HouseWords(deny=load_language().lexicon.everyday - {"CHAIR", "MOIST"}))
    table = new_table(3, language=language)
    play_out(table, LEVELS)
    assert len(table.state.clues) == 21


def test_no_range_of_words_has_a_coarse_one():
    language = load_language()
    view = replace(new_table(3).view("s1"), phase="asking")
    assert language.lexicon.coarse.isdisjoint(legal_clues(view, "s1", language, "any").words.tolist())


@pytest.mark.parametrize(("clue_ban", "free"), [("table", False), ("own", True)])
def test_anothers_letters_are_free_only_under_the_narrow_ban(clue_ban, free):
    view = replace(new_table(3, clue_ban=clue_ban).view("s1"), phase="asking", clues=(Clue(0, "s2", "s2", "STEAL", 1),))
    words = legal_clues(view, "s1", load_language(), "any").words
    assert any(set(word) == set("LEAST") for word in words) == free


def test_every_move_is_guarded_by_its_round_and_repeats_under_the_same_seed():
    for state in bot_game(*LEVELS[:3])[1][:-2:3]:
        for seat in state.waiting[:1]:
            view = WORDDE.view(state, seat)
            move = engine.choose_move(view, seat, "expert", load_language(), Random(1))
            assert move.round == state.round
            assert move == engine.choose_move(view, seat, "expert", load_language(), Random(1))


@pytest.mark.parametrize("hand", ["AEIORST", "JQVWXYZ", "EJQX"])
def test_the_expert_opens_with_just_one_of_its_letters(hand):
    view = replace(new_table(3).view("s1"), hand=hand)
    assert len(set(engine.choose_move(view, "s1", "expert", load_language(), Random(0)).word) & set(hand)) == 1


def test_the_expert_opens_with_a_rare_letter_of_its_own():
    view = replace(new_table(3).view("s1"), hand="BCKLNOW")
    for seed in range(5):
        word = engine.choose_move(view, "s1", "expert", load_language(), Random(seed)).word
        assert set(word).isdisjoint("CLNO")


def test_the_expert_asks_the_one_question_that_finds_the_last_rogue():
    # Every letter is placed but W and Z: one is rogue and the other is s3's.
    told = [("s2", "HIJKL", 5), ("s2", "MN", 2), ("s3", "OPQRS", 5), ("s3", "T", 1), ("s3", "WZ", 1)]
    clues = tuple(Clue(1, "s1", *clue) for clue in told)
    view = replace(new_table(3).view("s1"), phase="asking", round=6, hand="ABCDEFG", clues=clues)
    view = replace(view, revealed="UV", reveals="UV")
    move = engine.choose_move(view, "s1", "expert", load_language(), Random(0))
    assert move.target == "s3"
    assert len(set(move.word) & set("WZ")) == 1


def test_the_expert_names_the_likeliest_rogues_until_its_last_answer():
    events, states = bot_game(*LEVELS[:3])
    for event, state in zip(events, states, strict=True):
        if isinstance(event, Answered) and event.by == "s3":
            view = WORDDE.view(state, "s3")
            chances = chances_among(deals_seen(view, "s3"), unseen_in(view))
            assert list(event.agents) == (["s1", "s2"] if state.round == 6 else [])
            answer = likeliest_answer(view, Deduction(Evidence.of(view, "s3", ascii_uppercase)), Random(0))
            rogues = answer.rogues if state.round == 6 else event.rogues
            for row, named in {"rogue": rogues, **(answer.agents or {})}.items():
                likeliest = sorted(chances[row].values())[-3 if row == "rogue" else -7 :]
                assert sorted(chances[row][letter] for letter in named) == likeliest


@pytest.mark.parametrize("level", LIMITS)
def test_a_lesser_bot_forgets_older_clues(level):
    view = WORDDE.view(bot_game(*LEVELS[:3])[1][-3], "s1")
    latest = tuple(Clue(6, "s1", seat, view.hand[:5], 0) for seat in ("s2", "s3")) * LIMITS[level].memory

    def answer(level, clues):
        return engine.choose_move(replace(view, clues=clues), "s1", level, load_language(), Random(0))

    assert answer(level, view.clues + latest) == answer(level, latest)
    assert answer("expert", view.clues + latest) != answer("expert", latest)


def test_suggestions_are_legal_and_familiar():
    table = new_table(3, assist="facts")
    while table.state.phase != "answering":
        seat = table.waiting[0]
        suggestion = engine.suggest(table.view(seat), seat, table.language, Random(0))
        assert suggestion.word in table.language.lexicon.well_known
        table.play(seat, Ask(suggestion.target, suggestion.word) if suggestion.target else Open(suggestion.word))
