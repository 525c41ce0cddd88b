"""Names of players and rooms: which are accepted, and when two are the same."""

import unicodedata
from collections.abc import Iterator
from random import Random

import regex

from wordroom.refusal import Code, Refusal

LONGEST_PLAYER_NAME = 20
LONGEST_ROOM_NAME = 10
# The longest emoji has ten; many more are accents stacked to spill over the page.
_MOST_CODE_POINTS_IN_A_CHARACTER = 16

# Phones put direction marks round Arabic and Hebrew text unasked. At either end they can disguise nothing.
_PADDING = " \N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}\N{ARABIC LETTER MARK}"
_CHARACTER = regex.compile(r"\X")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\N{BRAILLE PATTERN BLANK}]")
_VISIBLE = regex.compile(r"[^\s\p{M}]")
_ROOM_NAME = regex.compile(r"(?:\p{L}[\p{M}\p{Join_Control}]*|[\p{Nd} _-])+")

_EASY_TO_SAY = (
    "badger bamboo banana beaver carrot castle cherry cloud cobweb cookie dragon falcon fern fox frog garden "
    "ginger goat hill island jungle kettle kitten kiwi lantern lion lizard meadow melon mint monkey moon muffin "
    "noodle orange owl parrot pebble pepper pickle planet pony potato puffin rabbit rocket salmon spider star "
    "teapot tomato turtle violin waffle walnut walrus willow wizard wolf"
)


def characters(text: str) -> list[str]:
    """The text split into what a reader sees as characters."""
    return _CHARACTER.findall(text)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or invisible characters."""
    visible = _INVISIBLE.sub("", name)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def player_name(text: str) -> str:
    return _checked(text, "bad_name", "Your name", LONGEST_PLAYER_NAME)


def room_name(text: str) -> str:
    name = _checked(text, "bad_room_name", "A room name", LONGEST_ROOM_NAME)
    if not _ROOM_NAME.fullmatch(name):
        raise Refusal("bad_room_name", "A room name holds only letters, digits, spaces, - and _")
    return name


def _checked(text: str, code: Code, subject: str, longest: int) -> str:
    name = text.strip().strip(_PADDING).strip()
    if _CONTROL.search(name):
        raise Refusal(code, f"{subject} cannot hold control or text-direction characters")
    if not _VISIBLE.search(name_key(name)):
        raise Refusal(code, f"{subject} needs at least one visible character")
    seen = characters(name)
    if len(seen) > longest:
        raise Refusal(code, f"{subject} can have at most {longest} characters")
    if any(len(character) > _MOST_CODE_POINTS_IN_A_CHARACTER for character in seen):
        raise Refusal(code, f"{subject} has too many accents on one character")
    return name


def fresh_room_names(rng: Random) -> Iterator[str]:
    """Names to try for a room that was given none, with more digits as the short ones prove taken."""
    for digits in (3, 3, *[4] * 20):
        words = [word for word in _EASY_TO_SAY.split() if len(word) + digits <= LONGEST_ROOM_NAME]
        yield f"{rng.choice(words)}{rng.randrange(10 ** (digits - 1), 10**digits)}"


def room_names_like(name: str, rng: Random) -> Iterator[str]:
    """Names to offer in place of one that is taken."""
    for number in map(str, range(2, 12)):
        yield "".join(characters(name)[: LONGEST_ROOM_NAME - len(number)]) + number
    yield from fresh_room_names(rng)
