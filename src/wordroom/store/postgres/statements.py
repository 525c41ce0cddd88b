"""The store's longer SQL. All that unnest their arguments serve a group of calls at once."""

from wordroom.store.interface import ROOM_WORK
from wordroom.store.postgres.notice import CHANNEL

ENTRIES_IN_A_PAGE = 500

APPEND = f"""
    WITH asked AS (
        SELECT * FROM unnest(
            $2::bigint[], $3::bigint[], $4::bytea[], $5::bigint[], $6::bytea[], $7::bytea[], $8::text[], $9::bytea[],
            $10::text[], $11::bigint[]
        ) AS asked (room, seq, move, at, events, state, game_id, record, results, due)
    ), stored AS (
        INSERT INTO wordroom.entries (room, seq, move, at, events)
        SELECT room, seq, move, at, events FROM asked
        WHERE (SELECT true FROM wordroom.rooms WHERE id = asked.room)
        ORDER BY room  -- every node takes its locks in one order, so that no two deadlock
        ON CONFLICT DO NOTHING
        RETURNING room, seq
    ), checkpointed AS (
        INSERT INTO wordroom.checkpoints (room, seq, state)
        SELECT room, seq, state FROM asked JOIN stored USING (room, seq) WHERE state IS NOT NULL
        ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, state = excluded.state
    ), recorded AS (
        INSERT INTO wordroom.records (game_id, finished, record)
        SELECT game_id, at, record FROM asked JOIN stored USING (room, seq) WHERE game_id IS NOT NULL
        ON CONFLICT DO NOTHING
    ), scored AS (
        INSERT INTO wordroom.results
        SELECT room, result.* FROM asked JOIN stored USING (room, seq), json_to_recordset(results::json)
            AS result (seat text, game_id text, game text, finished bigint, won integer, score integer, grid text)
        ON CONFLICT DO NOTHING
    ), planned AS (
        INSERT INTO wordroom.due_work (kind, subject, due)
        SELECT '{ROOM_WORK}', room::text, due FROM asked JOIN stored USING (room, seq) WHERE due IS NOT NULL
        ORDER BY room::text COLLATE "C"  -- as the agenda takes them
        ON CONFLICT (kind, subject) DO UPDATE SET due = excluded.due, taken = NULL
    ), told AS MATERIALIZED (
        SELECT pg_notify(
            '{CHANNEL}', json_build_object('node', $1::bigint, 'grown', json_agg(json_build_array(room, seq)))::text
        )
        FROM stored HAVING count(*) > 0
    )
    SELECT room FROM stored, told
"""

# A LIMIT inside each LATERAL also keeps the planner to the index, however small the table was when it planned.
READ = f"""
    SELECT asked.room, page.* FROM unnest($1::bigint[], $2::bigint[]) AS asked (room, after), LATERAL (
        SELECT seq, move, at, events FROM wordroom.entries
        WHERE room = asked.room AND seq > asked.after ORDER BY seq LIMIT {ENTRIES_IN_A_PAGE}
    ) AS page
    ORDER BY page.seq
"""
FIND_MOVE = """
    SELECT asked.room, found.seq FROM unnest($1::bigint[], $2::bytea[]) AS asked (room, move), LATERAL (
        SELECT seq FROM wordroom.entries WHERE room = asked.room AND move = asked.move LIMIT 1
    ) AS found
"""
FIND_ROOM = "SELECT name, id FROM wordroom.rooms WHERE name = ANY($1::text[])"
CHECKPOINT = "SELECT room, seq, state FROM wordroom.checkpoints WHERE room = ANY($1::bigint[])"
VISIT = """
    WITH due AS (
        SELECT id, at FROM wordroom.rooms JOIN unnest($1::bigint[], $2::bigint[]) AS asked (id, at) USING (id)
        WHERE visited < at ORDER BY id FOR NO KEY UPDATE OF rooms
    )
    UPDATE wordroom.rooms SET visited = due.at FROM due WHERE rooms.id = due.id
"""

RELEASE_NAME = "UPDATE wordroom.rooms SET name = NULL WHERE name = $1 AND visited < $2"
CREATE_ROOM = """
    WITH room AS (
        INSERT INTO wordroom.rooms (name, request, visited) VALUES ($1, $2, $5) ON CONFLICT DO NOTHING RETURNING id
    )
    INSERT INTO wordroom.entries (room, seq, move, at, events) SELECT id, $3, $4, $5, $6 FROM room RETURNING room
"""
SAVE_ANALYSIS = """
    INSERT INTO wordroom.analyses SELECT game_id, $2 FROM wordroom.records WHERE game_id = $1
    ON CONFLICT (game_id) DO UPDATE SET analysis = excluded.analysis
"""
