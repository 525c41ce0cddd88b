"""The lines of a room's chat: what people said, and what the room notes between."""

from typing import Literal

from msgspec import Struct

from wordroom.games.game import Seat
from wordroom.protocol.moves import Channel

NoticeKind = Literal[
    "joined", "left", "new_device", "owner", "stand_in", "lock", "game", "renamed", "sat_out", "tv_link"
]


class ChatFrame(Struct, frozen=True, tag_field="type", tag="chat"):
    line: int
    seat: Seat
    name: str
    text: str
    channel: Channel
    call_owner: bool
    at: int


class NoticeFrame(Struct, frozen=True, tag_field="type", tag="notice"):
    """Reads as `name`, if there is one, and then `text`. It is numbered along with the chat."""

    line: int
    kind: NoticeKind
    seat: Seat | None
    name: str | None
    text: str
    at: int


class Line(Struct, frozen=True):
    frame: ChatFrame | NoticeFrame
    readers: tuple[Seat, ...] | None = None  # None for everyone
