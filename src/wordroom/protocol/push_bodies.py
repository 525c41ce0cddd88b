"""The bodies of HTTP requests about notifications, and what a notification holds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wordroom.games.registry import GameName

NewsKind = Literal["seat", "reminder", "turn", "ended", "daily"]  # the most pressing first

Endpoint = Annotated[str, Meta(max_length=2000)]
_Key = Annotated[str, Meta(max_length=100)]


class SubscriptionKeys(Struct, frozen=True):
    p256dh: _Key
    auth: _Key


class NewSubscription(Struct, frozen=True):
    """A browser's `PushSubscription`, with what its owner wants of it."""

    endpoint: Endpoint
    keys: SubscriptionKeys
    kinds: Annotated[tuple[NewsKind, ...], Meta(max_length=10)] = ("seat", "reminder", "turn", "ended")
    utc_offset: Annotated[int, Meta(ge=-12 * 60, le=14 * 60)] = 0  # in minutes, east of Greenwich


class EndedSubscription(Struct, frozen=True):
    endpoint: Endpoint


class Subscription(Struct, frozen=True):
    endpoint: str
    kinds: tuple[NewsKind, ...]
    utc_offset: int
    created_at: int


class MyPush(Struct, frozen=True):
    key: str  # the server's public key, which a browser takes as `applicationServerKey`
    subscriptions: list[Subscription]  # those made with the key that asks


class RoomNews(Struct, frozen=True):
    """Nothing here is more than any watcher of the room could see."""

    kind: Literal["seat", "reminder", "turn", "ended"]
    room: str
    game: GameName
    who: str | None = None  # with `seat`, the name that is asked for; null if it is the reader's own
    idle_at: int | None = None  # with `reminder`
    at_door: bool = False  # with `seat`: it is a newcomer who asks


class PushMessage(Struct, frozen=True):
    rooms: list[RoomNews]  # one for each room at most
    daily: bool  # today's puzzles are waiting
    waiting: int  # how many games wait for the reader, for the app's badge
