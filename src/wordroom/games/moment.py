"""What every game's analysis leads with."""

from msgspec import Struct


class Moment(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """A turning point. Each kind adds its facts, which name seats and sides and never people."""

    event: int  # its index in the record's events
    # The facts in English. These are stored empty, and filled in each time the analysis is served.
    title: str = ""
    text: str = ""
