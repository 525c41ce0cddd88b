"""What the server sends on a socket."""

from typing import Literal

from msgspec import Struct
from msgspec.json import Encoder

from wordroom.games.game import Seat
from wordroom.protocol.lines import ChatFrame, NoticeFrame
from wordroom.protocol.patches import PatchOp
from wordroom.protocol.views import PastGame, RefusalKind, RoomView
from wordroom.refusal import Code, Refusal
from wordroom.wording import Params

encode = Encoder().encode


class ViewFrame(Struct, frozen=True, tag_field="type", tag="view"):
    seq: int
    now: int
    view: RoomView


class PatchFrame(Struct, frozen=True, tag_field="type", tag="patch"):
    """In place of a view, for a socket that asked: what turns its last view into the new one."""

    seq: int
    now: int
    ops: list[PatchOp]


class AckFrame(Struct, frozen=True, tag_field="type", tag="ack"):
    id: str
    seq: int


class ErrorFrame(Struct, frozen=True, tag_field="type", tag="error"):
    id: str | None
    code: Code
    message: str
    kind: RefusalKind
    params: Params

    @classmethod
    def of(cls, move_id: str | None, refusal: Refusal) -> "ErrorFrame":
        return cls(move_id, refusal.code, refusal.message, refusal.reason.kind, refusal.params)


class PongFrame(Struct, frozen=True, tag_field="type", tag="pong"):
    now: int


class SignalFrame(Struct, frozen=True, tag_field="type", tag="signal"):
    seat: Seat
    kind: Literal["typing", "proposal", "reaction"]
    text: str


class HistoryFrame(Struct, frozen=True, tag_field="type", tag="history"):
    """The room's latest finished games, oldest first. For seats only: after the first view, and as each ends."""

    games: tuple[PastGame, ...]


ServerFrame = (
    ViewFrame | PatchFrame | AckFrame | ErrorFrame | PongFrame | SignalFrame | HistoryFrame | ChatFrame | NoticeFrame
)


def encode_view_frame(seq: int, now: int, shared: bytes, own: bytes) -> bytes:
    """Join the two encoded parts of a view. The shared one is encoded once for all viewers."""
    return b'{"type":"view","seq":%d,"now":%d,"view":%b,%b}' % (seq, now, shared[:-1], own[1:])


def encode_patch_frame(seq: int, now: int, ops: bytes) -> bytes:
    """`ops` are as a `Patcher` gives them."""
    return b'{"type":"patch","seq":%d,"now":%d,"ops":[%b]}' % (seq, now, ops[1:])
