"""Names of players and rooms: which are accepted, and when two are the same."""

import unicodedata
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import regex

from wordroom.languages import DEFAULT_LANGUAGE
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.stock_names import room_words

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


def characters(text: str) -> list[str]:
    """The text split into what a reader sees as characters."""
    return _CHARACTER.findall(text)


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or invisible characters."""
    visible = _INVISIBLE.sub("", name)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


class _Limits(NamedTuple):
    longest: int
    control: RoomReason
    invisible: RoomReason
    long: RoomReason
    accents: RoomReason


_PLAYER = _Limits(
    LONGEST_PLAYER_NAME,
    RoomReason.NAME_CONTROL,
    RoomReason.NAME_INVISIBLE,
    RoomReason.NAME_LONG,
    RoomReason.NAME_ACCENTS,
)
_ROOM = _Limits(
    LONGEST_ROOM_NAME,
    RoomReason.ROOM_NAME_CONTROL,
    RoomReason.ROOM_NAME_INVISIBLE,
    RoomReason.ROOM_NAME_LONG,
    RoomReason.ROOM_NAME_ACCENTS,
)


def player_name(text: str) -> str:
    return _checked(text, _PLAYER)


def room_name(text: str) -> str:
    name = _checked(text, _ROOM)
    if not _ROOM_NAME.fullmatch(name):
        raise RoomReason.ROOM_NAME_CHARACTERS()
    return name


def _checked(text: str, limits: _Limits) -> str:
    name = text.strip().strip(_PADDING).strip()
    if _CONTROL.search(name):
        raise limits.control()
    if not _VISIBLE.search(name_key(name)):
        raise limits.invisible()
    seen = characters(name)
    if len(seen) > limits.longest:
        raise limits.long(most=limits.longest)
    if any(len(character) > _MOST_CODE_POINTS_IN_A_CHARACTER for character in seen):
        raise limits.accents()
    return name


def fresh_room_names(rng: Random, language: str = DEFAULT_LANGUAGE) -> Iterator[str]:
    """Names to try for a room that was given none, with more digits as the short ones prove taken."""
    for digits in (3, 3, *[4] * 20):
        words = [word for word in room_words(language) if len(word) + digits <= LONGEST_ROOM_NAME]
        yield f"{rng.choice(words)}{rng.randrange(10 ** (digits - 1), 10**digits)}"


def room_names_like(name: str, rng: Random) -> Iterator[str]:
    """Names to offer in place of one that is taken."""
    for number in map(str, range(2, 12)):
        yield "".join(characters(name)[: LONGEST_ROOM_NAME - len(number)]) + number
    yield from fresh_room_names(rng)
