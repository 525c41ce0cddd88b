"""`wordroom backup` and `wordroom prune`."""

from pathlib import Path

import pytest

from tests.clock import ManualClock
from tests.harness import Server
from tests.server.parts import finished_game
from wordroom.clock import Clock

DAY_MS = 86_400_000


def test_a_backup_taken_in_mid_game_can_be_served_and_played_on(wordroom, server):
    table = server.table("party", 2, start=True)
    table.play_until("round_over")
    status, output, _ = wordroom("backup", "copy.db", "--database", server.settings.database)
    assert (status, output) == (0, f"Backed up {server.settings.database} to copy.db.\n")
    before = table.play
    with Server("copy.db") as restored:
        table.reconnect(restored)
        assert table.play == before
        table.play_until("finished")


def test_a_backup_replaces_nothing_and_needs_a_database(wordroom, server):
    Path("copy.db").write_text("precious")
    status, _, errors = wordroom("backup", "copy.db", "--database", server.settings.database)
    assert (status, "already exists" in errors, Path("copy.db").read_text()) == (1, True, "precious")
    assert wordroom("backup", "new.db", "--database", "typo.db") == (
        1,
        "",
        "wordroom: There is no Wordroom database at typo.db.\n",
    )


def test_prune_deletes_what_is_older_than_the_age_and_nothing_newer(wordroom):
    with Server("rooms.db", ManualClock(Clock().now() - 15 * DAY_MS)) as server:
        old = finished_game(server)
    with Server("rooms.db") as server:
        new = finished_game(server)

    def prune(age):
        return wordroom("prune", "--older-than", age, "--database", "rooms.db")[:2]

    for age in ("999999y", "1 year", "3W", "16 days", "361h"):
        assert prune(age) == (0, "Deleted 0 rooms and 0 finished games.\n")
    assert prune("2w") == (0, "Deleted 1 room and 1 finished game.\n")
    with Server("rooms.db") as server:
        assert [server.get(f"/api/games/{game}").status_code for game in (old, new)] == [404, 200]


@pytest.mark.parametrize("age", ["30", "6m", "0d", "-1d", "1.5d", "d", "yesterday"])
def test_an_age_that_could_be_misread_is_refused(wordroom, age):
    status, _, errors = wordroom("prune", f"--older-than={age}")
    assert (status, "like 36h, 90d, 8w or 1y" in errors) == (2, True)
