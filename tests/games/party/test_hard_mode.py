from random import Random

import pytest

from tests.games.party.table import PartyTable
from wordroom.games.party.ai import engine
from wordroom.games.party.ai.candidates import legal_secrets
from wordroom.games.party.hard_mode import required_by
from wordroom.games.party.moves import Correct, Guess, Review
from wordroom.games.party.tiles import tiles_for
from wordroom.languages import load_language
from wordroom.refusal import Refusal

ENGLISH = load_language()
each_level = pytest.mark.parametrize("level", ["easy", "normal", "expert"])


def bot_move(table, level, seed=0):
    """Bots think without the room's list."""
    table.play("ben", engine.choose_move(table.view("ben"), "ben", level, ENGLISH, Random(seed)))


@pytest.mark.parametrize(
    ("secret", "first", "word", "message"),
    [
        ("SHEEP", "ELDER", "GEESE", "letter 4 must be E"),
        ("SHEEP", "ELDER", "TOWEL", "the guess must use E 2 times"),
        ("CRANE", "ROBOT", "MOIST", "the guess must use R"),
    ],
)
def test_a_refusal_names_the_letter_and_costs_no_row(secret, first, word, message):
    table = PartyTable(secret=secret, hard=True)
    table.guess("ben", first)
    refusal = table.refusal("ben", Guess(word))
    assert (refusal.code, refusal.message, len(table.board("ben", "ben"))) == ("hard_mode", f"Hard mode: {message}", 1)
    table.guess("cy", word)


def test_a_yellow_may_stay_where_it_was_and_a_letter_that_is_out_may_come_back():
    table = PartyTable(hard=True)
    table.guess("ben", "ROBOT", "ROBIN")
    assert table.board("ben", "ben") == ["ROBOT Y----", "ROBIN Y---Y"]


def test_with_host_review_it_goes_by_the_tiles_shown():
    table = PartyTable(hard=True, review="host")
    table.reviewed("ben", "MOIST", "G----")
    assert {table.refusal("ben", Guess(word)).params["letter"] for word in ("CRANE", "BUILD")} == {"M"}
    table.play("ana", Correct(1, 0))
    table.guess("ben", "CRANE")
    assert table.side("ben", "ben").solved


@pytest.mark.parametrize("seed", range(6))
def test_the_solver_allows_just_the_words_that_the_rules_do(seed):
    secrets = legal_secrets(ENGLISH, "everyday")
    secret, *guesses = Random(seed).sample([word for word in secrets.words.tolist() if word.count("E") == 2], 3)
    required = required_by((word, tiles_for(word, secret)) for word in guesses)

    def allowed(word):
        try:
            required.check(word)
        except Refusal:
            return False
        return True

    assert allowed(secret)
    assert secrets.meeting(required).tolist() == list(map(allowed, secrets.words.tolist()))


@each_level
@pytest.mark.parametrize("hard", [False, True])
def test_a_bot_finishes_its_board_whatever_the_secret(level, hard):
    for seed, secret in enumerate(["NIGHT", "EERIE", "WATCH", "BOOKS", "ZORBO", "QZXJK", "SLATT"]):
        table = PartyTable("ana ben", secret, ENGLISH.with_words([secret]), hard=hard, secrets="everyday")
        while table.waiting:
            bot_move(table, level, seed)
        words = [row.word for row in table.state.sides[1].rows]
        assert len(set(words)) == len(words)
        assert hard or not table.state.sides[1].gave_up


@each_level
def test_a_bot_gives_up_when_hard_mode_leaves_it_no_word(level):
    table = PartyTable("ana ben", "JUMPX", ENGLISH.with_words(["JUMPX", "JUMXP"]), hard=True)
    table.guess("ben", "JUMXP")
    bot_move(table, level)
    assert table.side("ben", None).status == "gave_up"


@each_level
def test_a_bot_plays_on_through_impossible_tiles_until_they_are_corrected(level):
    table = PartyTable("ana ben", hard=True, review="host")
    table.reviewed("ben", "FJORD", "YYYYY")
    for _ in range(5):
        bot_move(table, level)
        table.play("ana", Review(1, "YYYYY"))
    assert table.board("ben", "ben") == ["FJORD ---Y- corrected"]


def test_a_bot_finds_a_plural_on_the_rooms_list():
    table = PartyTable("ben", None, ENGLISH.with_words(["GEESE"]), ["GEESE"], host="computer", secrets="list")
    while table.waiting:
        bot_move(table, "expert")
    assert table.side("ben", None).solved


def test_the_hosts_count_of_words_left_includes_a_secret_from_the_list():
    table = PartyTable("ana ben cy", "JUMPX", ENGLISH.with_words(["JUMPX", "JUMXP"]))
    table.guess("ben", "JUMXP")
    assert engine.assist(table.view("ana"), "ana", ENGLISH).words_left == (None, 1, len(ENGLISH.lexicon.secrets) + 1)
