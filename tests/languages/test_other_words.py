"""The Spanish, French and Portuguese dictionaries."""

import pytest

from scripts.words.coverage import measure, words_holding
from scripts.words.hunspell.recipe import read_recipe, recipe_codes
from wordroom.languages import load_language

# By the reason that they are no secrets, if there is one.
RULINGS = {
    "es": {
        None: "niñez antes somos lunes puede sushi koala kayak",
        "plural": "casas luces reyes gases genes",
        "proper_noun": "pablo rusia japón",
        "abbreviation": "aprox",
        "foreign": "happy",
        "unknown": "trolo",
    },
    "fr": {
        None: "cœur trois douze frais aimez sushi koala dispo",
        "plural": "chats beaux vœux volts",
        "proper_noun": "maroc japon",
        "foreign": "happy",
        "unknown": "bicot",
    },
    "pt": {
        None: "avião pires lápis menos vamos prevê sushi email",
        "plural": "gatos pulos pinos casas vezes",
        "proper_noun": "paulo japão",
        "fragment": "amamo",
        "foreign": "happy",
        "unknown": "viado",
    },
}
EVERYDAY = {"es": "ÁRBOL SIETE PIZZA", "fr": "ÉCOLE BANDE CŒUR", "pt": "AMIGO LIVRO PIRES TARDE FORÇA COISA"}
NOT_EVERYDAY = {"es": "LLEGA NUEVA MATAR", "fr": "AYANT BROIE SQUAW", "pt": "APAGA BOFIA MATAR"}
COARSE = {"es": "JODER PUTAS CAGAN", "fr": "MERDE PUTES CHIER", "pt": "MERDA PORRA FODEU"}


@pytest.mark.parametrize("code", RULINGS)
def test_rulings(code):
    language = load_language(code)
    lexicon = language.lexicon
    expected = {word: fault for fault, words in RULINGS[code].items() for word in words.split()}
    assert {word: lexicon.secret_fault(language.spell(word)) for word in expected} == expected
    assert set(EVERYDAY[code].split()) <= set(map(lexicon.written, lexicon.picks))
    assert set(NOT_EVERYDAY[code].split()) <= lexicon.guesses - lexicon.everyday
    assert set(COARSE[code].split()) <= lexicon.coarse


@pytest.mark.parametrize("code", recipe_codes())
def test_the_committed_lists_follow_the_overrides(code):
    overrides, language = read_recipe(code).overrides, load_language(code)
    lexicon = language.lexicon
    assert overrides.everyday <= lexicon.everyday <= lexicon.secrets - lexicon.coarse - overrides.never_picked
    assert {word for word in overrides.familiar | overrides.rare if lexicon.is_rare(word)} == overrides.rare
    assert (overrides.plural | overrides.not_plural) & lexicon.secrets == overrides.not_plural
    assert overrides.coarse <= lexicon.coarse
    assert overrides.loaded.isdisjoint(lexicon.well_known)
    assert overrides.slurs.isdisjoint(lexicon.guesses)
    assert {word: lexicon.guess_fault(word) for word in overrides.refused} == overrides.refused
    assert all(language.spell(lexicon.written(word)) == word for word in lexicon.guesses)


@pytest.mark.parametrize("code", recipe_codes())
def test_there_are_enough_words_to_pick_and_to_ask_about_every_agent(code):
    language = load_language(code)
    assert len(language.lexicon.picks) >= 1000
    assert min(words_holding(language).values()) >= 8
    # An easy bot asks only the words that the computer picks.
    assert set("".join(language.lexicon.picks)) >= set(language.spelling.native_letters)


def test_coverage_counts_a_refusal_as_a_miss_unless_something_explains_it():
    common = dict.fromkeys(["árbol", "arbol", "sushi", "pablo", "which", "zzzzz", "qqqqq", "sol"], 1e-5)
    found = measure(load_language("es"), common | {"xxxxx": 1e-7}, {"which": 1e-3, "qqqqq": 1e-6}, {"ZZZZZ"})
    assert (found.explained, found.set_aside, found.missed) == ({"PABLO"}, {"WHICH", "ZZZZZ"}, {"QQQQQ"})
    assert (found.share(), found.share(less={"SUSHI"})) == (2 / 3, 1 / 3)
