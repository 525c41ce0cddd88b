"""Every listed language has all the messages, and examples that its dictionary and the rules bear out."""

import pytest

from scripts.client.languages import faults
from scripts.client.samples import sample_faults
from wordroom.languages import load_language

RIGHT = {
    "party/card": {"sample.art": "HAPPY -GY-G, PARTY GGGGG"},
    "party/rules": {"sample.round": "CRATE --YY-, ALOFT YGGYG, FLOAT GGGGG", "sample.doubled": "BALSA -YY--"},
    "wordde/card": {"sample.art": "SHORT NORTH AGENT"},
    "wordde/rules": {
        "sample.hand": "CDKMPUW",
        "sample.opening": "CHAIR",
        "sample.none": "SHORT",
        "sample.one": "NORTH",
        "sample.two": "CHINA",
        "sample.nobody": "TRUCK",
    },
    "case/rules": {"sample.word": "SHORT", "sample.own": "SH", "sample.out": "O"},
}


def test_no_listed_language_lacks_anything():
    assert faults() == []


@pytest.mark.parametrize(
    ("area", "key", "text", "fault"),
    [
        ("party/card", "sample.art", "HAPPY -GYYG, PARTY GGGGG", "HAPPY gets -GY-G"),
        ("party/rules", "sample.doubled", "BLAST -GY-G", "has to double a letter"),
        ("party/rules", "tips", "Try <verbatim>SLATZ</verbatim>", "SLATZ is coarse, or not in the dictionary"),
        ("wordde/card", "sample.art", "SHORT NORTH", "not laid out as the English one is"),
        ("wordde/rules", "sample.one", "NIGHT", "NIGHT needs just one letter"),
        ("wordde/rules", "sample.opening", "SHORT", "one from the hand"),
        ("case/rules", "sample.out", "S", "two of them own and one out"),
    ],
)
def test_a_wrong_example_is_found(area, key, text, fault):
    [found] = sample_faults({**RIGHT, area: {**RIGHT[area], key: text}}, load_language())
    assert fault in found
