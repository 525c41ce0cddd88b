import pickle
from typing import get_args

import pytest

from wordroom.games.words import guess_word, refusal_for, secret_word
from wordroom.languages import NO_HOUSE_WORDS, HouseWords, WordFault, load_language, load_lexicon, notices
from wordroom.refusal import Refusal

ENGLISH = load_language()
lexicon = ENGLISH.lexicon

SECRETS = {
    "plain": "CRANE FJORD GLYPH VIXEN SHYLY NYLON WOMAN THEIR",
    "ending in S": "CHAOS FOCUS GLASS BONUS GENUS ATLAS OASIS LOTUS MATHS YOURS YIKES",
    "looking like a Latin plural": "OPERA ALIBI CHILI STOMA SIREN",
    "verb forms": "SEEMS KNOWS GIVES SENDS DRIES BAKED FROZE STUCK GOING",
    "with a capitalised twin": "CHINA ROBIN RADAR DERBY ROWAN TEDDY MAFIA SWEDE MARCH",
    "British": "FIBRE LITRE ODOUR MOULD BLOKE TELLY DODGY",
    "American": "FIBER LITER COLOR MOLDY DONUT MOMMY",
    "borrowed": "SUSHI RAMEN PESTO UMAMI NAIVE KORMA HIJAB",
    "also a nationality or a name": "DUTCH WELSH SWISS OLLIE FOLEY HENCH",
    "known from word games": "TARSE ROATE SOARE SAINE SALET REAST",
    "informal": "FUDGY FIGGY HIMBO ICKLE CRUNK",
    "recent": "EMOJI INBOX VAPED ADMIN INTRO CYBER MERCH",
}
PLURALS = {
    "regular": "BOOKS BABES BOXES FLIES WIVES TAXIS MENUS VLOGS GOTHS",
    "also a verb": "WALKS SHOWS EDITS LIVES",
    "irregular": "GEESE TEETH WOMEN PENCE CACTI FUNGI RADII ALGAE MEDIA BEAUX ADMEN",
    "with no singular": "TONGS DREGS EAVES BANNS",
}
REFUSALS = {
    "a proper noun": "PARIS TEXAS SPAIN ITALY JAPAN WALES CONGO DOVER JAMES LAURA MARIA SIMBA HONDA PYREX APRIL",
    "an abbreviation": "ASCII NAACP THURS HTTPS",
    "a Roman numeral": "XVIII XXXIV MMXXV",
    "spelt with an apostrophe": "DIDNT YOURE THATS",
    "spelt with a hyphen": "UTURN XRAYS",
    "only part of a word or phrase": "INTRA MULTI PROTO VERSA",
    "a foreign word": "MERCI BUENO NICHT",
    "not in the dictionary": "XQZZY ZZZZZ",
}


def refused(check, word, language=ENGLISH):
    with pytest.raises(Refusal) as refusal:
        check(word, language)
    return refusal.value.code, refusal.value.message


@pytest.mark.parametrize("kind", SECRETS)
def test_ordinary_words_are_secrets(kind):
    words = SECRETS[kind].split()
    assert [refusal for word in words if (refusal := lexicon.secret_fault(word))] == []
    assert lexicon.secrets.issuperset(words)


@pytest.mark.parametrize("kind", PLURALS)
def test_a_plural_is_a_guess_but_not_a_secret(kind):
    for word in PLURALS[kind].split():
        assert lexicon.guess_fault(word) is None
        assert refused(secret_word, word) == ("bad_secret", f"{word} is a plural")


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_refusal_gives_its_reason(reason):
    for word in REFUSALS[reason].split():
        assert refused(guess_word, word) == refused(secret_word, word) == ("unknown_word", f"{word} is {reason}")


def test_each_fault_is_a_kind_of_refusal():
    for fault in get_args(WordFault):
        refusal = refusal_for("CRANE", fault)
        assert (refusal.reason.kind, refusal.params) == (f"word.{fault}", {"word": "CRANE"})
    assert refusal_for("CRANE", "denied").message == "CRANE is not played on this server"
    assert refused(guess_word, "cat") == ("bad_word", "A word needs exactly five letters, A to Z")


def test_a_rooms_words_count_in_that_room_alone():
    room = ENGLISH.with_words(["ZORBO", "BOOKS"])
    assert [secret_word(word, room) for word in ("zorbo", "books", "crane")] == ["ZORBO", "BOOKS", "CRANE"]
    assert lexicon.guess_fault("ZORBO") == "unknown"


def test_an_unknown_language_is_named():
    with pytest.raises(LookupError, match="no language 'xx': choose from en"):
        load_language("xx")


def test_a_word_that_is_only_a_slur_is_not_in_the_dictionary():
    for word in ["DAGOS", "KIKES", "NEGRO", "SQUAW"]:
        assert lexicon.guess_fault(word) == "unknown"


def test_people_may_play_coarse_words():
    assert {"BITCH", "WHORE", "PRICK", "CHINK"} <= lexicon.coarse & lexicon.secrets


def test_everyday_words_are_common_and_uninflected():
    assert {"CRANE", "HOUSE", "SUSHI", "BREED", "THING", "WOUND", "CHAOS"} <= lexicon.everyday
    assert lexicon.everyday.isdisjoint(["BAKED", "SEEMS", "FROZE", "TAKEN", "USING", "NICER", "ABAFT", "SMOKO"])


def test_the_computer_picks_no_spelling_of_one_country_and_nothing_grim():
    assert lexicon.everyday.isdisjoint(["COLOR", "ODOUR", "FIBER", "FIBRE", "SLAVE", "LYNCH"])


def test_a_word_that_doubles_as_a_slur_or_a_threat_is_for_people_only():
    loaded = {"NOOSE", "SPOOK", "PANSY", "FAIRY", "SPADE", "SLANT", "SHANK"}
    assert loaded <= lexicon.everyday
    assert loaded.isdisjoint(lexicon.picks | lexicon.well_known | lexicon.coarse)


def test_well_known_words_are_those_that_most_adults_know():
    assert {"CRANE", "BOOKS", "BAKED", "GEESE", "FUDGY", "EMOJI"} <= lexicon.well_known
    assert lexicon.well_known.isdisjoint(["RYBAT", "UMIAK", "THINE", "CHOWS", "DUDED", "ROATE", "LYNCH", "WELSH"])
    assert not any(map(lexicon.is_rare, lexicon.well_known))


def test_a_word_is_rare_when_most_people_would_not_know_it():
    assert not any(map(lexicon.is_rare, [*lexicon.everyday, "BAKED", "SEEMS", "FROZE", "TELLY", "UMAMI"]))
    assert all(map(lexicon.is_rare, ["AALII", "ABAFT", "SMOKO", "SIRUP"]))
    assert (lexicon.rarity("ABOUT"), lexicon.rarity("AALII"), lexicon.rarity("XQZZY")) == (10, 70, 80)


def test_the_lists_nest():
    assert lexicon.everyday < lexicon.secrets < lexicon.guesses
    assert lexicon.picks == lexicon.everyday & lexicon.well_known
    assert lexicon.coarse < lexicon.guesses - lexicon.everyday - lexicon.well_known
    assert all(ENGLISH.spell(word) == word for word in lexicon.guesses)


def test_the_lists_are_large_enough():
    assert len(lexicon.guesses) >= 11_000
    assert 1_900 <= len(lexicon.everyday) <= 2_100
    assert len(lexicon.picks) >= 1_900


def test_an_allowed_word_is_a_secret_that_the_computer_does_not_pick():
    house = load_lexicon(HouseWords(allow=frozenset({"PARIS", "XQZZY", "AALII"})))
    for word in ["PARIS", "XQZZY", "AALII"]:
        assert house.guess_fault(word) is house.secret_fault(word) is None
    assert [house.is_rare(word) for word in ["PARIS", "XQZZY", "AALII"]] == [False, False, True]
    assert (house.everyday, house.well_known) == (lexicon.everyday, lexicon.well_known)


def test_allowing_another_dictionary_makes_no_word_less_rare():
    house = load_lexicon(HouseWords(allow=lexicon.guesses | {"XQZZY"}))
    assert [word for word in lexicon.guesses if house.rarity(word) != lexicon.rarity(word)] == []
    assert house.secret_fault("XQZZY") is None
    assert house.is_rare("XQZZY")


def test_allowing_a_word_leaves_it_a_plural_or_coarse():
    house = load_lexicon(HouseWords(allow=frozenset({"BOOKS", "SQUAW"})))
    assert house.secret_fault("BOOKS") == "plural"
    assert "SQUAW" in house.coarse


def test_a_denied_word_is_nowhere_even_if_also_allowed():
    denied = frozenset({"CRANE", "BITCH", "PARIS"})
    house = load_lexicon(HouseWords(allow=frozenset({"CRANE", "PARIS"}), deny=denied))
    assert denied.isdisjoint(house.guesses | house.secrets | house.everyday | house.coarse | house.well_known)
    for word in denied:
        assert house.guess_fault(word) == house.secret_fault(word) == "denied"


def test_equal_house_words_share_one_lexicon():
    house = HouseWords(deny=frozenset({"CRANE"}))
    assert load_lexicon(pickle.loads(pickle.dumps(house))) is load_lexicon(house)
    assert load_lexicon(NO_HOUSE_WORDS) is load_lexicon(HouseWords()) is lexicon
    assert len({lexicon, load_lexicon(house)}) == 2


def test_the_notices_credit_every_source():
    for holder in ["Kevin Atkinson", "J Ross Beresford", "Geoff Kuenning", "WordNet 3.0 Copyright 2006"]:
        assert holder in notices("en")
