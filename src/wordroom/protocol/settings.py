"""What the owner decides for a room, whichever game it plays."""

from typing import Any, Literal

from msgspec import Struct, convert, to_builtins

from wordroom.languages import DEFAULT_LANGUAGE


class RoomSettings(Struct, frozen=True):
    start: Literal["anyone", "owner"] = "anyone"
    chat: Literal["on", "reactions", "off"] = "on"
    family: bool = False
    door: Literal["open", "waiting"] = "open"
    pace: Literal["live", "slow"] = "live"
    stand_ins: bool = True  # whether one can be called in a live room
    patience: Literal["day", "three_days", "never"] = "three_days"  # until one can be called in a slow room
    language: str = DEFAULT_LANGUAGE

    def with_changes(self, changes: dict[str, Any]) -> "RoomSettings":
        return convert({**to_builtins(self), **changes}, RoomSettings)
