"""A room's own list of words: reading it, and using every word before any comes round again."""

from msgspec.structs import replace

from wordroom.languages import Language, WordList, read_word_list
from wordroom.rooms.model import events as e
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.state import Room

MOST_WORDS = 2000


def read(text: str, language: Language) -> WordList:
    found = read_word_list(text, language.spelling)
    if len(found.words) > MOST_WORDS:
        raise RoomReason.LIST_LONG(count=len(found.words), most=MOST_WORDS)
    return found


def replaced(room: Room, words: tuple[str, ...]) -> Room:
    """Words that were used stay used, so mending a slip in the list brings none of them back."""
    used = room.words.difference(room.undrawn)
    undrawn = tuple(word for word in words if word not in used)
    return replace(room, words=frozenset(words), words_in_order=words, undrawn=undrawn or words)


def drawn_from(room: Room, played: e.Played) -> Room:
    for event in played.events:
        if drawn := event.drawn_word:
            undrawn = tuple(word for word in room.undrawn if word != drawn)
            room = replace(room, undrawn=undrawn or room.words_in_order)
    return room
