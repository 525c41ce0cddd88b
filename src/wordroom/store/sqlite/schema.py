"""The file's tables. A released migration is never edited: add another to the list."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"WdRm")

MIGRATIONS = [
    """
    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT UNIQUE,
        request BLOB,
        visited INTEGER NOT NULL
    );
    CREATE INDEX rooms_by_request ON rooms (request) WHERE request IS NOT NULL;

    CREATE TABLE entries (
        room INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        move BLOB,
        at INTEGER NOT NULL,
        events BLOB NOT NULL,
        PRIMARY KEY (room, seq)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX entries_by_move ON entries (room, move) WHERE move IS NOT NULL;

    CREATE TABLE checkpoints (room INTEGER PRIMARY KEY, seq INTEGER NOT NULL, state BLOB NOT NULL);
    CREATE TABLE records (game_id TEXT NOT NULL PRIMARY KEY, finished INTEGER NOT NULL, record BLOB NOT NULL);
    CREATE TABLE analyses (game_id TEXT NOT NULL PRIMARY KEY, analysis BLOB NOT NULL);
    CREATE TABLE probe (filler BLOB);
    """,
    """
    CREATE TABLE people (id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, created INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE person_keys (digest TEXT NOT NULL PRIMARY KEY, person TEXT NOT NULL) WITHOUT ROWID;
    CREATE INDEX keys_by_person ON person_keys (person);
    CREATE TABLE person_seats (
        room INTEGER NOT NULL, seat TEXT NOT NULL, person TEXT NOT NULL, PRIMARY KEY (room, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON person_seats (person);

    CREATE TABLE results (
        room INTEGER NOT NULL,
        seat TEXT NOT NULL,
        game_id TEXT NOT NULL,
        game TEXT NOT NULL,
        finished INTEGER NOT NULL,
        won INTEGER NOT NULL,
        score INTEGER,
        grid TEXT,
        PRIMARY KEY (room, seat, game_id)
    ) WITHOUT ROWID;

    CREATE TABLE puzzles (
        language TEXT NOT NULL,
        game TEXT NOT NULL,
        date TEXT NOT NULL,
        lap INTEGER NOT NULL,
        word TEXT,
        opening BLOB NOT NULL,
        PRIMARY KEY (language, game, date),
        UNIQUE (language, game, lap, word)
    );
    CREATE TABLE daily_plays (
        person TEXT NOT NULL,
        date TEXT NOT NULL,
        game TEXT NOT NULL,
        language TEXT NOT NULL,
        room INTEGER NOT NULL,
        PRIMARY KEY (person, date, game, language, room)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE due_work (
        kind TEXT NOT NULL, subject TEXT NOT NULL, due INTEGER NOT NULL, taken INTEGER, PRIMARY KEY (kind, subject)
    ) WITHOUT ROWID;
    CREATE INDEX work_by_due ON due_work (kind, due);

    CREATE TABLE push_keys (id INTEGER PRIMARY KEY, private TEXT NOT NULL);
    CREATE TABLE push_devices (
        id TEXT NOT NULL PRIMARY KEY,
        digest TEXT NOT NULL,
        endpoint TEXT NOT NULL,
        p256dh BLOB NOT NULL,
        auth BLOB NOT NULL,
        site TEXT NOT NULL,
        kinds TEXT NOT NULL,
        utc_offset INTEGER NOT NULL,
        created INTEGER NOT NULL,
        failures INTEGER NOT NULL,
        quiet_until INTEGER NOT NULL
    );
    CREATE INDEX devices_by_key ON push_devices (digest);
    CREATE TABLE push_news (
        device TEXT NOT NULL,
        room INTEGER NOT NULL,
        seat TEXT NOT NULL,
        kind TEXT NOT NULL,
        about TEXT NOT NULL,
        at INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        PRIMARY KEY (device, room, seat, kind, about)
    ) WITHOUT ROWID;

    CREATE TABLE bans (address TEXT NOT NULL PRIMARY KEY, since INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX records_by_age ON records (finished);
    """,
]


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Bring the tables up to date, or only as far as `to`, wholly or not at all."""
    to = to or len(MIGRATIONS)
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version < to:
        connection.executescript(f"""
            BEGIN IMMEDIATE;
            {"".join(MIGRATIONS[version:to])}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {to};
            COMMIT;
        """)
