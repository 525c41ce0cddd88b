"""The one way to say no: a code for programs, and a kind with its parameters for clients to put into words."""

from enum import Enum
from typing import Literal

from wordroom.wording import Params, in_english

Code = Literal[
    "bad_request",
    "not_allowed",
    "not_enough_players",
    "teams_needed",
    "room_full",
    "stale",
    "bad_word",
    "unknown_word",
    "bad_secret",
    "coarse_word",
    "hard_mode",
    "repeated_letters",
    "no_own_agent",
    "clue_used",
    "bad_target",
    "bad_answer",
    "bad_name",
    "bad_room_name",
    "bad_rejoin_code",
    "bad_token",
    "room_locked",
    "no_such_room",
    "no_such_game",
    "not_found",
    "room_taken",
    "name_taken",
    "game_in_progress",
    "no_approval",
    "too_large",
    "rate_limited",
    "unavailable",
    "server_fault",
]


class Reason(Enum):
    """A table of reasons, each a code and an English template. Call one with its parameters to get the refusal."""

    def __init__(self, code: Code, template: str) -> None:
        self.code = code
        self.template = template

    @property
    def kind(self) -> str:
        """`RoomReason.NAME_TAKEN` is `room.name_taken`. Kinds are public, so rename no table and no member."""
        return f"{type(self).__name__.removesuffix('Reason')}.{self.name}".lower()

    def __call__(self, **params: str | int) -> "Refusal":
        return Refusal(self, params)


class Refusal(Exception):
    def __init__(self, reason: Reason, params: Params) -> None:
        super().__init__(reason, params)
        self.reason = reason
        self.params = params

    @property
    def code(self) -> Code:
        return self.reason.code

    @property
    def message(self) -> str:
        return in_english(self.reason.template, self.params)

    def __str__(self) -> str:
        return self.message
