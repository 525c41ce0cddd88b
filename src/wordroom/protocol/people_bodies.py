"""The bodies of HTTP requests about people and the daily puzzles, and of their answers. A date is `2026-12-25`."""

from typing import Any

from msgspec import Struct

from wordroom.games.game import Seat
from wordroom.games.registry import GameName
from wordroom.languages import DEFAULT_LANGUAGE
from wordroom.protocol.push_bodies import Subscription
from wordroom.protocol.views import Status


class PersonName(Struct, frozen=True):
    name: str


class PersonKey(Struct, frozen=True):
    token: str


class OwnSeat(Struct, frozen=True):
    room: str
    token: str | None = None  # to tie a seat that this device holds; without it, one that is tied already


class NewDaily(Struct, frozen=True):
    game: GameName
    date: str
    language: str = DEFAULT_LANGUAGE


class MyRoom(Struct, frozen=True):
    room: str
    seat: Seat
    game: GameName
    status: Status
    your_turn: bool
    people: int
    waiting_since: int | None  # while it is your turn
    slow: bool
    missed_result: bool  # a game has ended, and you have not seen how


class Day(Struct, frozen=True):
    """One person's try at one puzzle. All after `finished` are null until it is."""

    game: GameName
    date: str
    language: str
    finished: bool
    solved: bool | None = None
    score: int | None = None
    on_time: bool | None = None  # finished while the date lasted somewhere, and so counts towards a streak
    grid: str | None = None  # for a friend, only once you have finished that puzzle
    game_id: str | None = None  # likewise


class DailyFigures(Struct, frozen=True):
    played: int
    solved: int
    streak: int
    best_streak: int
    scores: dict[int, int]  # how many were solved with each score


class Me(Struct, frozen=True):
    name: str
    now: int  # the server's time, for a device whose clock is wrong
    rooms: list[MyRoom]  # the latest visited first
    daily: dict[GameName, DailyFigures]
    days: list[Day]  # of the last few dates
    first_date: str  # the oldest that can be begun
    last_date: str


class MyGame(Struct, frozen=True):
    game_id: str
    game: GameName
    seat: Seat
    finished_at: int
    won: bool


class GameTally(Struct, frozen=True):
    played: int
    won: int


class MyHistory(Struct, frozen=True):
    days: list[Day]
    tallies: dict[GameName, GameTally]  # of games in rooms
    games: list[MyGame]  # the latest first


class ClubMember(Struct, frozen=True):
    seat: Seat
    name: str
    days: list[Day]


class Club(Struct, frozen=True):
    dates: list[str]  # the week that ends on the date asked for
    members: list[ClubMember]
    language: str  # the room's, and so that of every try here


class ExportedLine(Struct, frozen=True):
    at: int
    text: str


class ExportedSeat(Struct, frozen=True):
    room: str | None  # null once the room has been pruned
    seat: Seat
    names: list[str]
    chat: list[ExportedLine]


class Export(Struct, frozen=True):
    name: str
    created_at: int
    seats: list[ExportedSeat]
    days: list[Day]
    games: list[MyGame]
    records: list[Any]
    subscriptions: list[Subscription]
