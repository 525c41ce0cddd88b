"""The one way to say no: a code for programs and a message for people."""

from typing import Literal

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


class Refusal(Exception):
    def __init__(self, code: Code, message: str, suggestion: str | None = None) -> None:
        super().__init__(code, message, suggestion)
        self.code = code
        self.message = message
        self.suggestion = suggestion

    def __str__(self) -> str:
        return self.message


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot reach its database just now. Nothing is lost: try again shortly")
