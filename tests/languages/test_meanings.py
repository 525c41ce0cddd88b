import re
import subprocess
import sys

import pytest

from scripts.words.meanings import LONGEST, build_meanings, read_written
from scripts.words.senses import read_senses
from wordroom.languages import Meaning, load_lexicon, meaning_of

lexicon = load_lexicon()

WORDNET = {
    "data.noun": """\
  1 The licence
01 10 n 01 ethnic_slur 0 000 | a slur on a race
02 18 n 01 spade 0 001 ;u 01 n 0000 | a name for some people
03 06 n 01 spade 1 000 | a tool for digging; has a handle; "he leant on his spade"
04 18 n 01 Crane 0 000 | a poet
05 05 n 01 crane 0 000 | a wading bird
06 04 n 01 dance 0 000 | a party
07 05 n 01 goose 0 000 | a water bird
08 18 n 01 tramp 0 000 | a derogatory word for a wanderer
""",
    "index.noun": "spade n 2 0 2 0 02 03\ncrane n 2 0 2 0 04 05\ndance n 1 0 1 0 06\ngoose n 1 0 1 0 07\n"
    "tramp n 1 0 1 0 08",
    "data.verb": "01 38 v 01 dance 0 000 | move to music\n02 36 v 01 bake 0 000 | cook in an oven",
    "index.verb": "dance v 1 0 1 1 01\nbake v 1 0 1 1 02",
    "data.adj": "01 00 s 01 baked 0 000 | dried out",
    "index.adj": "baked a 1 0 1 0 01",
    "cntlist.rev": "dance%1:04:00:: 1 3\ndance%2:38:00:: 1 9\nbake%2:36:00:: 1 4\nbaked%5:00:00:dry:01 1 1",
    "noun.exc": "geese goose",
    **dict.fromkeys(["data.adv", "index.adv", "verb.exc", "adj.exc", "adv.exc"], ""),
}
LISTS = {
    "guesses": {"10": ["BAKED", "CRANE", "DANCE", "GEESE", "SPADE", "TRAMP", "EMOJI", "BITCH"]},
    "plurals": ["GEESE"],
    "everyday": ["CRANE", "DANCE", "SPADE"],
    "coarse": ["BITCH"],
}


@pytest.fixture
def senses(tmp_path):
    for name, text in WORDNET.items():
        (tmp_path / name).write_text(text)
    return read_senses(tmp_path)


def test_a_meaning_is_the_commonest_sense_that_is_no_name_and_gives_no_offence(senses):
    assert build_meanings(LISTS, senses, {"EMOJI": "a small picture"}) == {
        "BAKED": Meaning("to cook in an oven", "BAKE"),
        "CRANE": Meaning("a wading bird", None),
        "DANCE": Meaning("to move to music", None),
        "EMOJI": Meaning("a small picture", None),
        "GEESE": Meaning("a water bird", "GOOSE"),
        "SPADE": Meaning("a tool for digging", None),
    }


def test_a_meaning_written_for_a_coarse_or_unknown_word_is_an_error(senses):
    with pytest.raises(ValueError, match="BITCH, XQZZY"):
        build_meanings(LISTS, senses, {"BITCH": "a female dog", "XQZZY": "nothing"})


def test_nearly_every_everyday_word_has_a_meaning():
    assert sum(meaning_of(word, "en") is not None for word in lexicon.everyday) >= 0.99 * len(lexicon.everyday)


@pytest.mark.parametrize(
    ("word", "base", "part"),
    [
        ("BAKED", "BAKE", "oven"),
        ("GEESE", "GOOSE", "web-footed"),
        ("HOPED", "HOPE", "wish"),
        ("NICER", "NICE", "pleasant"),
        ("WOUND", None, "injury"),
        ("BOXER", None, "fists"),
        ("PANSY", None, "garden plant"),
        ("PADDY", None, "rice"),
    ],
)
def test_a_word_is_explained_as_itself_or_through_its_base(word, base, part):
    assert meaning_of(word, "en").base == base
    assert part in meaning_of(word, "en").text


def test_every_meaning_is_one_short_inoffensive_line():
    texts = [meaning.text for word in lexicon.guesses if (meaning := meaning_of(word, "en"))]
    assert [text for text in texts if not (0 < len(text) <= LONGEST and text.isprintable())] == []
    assert [text for text in texts if re.search(r'"|offensive term|derogatory|ethnic slur|\bsexual', text)] == []


def test_coarse_and_unknown_words_have_no_meaning():
    assert not any(meaning_of(word, "en") for word in [*lexicon.coarse, "XQZZY"])


def test_the_committed_meanings_follow_the_written_ones():
    written = read_written()
    assert {word: meaning_of(word, "en").text for word in written} == written


def test_meanings_are_read_only_when_one_is_asked_for():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith("meanings.json") and print("read"))
from wordroom.languages import load_lexicon, meaning_of
load_lexicon()
print("asking")
meaning_of("CRANE", "en"), meaning_of("BAKED", "en")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["asking", "read"]
