"""A room as it stands, secrets and all."""

from random import Random
from typing import Any, NamedTuple

from msgspec import Struct, convert

from wordroom.games.game import AnyGame, Event, Level, LineUp, Seat
from wordroom.games.registry import GAMES, GameName
from wordroom.languages import Language
from wordroom.protocol.lines import ChatFrame, NoticeFrame
from wordroom.protocol.record import RecordedEvent, RecordedPlayer
from wordroom.protocol.settings import RoomSettings
from wordroom.protocol.views import PastGame, SignIn, Status, Wait
from wordroom.rooms.model.credentials import Credential
from wordroom.rooms.model.names import name_key

IDLE_AFTER_MS = 90_000
WARNING_MS = 15_000
CLAIM_LASTS_MS = 120_000


class DealOrder(NamedTuple):
    """All that a deal depends on, but for chance."""

    game: GameName
    language: str
    players: LineUp
    options: Any


class RoomContext(NamedTuple):
    """All that a decision may know besides the room."""

    now: int
    online: frozenset[Seat]  # people only
    rng: Random
    language: Language
    dealt: tuple[DealOrder, Event] | None = None  # made in a worker beforehand, for a game that needs that


class Player(Struct, frozen=True):
    seat: Seat
    name: str
    bot: Level | None = None
    credentials: tuple[Credential, ...] = ()
    rejoin_code: str | None = None
    team: int | None = None
    sitting_out: bool = False
    left: bool = False  # a person's seat once, now a bot's
    name_given: bool = False  # by the owner, and so not theirs to change
    wins: int = 0
    person: str | None = None
    person_devices: frozenset[str] = frozenset()  # the digests of the tokens that are known to be that person's
    sign_ins: tuple[SignIn, ...] = ()
    unmet: frozenset[Seat] = frozenset()  # seated since this person was last online
    missed_games: tuple[int, ...] = ()  # the numbers of slow games whose end they have not seen


class Match(Struct, frozen=True, gc=False):
    """The game being played, or just finished."""

    players: dict[Seat, RecordedPlayer]
    options: dict[str, Any]
    state: Any  # the game's own
    log: tuple[RecordedEvent, ...]
    waits: tuple[Wait, ...] = ()
    stood_in: frozenset[Seat] = frozenset()
    moves_made: dict[Seat, int] = {}  # of those that the record holds
    notes_made: dict[Seat, int] = {}  # the private moves, such as marks
    game_id: str | None = None  # once finished
    winners: tuple[Seat, ...] = ()
    gone: frozenset[Seat] = frozenset()  # those who cannot win: who left, or are the bots of a team that did
    seen: dict[Seat, int] = {}  # how much of the news each person has been shown, in a slow game


class Claim(Struct, frozen=True):
    """A new device's request for an offline seat, which the table votes on."""

    number: str
    credential: Credential
    expires_at: int
    needed: int  # approvals, as it was made
    asleep: bool = False  # it waits for a voter to come online
    votes: dict[Seat, bool] = {}


class Knock(Struct, frozen=True):
    """Someone who waits at the door."""

    name: str
    credential: Credential
    expires_at: int


class Removal(Struct, frozen=True):
    name: str
    marks: frozenset[str]  # their person, and their browsers


class Line(Struct, frozen=True):
    frame: ChatFrame | NoticeFrame
    readers: tuple[Seat, ...] | None = None  # None for everyone


class Room(Struct, frozen=True, gc=False):
    name: str
    game: GameName
    options: dict[str, Any]
    tv_key: str
    settings: RoomSettings = RoomSettings()
    daily: str | None = None
    seq: int = 0
    changed_at: int = 0
    players: dict[Seat, Player] = {}  # in seat order
    seats_given: int = 0
    owner: Seat | None = None
    deputy: Seat | None = None  # holds ownership while the owner is away
    owner_back_at: int = 0  # when they last took it back or, in a slow room, looked in
    locked: bool = False
    game_number: int = 0
    match: Match | None = None
    past_games: tuple[PastGame, ...] = ()
    lines: tuple[Line, ...] = ()
    claims: dict[Seat, Claim] = {}
    knocks: dict[Seat, Knock] = {}
    removals: dict[Seat, Removal] = {}
    muted: frozenset[Seat] = frozenset()
    words: frozenset[str] = frozenset()  # the room's own list
    words_in_order: tuple[str, ...] = ()
    undrawn: tuple[str, ...] = ()  # those that the computer has yet to use
    untied: frozenset[Seat] = frozenset()  # seats whose last person was signed out by the seat's holder
    wins_kept: dict[str, tuple[Seat, int]] = {}  # of people who have left, by the key of their name

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def language(self) -> str:
        return self.settings.language

    @property
    def game_options(self) -> Any:
        return convert(self.options, self.rules.types.options)

    @property
    def most_players(self) -> int:
        return self.rules.seating.most_players(self.game_options)

    @property
    def playing(self) -> Match | None:
        """The match, unless it has finished."""
        return self.match if self.match and self.match.game_id is None else None

    @property
    def status(self) -> Status:
        return "lobby" if self.match is None else "playing" if self.playing else "finished"

    @property
    def acting_owner(self) -> Seat | None:
        return self.deputy or self.owner

    @property
    def has_caretaker(self) -> bool:
        """Whether the room is held by someone whom its owner has never met, or does not trust with Start."""
        if self.owner is None or self.deputy is None:
            return False
        return self.deputy in self.players[self.owner].unmet or self.settings.start == "owner"

    def is_run_by(self, seat: Seat) -> bool:
        return seat == self.acting_owner and not self.has_caretaker

    @property
    def next_seat(self) -> Seat:
        return f"s{self.seats_given + 1}"

    @property
    def last_line(self) -> int:
        return self.lines[-1].frame.line if self.lines else 0

    @property
    def next_players(self) -> list[Player]:
        """Who would play if a game started now."""
        return [player for player in self.players.values() if not player.sitting_out]

    def is_person(self, seat: Seat) -> bool:
        return seat in self.players and self.players[seat].bot is None

    def people_after(self, seat: Seat) -> list[Seat]:
        """The other people, going round the table from this seat."""
        seats = list(self.players)
        index = seats.index(seat)
        return [other for other in seats[index + 1 :] + seats[:index] if self.is_person(other)]

    def named(self, name: str) -> Player | None:
        """The latest of that name: someone who left can be back while a bot still plays their old seat."""
        key = name_key(name)
        return next((player for player in reversed(self.players.values()) if name_key(player.name) == key), None)

    def is_signed_in(self, seat: Seat, device: str | None) -> bool:
        return seat in self.players and device in [each.digest for each in self.players[seat].credentials]

    def seat_of(self, token: str) -> Seat | None:
        holders = (seat for seat, player in self.players.items() for c in player.credentials if c.opens_with(token))
        return next(holders, None)

    def team_of(self, seat: Seat) -> tuple[Seat, ...]:
        """This seat and its teammates; empty if it is in no team."""
        team = self.players[seat].team
        table = self.playing.players if self.playing else self.players
        if team is None or seat not in table or not self.rules.seating.has_teams(self.game_options):
            return ()
        return tuple(other for other in table if table[other].team == team)
