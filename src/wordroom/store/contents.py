"""What a backup holds, on either database."""

# A table comes after any that it refers to.
KEPT = {
    "rooms": ["id", "name", "request", "visited"],
    "entries": ["room", "seq", "move", "at", "events"],
    "checkpoints": ["room", "seq", "state"],
    "records": ["game_id", "finished", "record"],
    "analyses": ["game_id", "analysis"],
    "people": ["id", "name", "created"],
    "person_keys": ["digest", "person"],
    "person_seats": ["room", "seat", "person"],
    "results": ["room", "seat", "game_id", "game", "finished", "won", "score", "grid"],
    "puzzles": ["language", "game", "date", "lap", "word", "opening"],
    "daily_plays": ["person", "date", "game", "language", "room"],
    "due_work": ["kind", "subject", "due", "taken"],
    "push_keys": ["id", "private"],
    "push_devices": [
        *("id", "digest", "endpoint", "p256dh", "auth", "site"),
        *("kinds", "utc_offset", "created", "failures", "quiet_until"),
    ],
    "push_news": ["device", "room", "seat", "kind", "about", "at", "expires"],
    "bans": ["address", "since"],
}

# Results and daily plays outlive their rooms, so a copy must not give a deleted room's id to a new one.
LAST_ROOM = "SELECT coalesce(max(id), 0) FROM ({}) AS ids".format(
    " UNION ALL ".join(
        f"SELECT max({'id' if table == 'rooms' else 'room'}) AS id FROM wordroom.{table}"
        for table, columns in KEPT.items()
        if table == "rooms" or "room" in columns
    )
)

# A server that has only been started leaves rows in other tables, and nobody would miss those.
PRECIOUS = ("rooms", "records", "people", "bans")
NOT_EMPTY = "{} already holds rooms, games, people or bans, and was left as it is. Restore into an empty database."
