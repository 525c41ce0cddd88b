"""The tables, all in a schema named `wordroom`. A released migration is never edited: add another to the list."""

from wordroom.store.interface import StoreError
from wordroom.store.postgres.link import Connection

_MIGRATION_LOCK = (int.from_bytes(b"WdRm"), 1)

MIGRATIONS = [
    """
    CREATE TABLE wordroom.wordroom_format (version integer NOT NULL);
    INSERT INTO wordroom.wordroom_format VALUES (0);

    CREATE TABLE wordroom.rooms (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        name text UNIQUE,
        request bytea,
        visited bigint NOT NULL
    );
    CREATE INDEX rooms_by_request ON wordroom.rooms (request) WHERE request IS NOT NULL;

    CREATE TABLE wordroom.entries (
        room bigint NOT NULL REFERENCES wordroom.rooms ON DELETE CASCADE,
        seq bigint NOT NULL,
        move bytea,
        at bigint NOT NULL,
        events bytea NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE UNIQUE INDEX entries_by_move ON wordroom.entries (room, move) WHERE move IS NOT NULL;

    CREATE TABLE wordroom.checkpoints (
        room bigint PRIMARY KEY REFERENCES wordroom.rooms ON DELETE CASCADE,
        seq bigint NOT NULL,
        state bytea NOT NULL
    );
    CREATE TABLE wordroom.records (game_id text PRIMARY KEY, finished bigint NOT NULL, record bytea NOT NULL);
    CREATE TABLE wordroom.analyses (
        game_id text PRIMARY KEY REFERENCES wordroom.records ON DELETE CASCADE,
        analysis bytea NOT NULL
    );
    CREATE TABLE wordroom.probe (filler bytea);

    -- Presence is not worth a wait for the disk: nodes say it all again whenever they reconnect.
    CREATE UNLOGGED TABLE wordroom.nodes (id bigint PRIMARY KEY, expires timestamptz NOT NULL);
    CREATE UNLOGGED TABLE wordroom.presence (
        room bigint NOT NULL,
        seat text NOT NULL,
        node bigint NOT NULL REFERENCES wordroom.nodes ON DELETE CASCADE,
        PRIMARY KEY (room, node, seat)
    );

    -- A node holds an advisory lock on its id, which ends with its connection. The lease covers a node that is cut off.
    CREATE VIEW wordroom.live_nodes AS
        SELECT id FROM wordroom.nodes
        WHERE expires > now() AND id IN (
            SELECT (classid::bigint << 32) | objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1
        );
    """,
    """
    CREATE TABLE wordroom.people (id text PRIMARY KEY, name text NOT NULL, created bigint NOT NULL);
    CREATE TABLE wordroom.person_keys (digest text PRIMARY KEY, person text NOT NULL);
    CREATE INDEX keys_by_person ON wordroom.person_keys (person);
    CREATE TABLE wordroom.person_seats (
        room bigint NOT NULL, seat text NOT NULL, person text NOT NULL, PRIMARY KEY (room, seat)
    );
    CREATE INDEX seats_by_person ON wordroom.person_seats (person);

    CREATE TABLE wordroom.results (
        room bigint NOT NULL,
        seat text NOT NULL,
        game_id text NOT NULL,
        game text NOT NULL,
        finished bigint NOT NULL,
        won integer NOT NULL,
        score integer,
        grid text,
        PRIMARY KEY (room, seat, game_id)
    );

    CREATE TABLE wordroom.puzzles (
        language text NOT NULL,
        game text NOT NULL,
        date text NOT NULL,
        lap integer NOT NULL,
        word text,
        opening bytea NOT NULL,
        PRIMARY KEY (language, game, date),
        UNIQUE (language, game, lap, word)
    );
    CREATE TABLE wordroom.daily_plays (
        person text NOT NULL,
        date text NOT NULL,
        game text NOT NULL,
        language text NOT NULL,
        room bigint NOT NULL,
        PRIMARY KEY (person, date, game, language, room)
    );
    """,
    """
    CREATE TABLE wordroom.due_work (
        kind text NOT NULL, subject text NOT NULL, due bigint NOT NULL, taken bigint, PRIMARY KEY (kind, subject)
    );
    CREATE INDEX work_by_due ON wordroom.due_work (kind, due);

    CREATE TABLE wordroom.push_keys (id integer PRIMARY KEY, private text NOT NULL);
    CREATE TABLE wordroom.push_devices (
        id text PRIMARY KEY,
        digest text NOT NULL,
        endpoint text NOT NULL,
        p256dh bytea NOT NULL,
        auth bytea NOT NULL,
        site text NOT NULL,
        kinds text NOT NULL,
        utc_offset integer NOT NULL,
        created bigint NOT NULL,
        failures integer NOT NULL,
        quiet_until bigint NOT NULL
    );
    CREATE INDEX devices_by_key ON wordroom.push_devices (digest);
    CREATE TABLE wordroom.push_news (
        device text NOT NULL,
        room bigint NOT NULL,
        seat text NOT NULL,
        kind text NOT NULL,
        about text NOT NULL,
        at bigint NOT NULL,
        expires bigint NOT NULL,
        PRIMARY KEY (device, room, seat, kind, about)
    );

    CREATE TABLE wordroom.bans (address text PRIMARY KEY, since bigint NOT NULL);
    CREATE INDEX records_by_age ON wordroom.records (finished);
    """,
]


async def format_version(connection: Connection) -> int:
    """0 for a database that Wordroom has not used. Refuses someone else's tables, and a newer format."""
    rows = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'wordroom'")
    tables = {name for (name,) in rows}
    if not tables:
        return 0
    if "wordroom_format" not in tables:
        raise StoreError('The schema "wordroom" holds tables that are not Wordroom\'s, so it was left as it is.')
    version: int = await connection.fetchval("SELECT version FROM wordroom.wordroom_format")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"The database was written by a newer Wordroom (format {version}; this one reads up to {len(MIGRATIONS)}). "
            "Upgrade Wordroom to open it, or restore a backup from before the upgrade into an empty database."
        )
    return version


async def migrate(connection: Connection) -> None:
    """Bring the tables up to date, wholly or not at all. Nodes that start together take turns."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1, $2)", *_MIGRATION_LOCK)
        version = await format_version(connection)
        if version == len(MIGRATIONS):
            return
        # IF NOT EXISTS would ask for the right to create schemas even of a role that has been given this one.
        if not await connection.fetchval("SELECT true FROM pg_namespace WHERE nspname = 'wordroom'"):
            await connection.execute("CREATE SCHEMA wordroom")
        for migration in MIGRATIONS[version:]:
            await connection.execute(migration)
        await connection.execute("UPDATE wordroom.wordroom_format SET version = $1", len(MIGRATIONS))
