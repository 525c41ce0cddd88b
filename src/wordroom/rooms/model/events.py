"""What can happen in a room. Each entry of its log is a list of these."""

from typing import Any

from wordroom.games.game import Event, Level, LineUp, Seat
from wordroom.games.registry import GameName, PlayEvent
from wordroom.languages import DEFAULT_LANGUAGE
from wordroom.rooms.model.credentials import Credential


class Founded(Event, frozen=True, tag="founded"):
    name: str
    game: GameName
    options: dict[str, Any]
    tv_key: str
    language: str = DEFAULT_LANGUAGE
    daily: str | None = None  # the date, if the room is one person's daily puzzle


class Seated(Event, frozen=True, tag="seated"):
    seat: Seat
    name: str
    credential: Credential
    rejoin_code: str
    sitting_out: bool
    absent: tuple[Seat, ...] = ()  # the people who were offline, and so have not met this one


class Knocked(Event, frozen=True, tag="knocked"):
    seat: Seat  # kept for them
    name: str
    credential: Credential
    expires_at: int


class KnockClosed(Event, frozen=True, tag="knock_closed"):
    seat: Seat


class AllowedBack(Event, frozen=True, tag="allowed_back"):
    seat: Seat


class Muted(Event, frozen=True, tag="muted"):
    seat: Seat
    muted: bool


class LineDeleted(Event, frozen=True, tag="line_deleted"):
    line: int


class NeutralNameGiven(Event, frozen=True, tag="neutral_name_given"):
    """The old name goes from every screen, and the seat's lines with it."""

    seat: Seat
    name: str


class CameBack(Event, frozen=True, tag="came_back"):
    """People who are online again, and so have met everyone who was seated while they were away."""

    seats: tuple[Seat, ...]


class Renamed(Event, frozen=True, tag="renamed"):
    seat: Seat
    name: str


class BotAdded(Event, frozen=True, tag="bot_added"):
    seat: Seat
    name: str
    level: Level


class Rejoined(Event, frozen=True, tag="rejoined"):
    seat: Seat
    credential: Credential
    approved: bool  # by the table, and not by the rejoin code


class OthersSignedOut(Event, frozen=True, tag="others_signed_out"):
    seat: Seat
    device: str  # the digest of the one token that goes on working
    rejoin_code: str


class Tied(Event, frozen=True, tag="tied"):
    """The seat is this person's, and their key opens it."""

    seat: Seat
    person: str
    credential: Credential
    device: str | None = None  # the digest of the seat's token, if the person showed one


class Erased(Event, frozen=True, tag="erased"):
    """The room forgets the name and chat of someone who has left. Their earlier entries are rewritten too."""

    seat: Seat


class GameDeleted(Event, frozen=True, tag="game_deleted"):
    """The server's host has deleted a finished game. Its moves are then taken out of the earlier entries."""

    game_id: str


class Left(Event, frozen=True, tag="left"):
    seat: Seat
    removed: bool
    replaced_by: Level | None  # the bot that plays the game out


class OwnerChanged(Event, frozen=True, tag="owner_changed"):
    seat: Seat | None


class OwnershipLent(Event, frozen=True, tag="ownership_lent"):
    to: Seat | None  # None gives it back


class OwnerLookedIn(Event, frozen=True, tag="owner_looked_in"):
    """A slow room is seldom open, so it has to note when its owner was last there."""


class Configured(Event, frozen=True, tag="configured"):
    game: GameName
    options: dict[str, Any]


class SettingsChanged(Event, frozen=True, tag="settings_changed"):
    changes: dict[str, Any]


class WordsSet(Event, frozen=True, tag="words_set"):
    words: tuple[str, ...]


class TeamsSet(Event, frozen=True, tag="teams_set"):
    teams: LineUp


class SatOut(Event, frozen=True, tag="sat_out"):
    seat: Seat
    out: bool
    by: Seat | None = None  # if someone else said it for them


class Locked(Event, frozen=True, tag="locked"):
    locked: bool


class TvKeyChanged(Event, frozen=True, tag="tv_key_changed"):
    key: str


class Said(Event, frozen=True, tag="said"):
    seat: Seat
    text: str
    team: tuple[Seat, ...] | None  # who may read it; None for everyone
    call_owner: bool


class Started(Event, frozen=True, tag="started"):
    players: LineUp
    deal: PlayEvent


class Played(Event, frozen=True, tag="played"):
    by: Seat | None  # None for the clock
    events: list[PlayEvent]


class Finished(Event, frozen=True, tag="finished"):
    game_id: str
    winners: tuple[Seat, ...] | None = None  # None for all whom the game's outcome names


class Abandoned(Event, frozen=True, tag="abandoned"):
    pass


class StandInCalled(Event, frozen=True, tag="stand_in_called"):
    seat: Seat
    begins_at: int


class StandInBegan(Event, frozen=True, tag="stand_in_began"):
    seat: Seat


class StandInDismissed(Event, frozen=True, tag="stand_in_dismissed"):
    seat: Seat


class CaughtUp(Event, frozen=True, tag="caught_up"):
    seat: Seat
    game_number: int
    count: int
    ended: bool


class Claimed(Event, frozen=True, tag="claimed"):
    seat: Seat
    number: str
    credential: Credential
    expires_at: int
    needed: int
    asleep: bool = False  # no voter is online


class ClaimExtended(Event, frozen=True, tag="claim_extended"):
    seat: Seat
    expires_at: int
    needed: int
    asleep: bool


class Voted(Event, frozen=True, tag="voted"):
    by: Seat
    seat: Seat
    approve: bool


class ClaimClosed(Event, frozen=True, tag="claim_closed"):
    seat: Seat


class TimersRestarted(Event, frozen=True, tag="timers_restarted"):
    """The server slept or its clock was set, so the room's own deadlines count from now."""


RoomEvent = (
    Founded
    | Seated
    | Knocked
    | KnockClosed
    | AllowedBack
    | Muted
    | LineDeleted
    | NeutralNameGiven
    | CameBack
    | Renamed
    | OthersSignedOut
    | BotAdded
    | Rejoined
    | Tied
    | Erased
    | GameDeleted
    | Left
    | OwnerChanged
    | OwnershipLent
    | OwnerLookedIn
    | Configured
    | SettingsChanged
    | WordsSet
    | TeamsSet
    | SatOut
    | Locked
    | TvKeyChanged
    | Said
    | Started
    | Played
    | Finished
    | Abandoned
    | StandInCalled
    | StandInBegan
    | StandInDismissed
    | CaughtUp
    | Claimed
    | Voted
    | ClaimExtended
    | ClaimClosed
    | TimersRestarted
)
