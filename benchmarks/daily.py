"""How the home page and a room's table fare among many people: python -m benchmarks.daily [--postgres]"""

import time
from collections.abc import Callable
from functools import partial
from itertools import count, product
from statistics import median
from typing import Any

import httpx

from benchmarks.either_database import run_on_either_database
from tests.people.steps import NOON, Person, day
from wordroom.store import Statement

PEOPLE = 100_000
TRIES_OF_A_STRANGER = 10
DAYS = 365
CLUB = 40
ROOMS_OF_A_PERSON = 5
GAMES_WEIGHED = 200
REQUESTS_TIMED = 41

_FIRST_ROOM = 10_000_000
_EVERYONE = f"WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {PEOPLE})"
_RESULTS = f"""INSERT INTO wordroom.results
    SELECT room, 's1', 'game' || room, game, {NOON}, 1, 4, '--Y--\n-YY-G\nGG--G\nGGGGG' FROM wordroom.daily_plays
    WHERE room >= $1 AND room < $2"""


def _crowd(members: list[str]) -> list[Statement]:
    """Rows of tries and results. The rooms behind them are left out, since neither page reads one."""
    statements: list[Statement] = [
        (f"{_EVERYONE} INSERT INTO wordroom.people SELECT 'p' || i, 'Someone', 0 FROM n", ()),
        (f"{_EVERYONE} INSERT INTO wordroom.person_keys SELECT 'k' || i, 'p' || i FROM n", ()),
    ]
    for number in range(TRIES_OF_A_STRANGER):
        row = f"'p' || i, '{day(-number * 36)}', 'party', 'en', {_FIRST_ROOM + number * PEOPLE} + i"
        statements.append((f"{_EVERYONE} INSERT INTO wordroom.daily_plays SELECT {row} FROM n", ()))
    rooms = count(2 * _FIRST_ROOM)
    for person, game in product(members, ("party", "case")):
        rows = (f"('{person}', '{day(-back)}', '{game}', 'en', {next(rooms)})" for back in range(DAYS))
        statements.append((f"INSERT INTO wordroom.daily_plays VALUES {', '.join(rows)}", ()))
    # In slices, since a statement that runs for seconds would be taken for an outage.
    slices = [*range(_FIRST_ROOM, _FIRST_ROOM + (TRIES_OF_A_STRANGER + 1) * PEOPLE, PEOPLE), 2 * _FIRST_ROOM]
    return [*statements, *((_RESULTS, (first, first + PEOPLE)) for first in slices)]


def _bytes_used(server: Any, postgres: bool) -> int:
    store = server.node.store
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(server.call(store.select, "SELECT pg_database_size(current_database())" if postgres else query)[0][0])


def _disk_for_a_game(server: Any, postgres: bool) -> float:
    scout = Person(server, "Scout").daily()
    scout.do("give_up")
    people = [Person(server, f"Player {number}") for number in range(GAMES_WEIGHED)]
    before = _bytes_used(server, postgres)
    for person in people:
        player = person.daily()
        for word in ("FUZZY", "QUAFF", "XYLEM", scout.play["secret"]):
            player.attempt("guess", word=word)
        player.close()
    return (_bytes_used(server, postgres) - before) / GAMES_WEIGHED


def _milliseconds(request: Callable[[], httpx.Response]) -> str:
    times = []
    for _ in range(REQUESTS_TIMED):
        began = time.perf_counter()
        request().raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    return f"median {median(times):.1f} ms, worst {max(times):.1f} ms"


def measure(server: Any, postgres: bool) -> None:
    print(f"disk for a daily word of four rows: {_disk_for_a_game(server, postgres):,.0f} bytes")
    people = [Person(server, f"Member {number}") for number in range(CLUB)]
    rooms = [
        server.post("/api/rooms", {"name": "Me", "game": "party", "person": people[0].key}).json()
        for _ in range(ROOMS_OF_A_PERSON)
    ]
    club = rooms[0]
    for person in people[1:]:
        server.join(club["room"], person.name, person=person.key, next_game=True).raise_for_status()
    store = server.node.store
    members = [row[0] for row in server.call(store.select, "SELECT id FROM wordroom.people WHERE name LIKE 'Member%'")]
    for statement in _crowd(members):
        server.call(store.transact, [statement])
    if postgres:  # as its own vacuuming would have, had the rows come over a year
        for table in ("people", "person_keys", "daily_plays", "results"):
            server.call(store.select, f"ANALYZE wordroom.{table}")
    server.stop()
    server.start()  # so that the person's rooms are read from the database
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for page, path, token in (
            ("home page", "/api/me", people[0].key),
            ("room's table", f"/api/rooms/{club['room']}/daily?date={day()}", club["token"]),
        ):
            print(f"{page}: {_milliseconds(partial(client.get, path, headers={'Authorization': f'Bearer {token}'}))}")


if __name__ == "__main__":
    run_on_either_database("daily", __doc__, measure)
