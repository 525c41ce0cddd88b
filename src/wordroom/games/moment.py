"""What every game's analysis leads with."""

from msgspec import Struct


class Moment(Struct, frozen=True):
    """A turning point, in plain and kind words."""

    event: int  # its index in the record's events
    title: str
    text: str
