"""The variations that the owner chooses in the lobby."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wordroom.games.game import Seat

RACE_ROUNDS = 5

Timer = Literal[60, 90] | None


class PartyOptions(Struct, frozen=True):
    fast: bool = False
    timer: Timer = None
    review: Literal["auto", "host"] = "auto"
    teams: bool = False
    first_host: Seat | None = None
    secrets: Literal["any", "everyday", "list"] = "any"
    host: Literal["rotate", "computer", "fixed"] = "rotate"
    rounds: Annotated[int, Meta(ge=1, le=20)] | None = None
    hard: bool = False

    @property
    def race(self) -> bool:
        """Whether the same sides guess in every round."""
        return self.host != "rotate"

    def round_count(self, sides: int) -> int:
        if self.race:
            return self.rounds or RACE_ROUNDS
        wanted = self.rounds or sides
        return wanted + -wanted % sides  # so that all host equally often

    def ranked(self, sides: int) -> range:
        """Every side but a fixed Host."""
        return range(1 if self.host == "fixed" else 0, sides)

    def host_in(self, round_number: int, sides: int) -> int | None:
        """The side that hosts this round, or None if the computer does."""
        if self.host == "rotate":
            return (round_number - 1) % sides
        return 0 if self.host == "fixed" else None
