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
]


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, wholly or not at all."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version < len(MIGRATIONS):
        connection.executescript(f"""
            BEGIN IMMEDIATE;
            {"".join(MIGRATIONS[version:])}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {len(MIGRATIONS)};
            COMMIT;
        """)
