"""The variations that the owner chooses in the lobby."""

from typing import Literal

from msgspec import Struct

from wordroom.games.game import Seat

Timer = Literal[60, 90] | None


class PartyOptions(Struct, frozen=True):
    fast: bool = False
    timer: Timer = None
    review: Literal["auto", "host"] = "auto"
    teams: bool = False
    first_host: Seat | None = None
    secrets: Literal["any", "everyday"] = "any"
