"""The variations that the owner chooses in the lobby."""

from typing import Literal

from msgspec import Struct


class WordDeOptions(Struct, frozen=True):
    assist: Literal["off", "hints", "facts", "odds"] = "off"
    clue_ban: Literal["table", "own"] = "table"
    teams: bool = False
