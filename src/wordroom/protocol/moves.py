"""What a client may send on its socket."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wordroom.games.game import GameMove, Level, Move, Seat
from wordroom.games.registry import GameName

Channel = Literal["room", "team"]
Reaction = Literal["👍", "👏", "😂", "😮", "🤔", "😭", "🔥", "🎉"]


class Hello(Struct, frozen=True, tag_field="type", tag="hello"):
    token: str | None = None
    tv_key: str | None = None  # lets a watcher into a locked room
    patches: bool = False  # after the first view, send only what changes


class Ping(Struct, frozen=True, tag_field="type", tag="ping"):
    hidden: bool = False  # nobody is looking at this socket's page, until a ping says otherwise


class Signal(Struct, frozen=True, tag_field="type", tag="signal"):
    """Passed on and never stored: a `Reaction` to everyone; letters being typed, or proposed, to teammates."""

    kind: Literal["typing", "proposal", "reaction"]
    text: str


class Start(Move, frozen=True, tag="start"):
    game_number: int | None = None  # of the game before, or 0


class Leave(Move, frozen=True, tag="leave"):
    pass


class Rename(Move, frozen=True, tag="rename"):
    name: str


class SignOutOthers(Move, frozen=True, tag="sign_out_others"):
    """Stop every other token of this seat from working, and change its rejoin code."""


class Chat(Move, frozen=True, tag="chat"):
    text: str
    channel: Channel = "room"
    call_owner: bool = False


class Configure(Move, frozen=True, tag="configure"):
    game: GameName | None = None
    options: dict[str, Any] | None = None


class ChangeSettings(Move, frozen=True, tag="settings"):
    settings: dict[str, Any]  # merged into the current ones


class SetWords(Move, frozen=True, tag="set_words"):
    """Replace the room's own list of words. Text with nothing in it clears the list."""

    text: str


class AddBot(Move, frozen=True, tag="add_bot"):
    level: Level


class Remove(Move, frozen=True, tag="remove"):
    seat: Seat


class AllowBack(Move, frozen=True, tag="allow_back"):
    """Let someone who was removed from this seat join again."""

    seat: Seat


class AnswerDoor(Move, frozen=True, tag="answer_door"):
    """It names who is meant, so that nobody who has only just knocked gets in unseen."""

    seats: Annotated[tuple[Seat, ...], Meta(max_length=100)]
    let_in: bool = True


class Mute(Move, frozen=True, tag="mute"):
    seat: Seat
    muted: bool = True


class DeleteLine(Move, frozen=True, tag="delete_line"):
    line: int


class GiveNeutralName(Move, frozen=True, tag="neutral_name"):
    seat: Seat


class JoinTeam(Move, frozen=True, tag="join_team"):
    team: Annotated[int, Meta(ge=0, le=4)]
    seat: Seat | None = None  # the owner may move anyone


class SplitTeams(Move, frozen=True, tag="split_teams"):
    teams: Annotated[int, Meta(ge=2, le=5)]


class SitOut(Move, frozen=True, tag="sit_out"):
    """Sit out the games to come or, with `out` false, play in them again."""

    out: bool = True
    seat: Seat | None = None  # the owner may say it for anyone


class Lock(Move, frozen=True, tag="lock"):
    locked: bool = True


class Abandon(Move, frozen=True, tag="abandon"):
    game_number: int | None = None


class HandOver(Move, frozen=True, tag="hand_over"):
    seat: Seat


class CallStandIn(Move, frozen=True, tag="call_stand_in"):
    seat: Seat


class DismissStandIn(Move, frozen=True, tag="dismiss_stand_in"):
    """I am here: ends the warning, or takes the seat back from the stand-in."""


class CatchUp(Move, frozen=True, tag="catch_up"):
    """I have been shown this much of this game's news, and the end of every game before it."""

    game_number: Annotated[int, Meta(ge=0, le=1_000_000_000)]
    count: Annotated[int, Meta(ge=0, le=1_000_000_000)]
    ended: bool = False  # and its own end


class Vote(Move, frozen=True, tag="vote"):
    """Say whether the device that shows this claim's number belongs to the player whose seat it asks for."""

    claim: str
    approve: bool


RoomMove = (
    Start
    | Leave
    | Rename
    | SignOutOthers
    | Chat
    | Configure
    | ChangeSettings
    | SetWords
    | AddBot
    | Remove
    | AllowBack
    | AnswerDoor
    | Mute
    | DeleteLine
    | GiveNeutralName
    | JoinTeam
    | SplitTeams
    | SitOut
    | Lock
    | Abandon
    | HandOver
    | CallStandIn
    | DismissStandIn
    | CatchUp
    | Vote
)
AnyMove = RoomMove | GameMove
"""Which `GameMove`s there are depends on the room's game."""
ClientFrame = Hello | Ping | Signal | AnyMove
