"""The lines of a room's chat: what people said, and what the room notes between."""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.protocol.moves import Channel
from wordroom.wording import Params, in_english

NoticeKind = Literal[
    "joined",
    "left",
    "new_device",
    "owner",
    "stand_in",
    "lock",
    "game",
    "renamed",
    "sat_out",
    "tv_link",
    "erased",
    "deleted",
    "neutral_name",
]


class Notice(Enum):
    """Each is a kind and an English template, which follows the name of whomever it is about."""

    JOINED = "joined", "joined"
    JOINED_FOR_NEXT_GAME = "joined", "will play the next game"
    BOT_JOINED = "joined", "joined as a bot ({level})"
    DEVICE_APPROVED = "new_device", "joined from another device, with the table's approval"
    DEVICE_WITH_CODE = "new_device", "joined from another device, with the rejoin code"
    RENAMED = "renamed", "was called {before} until now"
    SAT_OUT = "sat_out", "was sat out"
    DEALT_IN = "sat_out", "was dealt back in"
    LEFT = "left", "left"
    LEFT_IN_GAME = "left", "left, and a bot took over"
    REMOVED = "left", "was removed"
    REMOVED_IN_GAME = "left", "was removed, and a bot took over"
    NEW_OWNER = "owner", "is now the owner"
    DEPUTY = "owner", "runs the room while its owner is away"
    OWNER_BACK = "owner", "runs the room again"
    STAND_IN_BEGAN = "stand_in", "is away, so a bot stands in"
    STAND_IN_ENDED = "stand_in", "is back"
    LOCKED = "lock", "The room is locked"
    UNLOCKED = "lock", "The room is open again"
    TV_LINK_CHANGED = "tv_link", "The TV link has changed: open the new one on the TV"
    ERASED = "erased", "Someone erased their name and chat"
    LINE_DELETED = "deleted", "A message was deleted"
    NEUTRAL_NAME = "neutral_name", "was given this name"
    ABANDONED = "game", "The game was abandoned"

    def __init__(self, kind: NoticeKind, template: str) -> None:
        self.kind = kind
        self.template = template


class ChatFrame(Struct, frozen=True, tag_field="type", tag="chat"):
    line: int
    seat: Seat
    name: str
    text: str
    channel: Channel
    call_owner: bool
    at: int

    def worded(self) -> "ChatFrame":
        return self


class NoticeFrame(Struct, frozen=True, tag_field="type", tag="notice"):
    """Reads as `name`, if there is one, and then `text`. It is numbered along with the chat."""

    line: int
    kind: NoticeKind
    detail: Annotated[str, Meta(title="NoticeDetail")]  # a `Notice`'s name, in lower case
    params: Params
    seat: Seat | None
    name: str | None
    at: int
    text: str = ""  # kept empty, and filled in as it is sent
    deleted: int | None = None  # the line to take off the screen

    def worded(self) -> "NoticeFrame":
        return replace(self, text=in_english(Notice[self.detail.upper()].template, self.params))
