"""The bodies of HTTP requests about rooms and finished games, and of their answers."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wordroom.games.game import Seat
from wordroom.games.registry import Assist, GameName, PlayView, Report
from wordroom.protocol.patches import PatchOp
from wordroom.protocol.views import LanguageView, Status

ClaimStatus = Literal["waiting", "approved", "refused"]
Browser = Annotated[str, Meta(max_length=100)]
"""Any string that a browser keeps, by which a room knows it again after a removal."""


class NewRoom(Struct, frozen=True):
    name: str
    game: GameName
    room: str | None = None
    options: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None
    person: str | None = None  # a person's key, to tie the seat to them
    code: str | None = None  # on a server that needs one to create a room


class NewSeat(Struct, frozen=True):
    name: str
    rejoin_code: str | None = None
    next_game: bool = False  # take a seat even if a game is in progress, or has no place left
    person: str | None = None
    browser: Browser | None = None
    knock: bool = False  # wait at the door, if the room has one, rather than be refused


class SeatGranted(Struct, frozen=True, omit_defaults=True):
    room: str
    seat: Seat
    token: str
    at_door: bool = False  # the token opens the seat only once the owner lets them in


class NewClaim(Struct, frozen=True):
    name: str
    browser: Browser | None = None


class ClaimMade(Struct, frozen=True):
    room: str
    seat: Seat
    token: str  # opens the seat once the claim is approved
    claim: str  # a number to show, which the voters see too
    expires_at: int


class ClaimProgress(Struct, frozen=True):
    status: ClaimStatus
    voters_online: int = 0
    expires_at: int | None = None  # while it is waiting


class HeldSeat(Struct, frozen=True):
    room: str
    seat: Seat
    token: str
    name: str


class RoomSummary(Struct, frozen=True):
    room: str
    game: GameName
    status: Status
    locked: bool
    you: Seat | None  # the seat that the request's token opens


class ProofRequest(Struct, frozen=True):
    row: str
    letter: str


class RoomList(Struct, frozen=True):
    words: tuple[str, ...]


class Reveals(Struct, frozen=True):
    views: list[PlayView]  # oldest first


class Replay(Struct, frozen=True):
    views: list[PlayView]  # the view just after each event of the record; only the first if patches were asked for
    assists: dict[int, Assist | None]  # the seat's assist, by the events at which it changed; null until the first
    language: LanguageView
    patches: list[list[PatchOp]]  # if asked for: each turns one event's view into the next's


class Analysis(Struct, frozen=True, omit_defaults=True):
    progress: float  # from 0 to 1
    report: Report | None  # null until it is done
    preview: Report | None = None  # meanwhile, in a big game: a report with only the asking seat's own play
