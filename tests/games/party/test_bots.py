from random import Random
from statistics import fmean

import pytest

from tests.games.party.table import PartyTable
from wordroom.games.party.ai import engine, solver
from wordroom.games.party.ai.candidates import candidates_from, legal_secrets
from wordroom.games.party.ai.guessers import Guesser
from wordroom.games.party.moves import Challenge, Correct, NextRound, Review, SetSecret
from wordroom.games.party.tiles import tiles_fit, tiles_for
from wordroom.languages import HouseWords, load_language
from wordroom.refusal import Refusal

ENGLISH = load_language()
LEXICON = ENGLISH.lexicon
LEVELS = ("easy", "normal", "expert")
each_level = pytest.mark.parametrize("level", LEVELS)


def choice(table, seat, level="normal", seed=0):
    return engine.choose_move(table.view(seat), seat, level, table.language, Random(seed))


def guesser(level, language=ENGLISH):
    return Guesser(level, legal_secrets(language, "any"), language, Random(1))


def only_everyday(*words):
    return load_language(house=HouseWords(deny=LEXICON.everyday.difference(words)))


@each_level
@pytest.mark.parametrize("options", [{}, {"review": "host", "fast": True, "secrets": "everyday", "teams": True}])
def test_bots_play_a_whole_game_with_guards_on_every_move(level, options):
    table = PartyTable(secret=None, **options)
    while not table.outcome:
        if not table.waiting:
            table.play("ana", NextRound())
        move = choice(table, table.waiting[0], level, seed=len(table.log))
        assert move.round == table.state.round
        assert None not in (getattr(move, "row", 0), getattr(move, "word", ""))
        table.play(table.waiting[0], move)
        assert not any(row.wrong for side in table.state.sides for row in side.rows)
    assert len(set(table.state.past_secrets) & LEXICON.everyday) == 3


def test_a_bot_never_moves_on_to_the_next_round():
    table = PartyTable("ana ben")
    table.find_in(ben=1)
    for seat in ("ana", "ben"):
        with pytest.raises(Refusal):
            choice(table, seat)


def test_each_level_guesses_better_than_the_one_below():
    words = Random(1).sample(sorted(LEXICON.everyday), 80)
    easy, normal, expert = (fmean(map(guesser(level).score, words)) for level in LEVELS)
    assert 5.6 > easy > 4.5 > normal > 3.65 > expert


def test_an_expert_host_sets_harder_words_than_an_easy_one():
    table, rival = PartyTable(secret=None), guesser("normal")
    easy, expert = (
        fmean(rival.mean_score(choice(table, "ana", level, seed).word, 15) for seed in range(8))
        for level in ("easy", "expert")
    )
    assert expert > easy + 0.2


def test_an_easy_bot_keeps_the_letters_that_it_has_found():
    easy = guesser("easy")
    for secret in Random(1).sample(sorted(LEXICON.everyday), 30):
        first, *later = easy.play(secret)
        for word in later:
            for place, tile in enumerate(tiles_for(first, secret)):
                assert tile == "-" or first[place] in (word[place] if tile == "G" else word)


@each_level
def test_a_bot_copes_with_nonsense_for_tiles_and_never_repeats_a_guess(level):
    rng = Random(1)
    for seed in range(8):
        table = PartyTable("ana ben", secret="SWARF", review="host")
        words = []
        while len(words) < 6 and "SWARF" not in words:
            table.play("ben", move := choice(table, "ben", level, seed))
            words.append(move.word)
            if table.waiting:
                table.play("ana", Review(1, rng.choice(["GGGGY", "GGGG-", "YYYYY", "-----", "G-Y-G"])))
        assert len(set(words) & LEXICON.guesses - LEXICON.coarse) == len(words)


@each_level
def test_a_coarse_word_is_played_only_when_nothing_else_fits(level):
    bot = guesser(level)
    played_coarse = 0
    for secret in sorted(LEXICON.coarse & LEXICON.secrets)[::6]:
        clues = []
        for word in bot.play(secret):
            if word in LEXICON.coarse:
                played_coarse += 1
                assert set(bot.secrets.fitting(clues).words) <= LEXICON.coarse
            clues.append((word, tiles_for(word, secret)))
    assert played_coarse


@each_level
def test_a_word_that_is_not_well_known_is_played_only_when_no_well_known_one_fits(level):
    bot = guesser(level)
    played_other = 0
    for secret in ["NOOSE", "THINE", *Random(1).sample(sorted(LEXICON.secrets), 25)]:
        clues = []
        for word in bot.play(secret):
            if word not in LEXICON.well_known:
                played_other += 1
                assert LEXICON.well_known.isdisjoint(bot.secrets.fitting(clues).words.tolist())
            clues.append((word, tiles_for(word, secret)))
    assert played_other


@each_level
def test_a_word_that_doubles_as_a_slur_or_a_threat_is_never_picked_but_a_person_may_set_it(level):
    language = only_everyday("HOUSE", "NOOSE", "SPOOK", "PANSY")
    table = PartyTable(secret=None, secrets="everyday", language=language)
    assert {choice(table, "ana", level, seed).word for seed in range(5)} == {"HOUSE"}
    assert {engine.suggest(table.view("ana"), "ana", language, Random(seed)).word for seed in range(10)} == {"HOUSE"}
    table.play("ana", SetSecret("NOOSE"))
    assert table.state.phase == "guessing"


@each_level
def test_bots_mind_house_words(level):
    language = load_language(house=HouseWords(allow=frozenset({"ZORPX"}), deny=frozenset(solver.OPENERS["en"])))
    bot = guesser(level, language)
    assert set(bot.play("CRANE")) <= language.lexicon.guesses
    assert bot.guess([("ZONES", "GG---"), ("SHARP", "---YY"), ("TOXIC", "-GY--")], 3) == "ZORPX"


@each_level
def test_a_bot_plays_on_when_the_secret_has_left_the_dictionary(level):
    bot = Guesser(level, candidates_from(LEXICON.secrets - {"CRANE"}, ENGLISH), ENGLISH, Random(1))
    words = bot.play("CRANE")
    assert len(set(words)) == len(words)
    assert len(words) == 6 or words[-1] == "CRANE"


def test_a_bot_considers_only_everyday_words_when_the_room_does():
    table = PartyTable(secret="HOUSE", secrets="everyday", language=only_everyday("HOUSE", "MOUSE"))
    table.guess("ben", "KILNS")
    assert {choice(table, "ben", seed=seed).word for seed in range(20)} == {"HOUSE", "MOUSE"}
    assert engine.assist(table.view("ana"), "ana", table.language).words_left == (None, 2, 2)


def test_a_bot_host_challenges_a_non_word_and_tiles_a_word():
    table = PartyTable(review="host")
    table.guess("ben", "QZXJK")
    table.guess("cy", "BOOKS")
    assert choice(table, "ana") == Challenge(1, row=0, word="QZXJK", round=1)
    table.play("ana", choice(table, "ana"))
    assert choice(table, "ana") == Review(2, "-----", row=0, word="BOOKS", round=1)


def test_a_bot_host_mends_the_slips_of_the_person_before_it_except_on_a_solved_board():
    table = PartyTable(review="host")
    table.reviewed("ben", "REACT", "-----")
    table.guess("ben", "CRANE")
    table.reviewed("cy", "MOIST", "G----")
    table.reviewed("cy", "BUILD", "G----")
    table.guess("cy", "SLATE")
    assert choice(table, "ana") == Correct(2, 0, round=1)


def test_a_secret_is_chosen_or_suggested_only_once_in_a_game():
    table = PartyTable("ana ben", secret="HOUSE", language=only_everyday("HOUSE", "MOUSE"))
    table.find_in(ben=1)
    table.play("ben", NextRound())
    suggested = {engine.suggest(table.view("ben"), "ben", table.language, Random(seed)).word for seed in range(10)}
    assert suggested == {choice(table, "ben", level).word for level in LEVELS} == {"MOUSE"}


def test_the_host_sees_how_many_words_fit_the_tiles_on_each_board():
    table = PartyTable("ana ben cy di", secret="FLOAT", review="host")
    table.reviewed("ben", "BALSA", "--Y-Y")
    table.guess("ben", "GLOAT")
    table.guess("cy", "FLOAT")
    table.reviewed("di", "CRANE", "GGGGY")
    by_hand = sum(tiles_fit("BALSA", word, "--Y-Y") for word in LEXICON.secrets)
    assert engine.assist(table.view("ana"), "ana", ENGLISH).words_left == (None, by_hand, 1, 0)
