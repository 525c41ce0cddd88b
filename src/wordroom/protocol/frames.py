"""What the server sends on a socket."""

from typing import Literal

from msgspec import Raw, Struct
from msgspec.json import Encoder

from wordroom.games.game import Seat
from wordroom.refusal import Code
from wordroom.protocol.lines import ChatFrame, NoticeFrame
from wordroom.rooms.model.state import PastGame
from wordroom.rooms.model.view import RoomView

encode = Encoder().encode


class ViewFrame(Struct, frozen=True, tag_field="type", tag="view"):
    seq: int
    now: int
    view: RoomView


class AckFrame(Struct, frozen=True, tag_field="type", tag="ack"):
    id: str
    seq: int


class ErrorFrame(Struct, frozen=True, tag_field="type", tag="error"):
    id: str | None
    code: Code
    message: str


class PongFrame(Struct, frozen=True, tag_field="type", tag="pong"):
    now: int


class SignalFrame(Struct, frozen=True, tag_field="type", tag="signal"):
    seat: Seat
    kind: Literal["typing", "proposal", "reaction"]
    text: str


class HistoryFrame(Struct, frozen=True, tag_field="type", tag="history"):
    """The room's latest finished games, oldest first. For seats only: after the first view, and as each ends."""

    games: tuple[PastGame, ...]


ServerFrame = ViewFrame | AckFrame | ErrorFrame | PongFrame | SignalFrame | HistoryFrame | ChatFrame | NoticeFrame


def encode_view_frame(seq: int, now: int, view: bytes) -> bytes:
    """Wrap a view that is already encoded, as it had to be to see whether it changed."""
    return encode(ViewFrame(seq, now, Raw(view)))  # type: ignore[arg-type]
