from random import Random

import pytest

from wordroom.refusal import Refusal
from wordroom.rooms.model.names import fresh_room_names, name_key, player_name, room_name, room_names_like

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize("name", ["A", "<b>x</b>", "مريم", "李雷", FAMILY, FAMILY * 20, "e\u0301" * 20, "❤️", "Zoë 🎲"])
def test_any_script_and_emoji_are_welcome_and_kept_as_typed(name):
    assert player_name(f"  {name} ") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "visible"),
        ("   ", "visible"),
        ("\u200b\u200d", "visible"),
        ("\u3164", "visible"),
        ("\u2800", "visible"),
        ("\u0301", "visible"),
        ("a\nb", "control"),
        ("a\x00", "control"),
        ("a\u2028b", "control"),
        ("\u202eAna", "direction"),
        ("An\u200fa", "direction"),
        ("x" * 21, "at most 20"),
        (FAMILY * 21, "at most 20"),
        ("a" + "\u0301" * 40, "accents"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        player_name(name)
    assert refusal.value.code == "bad_name"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Mark", "mark "),
        ("Zoë", "ZOE\u0308"),
        ("Ｍark", "mark"),
        ("Ma\u200brk", "Mark"),
        ("STRASSE", "straße"),
        ("a  b", "a\u00a0b"),
    ],
)
def test_names_are_compared_without_case_or_unicode_form(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_makes_another_name():
    assert name_key("Zoë") != name_key("Zoe")


@pytest.mark.parametrize("name", ["Game night", "a-b_c 9", "café", "हिन्दी", "部屋"])
def test_a_room_name_holds_letters_digits_spaces_and_dashes(name):
    assert room_name(name) == name


@pytest.mark.parametrize("name", ["elevenchars", "a/b", "..", "a?b", "🎲", "a%20"])
def test_other_room_names_are_refused(name):
    with pytest.raises(Refusal) as refusal:
        room_name(name)
    assert refusal.value.code == "bad_room_name"


def test_every_name_that_the_server_offers_is_itself_allowed():
    rng = Random(1)
    for name in [*fresh_room_names(rng), *room_names_like("Game night", rng), *room_names_like("e\u0301" * 10, rng)]:
        assert room_name(name) == name
