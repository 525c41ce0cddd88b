"""What a viewer is sent of a room."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wordroom.games.game import Level, Seat
from wordroom.games.registry import Assist, GameName, PlayView
from wordroom.languages import Language
from wordroom.protocol.record import RecordedPlayer
from wordroom.protocol.settings import RoomSettings
from wordroom.refusal import Code
from wordroom.wording import Params

Status = Literal["lobby", "playing", "finished"]
RoomView = Annotated[Any, Meta(title="RoomView")]
"""One object with the fields of both `SharedView` and `OwnView`."""
RefusalKind = Annotated[str, Meta(title="RefusalKind")]


class SignIn(Struct, frozen=True):
    """A further device opened a seat."""

    at: int
    approved: bool  # by the table, and not by the rejoin code


class Wait(Struct, frozen=True, gc=False):
    """A side that the game is waiting for."""

    seats: tuple[Seat, ...]
    idle_at: int  # from when a stand-in can be called; thousands of years ahead if one never can
    stand_in_at: int | None = None  # when the warning runs out, once one is called


class Missed(Struct, frozen=True):
    """What a seat has yet to be shown. News is counted in Word Party's reveals, or WordDe's clues, spares and end."""

    seen: int
    count: int
    games: tuple[int, ...]  # the numbers of those whose end it has not seen


class PastGame(Struct, frozen=True):
    game_id: str
    game_number: int
    game: GameName
    finished_at: int
    winners: tuple[str, ...]  # names, since their seats may be gone
    winning_seats: tuple[Seat, ...]


class PlayerView(Struct, frozen=True):
    seat: Seat
    name: str
    bot: bool
    online: bool
    team: int | None
    level: Level | None
    left: bool  # this bot took over from a person
    removed: bool  # and the owner put that person out
    stand_in: bool  # a bot plays for this person until they act again
    sitting_out: bool  # of the next game
    wins: int


class ClaimView(Struct, frozen=True):
    claim: str  # the number that the asking device shows
    seat: Seat
    votes: dict[Seat, bool]
    needed: int
    expires_at: int


class Outsider(Struct, frozen=True):
    seat: Seat  # that they would have, or had
    name: str


class OrderView(Struct, frozen=True):
    """Whoever runs the room sees all of it, and anyone else only that they themselves are muted."""

    muted: tuple[Seat, ...]
    at_door: tuple[Outsider, ...] = ()
    removed: tuple[Outsider, ...] = ()  # and kept out


class Obstacle(Struct, frozen=True):
    code: Code
    message: str
    kind: RefusalKind
    params: Params


class LanguageView(Struct, frozen=True):
    code: str
    alphabet: str
    word_length: int
    agents: str  # the letters that WordDe and the Case deal

    @classmethod
    def of(cls, language: Language) -> "LanguageView":
        return cls(language.code, language.alphabet, language.word_length, language.spelling.native_letters)


class SharedView(Struct, frozen=True):
    """The part of a view that is the same for everyone, and that no move in a game changes."""

    room: str
    owner: Seat | None
    owner_away: Seat | None  # the true owner, while `owner` holds the room for them
    caretaker: bool  # `owner` can undo nothing: they joined after the true owner went, or the true owner keeps Start
    locked: bool
    settings: RoomSettings
    game: GameName
    options: dict[str, Any]
    language: LanguageView
    daily: str | None  # the date, if this is someone's daily puzzle
    word_count: int  # of the room's list
    fewest_teams: int
    most_teams: int  # 0 if the game has none
    status: Status
    game_number: int
    players: list[PlayerView]  # those in the game being played, or else in the next
    bench: list[PlayerView]  # everyone else with a seat
    departed: dict[Seat, str]  # names of those in the finished game who have since gone
    line_up: tuple[RecordedPlayer, ...]  # the finished game's own players
    winners: tuple[Seat, ...]
    cannot_start: Obstacle | None  # between games, why Start would be refused
    game_id: str | None


class OwnView(Struct, frozen=True, gc=False):
    """The part of a view that depends on who is looking, or on the game's last move."""

    you: Seat | None
    rejoin_code: str | None
    sign_ins: tuple[SignIn, ...]  # the further devices that opened this seat
    tv_key: str | None  # for seats
    claims: tuple[ClaimView, ...]  # those that this seat may vote on
    waiting: tuple[Wait, ...]
    play: PlayView | None
    assist: Assist | None  # null while being worked out, and never out of date
    missed: Missed | None = None  # kept in slow rooms
    order: OrderView | None = None  # null while it would be empty
