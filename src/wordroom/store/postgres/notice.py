"""What nodes tell each other through NOTIFY. Any notice may be lost, so none is the only copy of a lasting fact."""

import msgspec

CHANNEL = "wordroom"
LARGEST_NOTICE = 7999  # PostgreSQL's limit, in bytes


class Notice(msgspec.Struct, omit_defaults=True):
    node: int
    grown: list[tuple[int, int]] = []  # each a room, and the `seq` that its log has reached
    presence: list[int] = []  # rooms where someone came or went
    signal: tuple[int, bytes] | None = None  # a room, and what to pass on in it
    removal: bool = False  # a room has been deleted, or the bans have changed
    number: int = 0  # keeps apart equal signals, which PostgreSQL would fold into one


encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Notice).decode
