"""The analysis of a finished game of Word Party, as it is stored and sent."""

from msgspec import Struct

from wordroom.games.moment import Moment


class PartyReport(Struct, frozen=True, tag_field="game", tag="party"):
    moments: tuple[Moment, ...]
