"""How long a room waits for someone, at its pace."""

from wordroom.games.game import Seat
from wordroom.protocol.settings import RoomSettings
from wordroom.protocol.views import Wait
from wordroom.rooms.model.state import IDLE_AFTER_MS, Room

DAY_MS = 24 * 3_600_000
NAME_KEPT_IN_GAME_MS = 90 * DAY_MS
NEVER_MS = 2_000_000 * DAY_MS
"""A patience that never runs out. Clients expect a number."""

_PATIENCE_MS = {"day": DAY_MS, "three_days": 3 * DAY_MS, "never": NEVER_MS}


def is_slow(room: Room) -> bool:
    return room.settings.pace == "slow"


def patience_ms(settings: RoomSettings) -> int:
    """How long a side may keep the game waiting before a stand-in can be called."""
    if settings.pace == "slow":
        return _PATIENCE_MS[settings.patience]
    return IDLE_AFTER_MS if settings.stand_ins else NEVER_MS


def new_wait(room: Room, side: tuple[Seat, ...], since: int) -> Wait:
    return Wait(side, since + patience_ms(room.settings))


def waiting_since(wait: Wait, settings: RoomSettings) -> int:
    return wait.idle_at - patience_ms(settings)


def name_kept_until(room: Room) -> int:
    """Until when a slow game keeps its room's name, however long nobody visits. 0 for any other room."""
    match = room.playing
    return match.log[-1].at + NAME_KEPT_IN_GAME_MS if match and is_slow(room) else 0
