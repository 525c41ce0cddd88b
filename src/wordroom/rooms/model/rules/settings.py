"""Changing a room's settings."""

from typing import Any

import msgspec

from wordroom.games.game import Seat
from wordroom.languages import language_codes, load_language, load_spelling
from wordroom.protocol import moves as m
from wordroom.protocol.settings import RoomSettings
from wordroom.rooms.model import events as e
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.order import check_list_is_clean, clean_up, is_too_coarse
from wordroom.rooms.model.rules.owner import check_between_games, check_may_undo, check_true_owner
from wordroom.rooms.model.state import Room, RoomContext

_ORDER = {"start", "chat", "family", "door"}


def real_changes(current: RoomSettings, asked: dict[str, Any]) -> dict[str, Any]:
    """Those of the settings asked for that differ from the current ones."""
    for setting, value in asked.items():
        if setting not in RoomSettings.__struct_fields__:
            raise RoomReason.UNKNOWN_SETTING(setting=setting[:40])
        try:
            current.with_changes({setting: value})
        except msgspec.ValidationError:
            raise RoomReason.BAD_SETTING(setting=setting) from None
    if "language" in asked and asked["language"] not in language_codes():
        raise RoomReason.BAD_SETTING(setting="language")
    return {setting: value for setting, value in asked.items() if value != getattr(current, setting)}


def change(room: Room, seat: Seat, move: m.ChangeSettings, context: RoomContext) -> list[e.RoomEvent]:
    changes = real_changes(room.settings, move.settings)
    check_may_undo(room, seat)
    if changes.keys() & _ORDER:
        check_true_owner(room, seat)
    if "language" in changes:
        check_between_games(room)
        _check_list_fits(room, changes["language"])
    settings = room.settings.with_changes(changes)
    if not (settings.family and changes.keys() & {"family", "language"}):
        return [e.SettingsChanged(changes)]
    language = load_language(settings.language) if "language" in changes else context.language
    if is_too_coarse(room.name, settings):
        raise RoomReason.ROOM_NAME_COARSE()
    check_list_is_clean(room.words_in_order, language)
    return [e.SettingsChanged(changes), *clean_up(room, settings)]


def _check_list_fits(room: Room, code: str) -> None:
    """The list outlasts a change of language, so nobody may be left with a secret that they cannot type."""
    spelling = load_spelling(code)
    for word in room.words_in_order:
        if spelling.spell(word) != word:
            raise RoomReason.LIST_UNSPELLABLE(word=word)
