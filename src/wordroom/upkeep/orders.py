"""What a command can ask, and what it is told. Both cross the channel to a running server as JSON."""

from typing import Generic, TypeVar

from msgspec import Struct

Answer = TypeVar("Answer")

BY_ID = "id:"  # before a room's number; no room's name has a colon


class CannotDo(Exception):
    """The message is one line for the host."""


class ListedRoom(Struct):
    room: str  # what the other commands take: its name or, once it has given that up, `BY_ID` and its number
    id: int
    name: str
    game: str
    status: str
    players: list[str]
    games: list[str]  # the ids of its latest finished games
    last_used: int


class HeldName(Struct):
    room: str
    name: str


class ListedPerson(Struct):
    id: str  # of a seat that belongs to no person, its room and seat: "id:12/s3"
    name: str
    created: int
    seats: list[HeldName]


class ListedGame(Struct):
    game: str
    finished: int
    players: list[str]


class DoomedRoom(Struct):
    listed: ListedRoom
    games: int


class Ban(Struct):
    address: str
    since: int


class Pruned(Struct):
    rooms: int
    games: int
    people: int


class Order(Struct, Generic[Answer], tag=True):
    pass


class ListRooms(Order[list[ListedRoom]]):
    pass


class ListPeople(Order[list[ListedPerson]]):
    name: str | None
    room: str | None


class ListBans(Order[list[Ban]]):
    pass


class SetBan(Order[bool]):
    """Answers whether that changed anything."""

    address: str
    banned: bool


# Unless it is `confirmed`, each of these only says what it would delete.


class DeleteRoom(Order[DoomedRoom]):
    room: str
    confirmed: bool = False


class DeleteGame(Order[ListedGame]):
    game_id: str
    confirmed: bool = False


class ErasePerson(Order[ListedPerson]):
    person: str
    confirmed: bool = False


class Prune(Order[Pruned]):
    before: int
    people: bool
    confirmed: bool = False


AnyOrder = ListRooms | ListPeople | ListBans | SetBan | DeleteRoom | DeleteGame | ErasePerson | Prune
