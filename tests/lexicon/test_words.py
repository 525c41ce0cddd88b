import pickle

import pytest

from wordroom.lexicon import NO_HOUSE_WORDS, HouseWords, five_letters, load_lexicon, notices

lexicon = load_lexicon()

SECRETS = {
    "plain": "CRANE FJORD GLYPH VIXEN SHYLY NYLON WOMAN THEIR",
    "ending in S": "CHAOS FOCUS GLASS BONUS GENUS ATLAS OASIS LOTUS MATHS YOURS YIKES",
    "looking like a Latin plural": "OPERA ALIBI CHILI STOMA SIREN",
    "verb forms": "SEEMS KNOWS GIVES SENDS DRIES BAKED FROZE STUCK GOING",
    "with a capitalised twin": "CHINA ROBIN RADAR DERBY ROWAN TEDDY MAFIA SWEDE MARCH",
    "British": "FIBRE LITRE ODOUR MOULD BLOKE TELLY DODGY",
    "American": "FIBER LITER COLOR MOLDY DONUT MOMMY",
    "borrowed": "SUSHI RAMEN PESTO UMAMI NAIVE KORMA HIJAB",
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
    "not an English word": "MERCI BUENO NICHT",
    "not in the dictionary": "XQZZY ZZZZZ",
}


@pytest.mark.parametrize("kind", SECRETS)
def test_ordinary_words_are_secrets(kind):
    words = SECRETS[kind].split()
    assert [refusal for word in words if (refusal := lexicon.why_not_secret(word))] == []
    assert lexicon.secrets.issuperset(words)


@pytest.mark.parametrize("kind", PLURALS)
def test_a_plural_is_a_guess_but_not_a_secret(kind):
    for word in PLURALS[kind].split():
        assert lexicon.why_not_guess(word) is None
        assert lexicon.why_not_secret(word) == f"{word} is a plural"


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_refusal_gives_its_reason(reason):
    for word in REFUSALS[reason].split():
        assert lexicon.why_not_guess(word) == lexicon.why_not_secret(word) == f"{word} is {reason}"


def test_a_word_that_is_only_a_slur_is_not_in_the_dictionary():
    for word in ["DAGOS", "KIKES", "NEGRO", "SQUAW"]:
        assert lexicon.why_not_guess(word) == f"{word} is not in the dictionary"


def test_people_may_play_coarse_words():
    assert {"BITCH", "WHORE", "PRICK", "CHINK"} <= lexicon.coarse & lexicon.secrets


def test_the_computer_picks_common_uninflected_words():
    assert {"CRANE", "HOUSE", "SUSHI", "BREED", "THING", "WOUND", "CHAOS"} <= lexicon.everyday
    assert lexicon.everyday.isdisjoint(["BAKED", "SEEMS", "FROZE", "TAKEN", "USING", "NICER", "ABAFT", "SMOKO"])


def test_the_computer_picks_no_spelling_of_one_country_and_nothing_grim():
    assert lexicon.everyday.isdisjoint(["COLOR", "ODOUR", "FIBER", "FIBRE", "SLAVE", "LYNCH"])


def test_a_word_is_rare_when_most_people_would_not_know_it():
    assert not any(map(lexicon.is_rare, [*lexicon.everyday, "BAKED", "SEEMS", "FROZE", "TELLY", "UMAMI"]))
    assert all(map(lexicon.is_rare, ["AALII", "ABAFT", "SMOKO", "SIRUP"]))
    assert (lexicon.rarity("ABOUT"), lexicon.rarity("AALII"), lexicon.rarity("XQZZY")) == (10, 70, 80)


def test_the_lists_nest():
    assert lexicon.everyday < lexicon.secrets < lexicon.guesses
    assert lexicon.coarse < lexicon.guesses - lexicon.everyday
    assert all(five_letters(word) == word for word in lexicon.guesses)


def test_the_lists_are_large_enough():
    assert len(lexicon.guesses) >= 11_000
    assert 1_900 <= len(lexicon.everyday) <= 2_100


def test_an_allowed_word_is_a_secret_that_the_computer_does_not_pick():
    house = load_lexicon(HouseWords(allow=frozenset({"PARIS", "XQZZY", "AALII"})))
    for word in ["PARIS", "XQZZY", "AALII"]:
        assert house.why_not_guess(word) is house.why_not_secret(word) is None
        assert not house.is_rare(word)
    assert house.everyday == lexicon.everyday


def test_allowing_a_word_leaves_it_a_plural_or_coarse():
    house = load_lexicon(HouseWords(allow=frozenset({"BOOKS", "SQUAW"})))
    assert house.why_not_secret("BOOKS") == "BOOKS is a plural"
    assert "SQUAW" in house.coarse


def test_a_denied_word_is_nowhere_even_if_also_allowed():
    denied = frozenset({"CRANE", "BITCH", "PARIS"})
    house = load_lexicon(HouseWords(allow=frozenset({"CRANE", "PARIS"}), deny=denied))
    assert denied.isdisjoint(house.guesses | house.secrets | house.everyday | house.coarse)
    for word in denied:
        assert house.why_not_guess(word) == house.why_not_secret(word) == f"{word} is not played on this server"


def test_equal_house_words_share_one_lexicon():
    house = HouseWords(deny=frozenset({"CRANE"}))
    assert load_lexicon(pickle.loads(pickle.dumps(house))) is load_lexicon(house)
    assert load_lexicon(NO_HOUSE_WORDS) is load_lexicon(HouseWords()) is lexicon
    assert len({lexicon, load_lexicon(house)}) == 2


def test_the_notices_credit_every_source():
    for holder in ["Kevin Atkinson", "J Ross Beresford", "Geoff Kuenning", "WordNet 3.0 Copyright 2006"]:
        assert holder in notices()
