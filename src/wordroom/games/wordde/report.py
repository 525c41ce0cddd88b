"""The analysis of a finished game of WordDe Challenge, as it is stored and sent."""

from msgspec import Struct

from wordroom.games.moment import Moment


class WordDeReport(Struct, frozen=True, tag_field="game", tag="wordde"):
    moments: tuple[Moment, ...]
