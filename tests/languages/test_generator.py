from dataclasses import fields, replace

import pytest

from scripts.words.overrides import Overrides, read_overrides
from scripts.words.recipe import build_lists
from scripts.words.sources import read_scowl, read_wordnet
from wordroom.languages import load_lexicon

NO_OVERRIDES = Overrides(*[frozenset()] * 10, refused={})

SCOWL = {
    "english-words.10": "book books seem seems bake baked chaos china geese hell froze book's cat",
    "english-words.80": "paris hells aalii zurfs",
    "english-words.95": "didnt",
    "american-words.10": "color",
    "australian-words.35": "smoko",
    "english-upper.35": "Paris China Hells",
    "english-contractions.10": "didn't",
    "english-abbreviations.35": "ASCII",
}
WORDNET = {
    "data.noun": "  1 The licence\n01 03 n 04 book 0 chaos 0 china 0 color 0 000\n02 03 n 01 U-turn 0 000 | gloss",
    "data.verb": "01 03 v 02 seem 0 bake 0 000 | gloss",
    "data.adj": "01 03 a 01 baked(p) 0 000 | gloss",
    "data.adv": "",
    "noun.exc": "geese goose\nchaos chaos",
    "verb.exc": "froze freeze",
    "adj.exc": "",
    "adv.exc": "",
}


@pytest.fixture
def build(tmp_path):
    for folder, files in {"scowl": SCOWL, "wordnet": WORDNET}.items():
        (tmp_path / folder).mkdir()
        for name, text in files.items():
            (tmp_path / folder / name).write_text(text)
    sources = read_scowl(tmp_path / "scowl"), read_wordnet(tmp_path / "wordnet")
    return lambda **overrides: build_lists(*sources, replace(NO_OVERRIDES, **overrides))


def test_the_recipe_sorts_each_kind_of_spelling(build):
    lists = build()
    assert lists["guesses"] == {
        "10": ["BAKED", "BOOKS", "CHAOS", "CHINA", "COLOR", "FROZE", "GEESE", "SEEMS"],
        "70": ["SMOKO"],
        "80": ["AALII", "HELLS", "ZURFS"],
    }
    assert lists["plurals"] == ["BOOKS", "GEESE", "HELLS", "ZURFS"]
    assert lists["everyday"] == ["CHAOS", "CHINA"]
    assert "XVIII" in lists["refusals"].pop("roman_numeral")
    assert lists["refusals"] == {
        "proper_noun": ["PARIS"],
        "abbreviation": ["ASCII"],
        "hyphen": ["UTURN"],
        "apostrophe": ["DIDNT"],
    }


def test_an_override_beats_a_rule(build):
    lists = build(familiar={"PARIS"}, not_plural={"PARIS"}, refused={"CHINA": "foreign"})
    assert lists["guesses"]["50"] == ["PARIS"]
    assert "PARIS" not in lists["plurals"]
    assert lists["refusals"]["foreign"] == ["CHINA"]
    assert lists["everyday"] == ["CHAOS"]


def test_an_override_for_a_word_that_is_not_there_is_an_error(build):
    with pytest.raises(ValueError, match="not words: XQZZY"):
        build(coarse=frozenset({"XQZZY"}))


def test_contradictory_overrides_are_an_error(tmp_path):
    path = tmp_path / "overrides.toml"
    others = {field.name for field in fields(Overrides)} - {"familiar", "rare", "refused"}
    empty = "".join(f'{name} = ""\n' for name in others)
    path.write_text(empty + 'familiar = "crane"\nrare = "crane"\n[refused]\n')
    with pytest.raises(ValueError, match="contradict each other on CRANE"):
        read_overrides(path)


def test_the_committed_lists_follow_the_overrides():
    overrides, lexicon = read_overrides(), load_lexicon()
    assert overrides.everyday <= lexicon.everyday
    assert overrides.never_picked.isdisjoint(lexicon.everyday)
    assert {word for word in overrides.familiar | overrides.rare if lexicon.is_rare(word)} == overrides.rare
    assert (overrides.plural | overrides.not_plural) & lexicon.secrets == overrides.not_plural
    assert overrides.coarse == lexicon.coarse
    assert (overrides.loaded | overrides.unfamiliar).isdisjoint(lexicon.well_known)
    assert overrides.slurs.isdisjoint(lexicon.guesses)
    for word, reason in overrides.refused.items():
        assert lexicon.guess_fault(word) == reason
