import json
from random import Random

import pytest

from wordroom.languages import language_codes, load_filter, load_language
from wordroom.languages.folders import data_folder
from wordroom.languages.word_filter import MASK
from wordroom.rooms.model.stock_names import bot_names, room_words

DISGUISED = [
    *["bitch", "B1TCH", "b i t c h", "bit ch", "b.i.t.c.h", "biiiiiiitch", "f*ck", "fvck", "sIut", "@$$", "a s s"],
    *["BigDick", "ass_69", "xxfuckxx", "🖕", "🅵🆄🅲🅺", "ｆｕｃｋ", "ꜰᴜᴄᴋ", "puta", "mierda"],
    *["\u0455h\u0456t", "sh\u200bit", "f\u0336u\u0336c\u0336k\u0336", "shít"],
]
INNOCENT = [
    *[
        "Cassandra",
        "Scunthorpe",
        "Dickens",
        "Hancock",
        "Yoshito",
        "Fanny",
        "Analise",
        "Class 455",
        "moon650",
        "goat5318",
        "Titus",
        "李小龙",
    ],
    *["my pen is red", "it's hit", "put a word in", "an all-night rapper", "assess the cocktail", "who're you?"],
]


@pytest.mark.parametrize("text", DISGUISED)
def test_a_disguise_is_seen_through(text):
    assert load_filter("en").stops(text)


@pytest.mark.parametrize("text", INNOCENT)
def test_innocent_text_is_left_as_it_is(text):
    assert load_filter("en").masked(text) == text


@pytest.mark.parametrize(
    ("code", "text"),
    [("es", "un cono negro, por no ir"), ("fr", "j'ai pu te dire : un pique-nique en retard"), ("pt", "água de coco")],
)
def test_what_is_coarse_in_one_language_may_be_innocent_in_another(code, text):
    assert load_filter(code).masked(text) == text


@pytest.mark.parametrize("code", language_codes())
def test_nothing_that_the_server_itself_says_is_stopped(code):
    meanings = data_folder(code) / "meanings.json"
    texts = [text for text, _ in json.loads(meanings.read_bytes()).values()] if meanings.exists() else []
    rooms = [f"{word}{number}" for word in room_words(code) for number in (455, 5318, 7175, 1345, 3557)]
    own = [*texts, *rooms, *bot_names(code), *(word.lower() for word in load_language(code).lexicon.picks)]
    assert list(filter(load_filter(code).stops, own)) == []


def test_masking_keeps_the_words_around():
    rng, word_filter = Random(0), load_filter("en")
    words = sorted(word.lower() for word in load_language().lexicon.picks)
    for _ in range(300):
        before, after = rng.sample(words, 2)
        masked = word_filter.masked(f"{before} {rng.choice(DISGUISED)} {after}")
        assert masked.startswith(before)
        assert masked.endswith(after)
        assert MASK in masked
