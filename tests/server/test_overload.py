"""A server with more to do than it can keep up with."""

import asyncio

import pytest

from tests.clock import ManualClock
from tests.server.parts import refusal
from wordroom.server.strain import LOOK_EVERY_MS, SLOW_SECONDS, Strain
from wordroom.workers.pool import KEPT_FOR_PEOPLE, MOST_QUEUED_JOBS

NEW_ROOM = {"name": "Ana", "game": "party"}


async def saturation(looks):
    """The verdict after each look. In an `x` one, the event loop does more than a move can wait for."""
    clock, used = ManualClock(), 0.0
    strain, verdicts = Strain(clock, lambda: used), ""
    await asyncio.sleep(0)
    for look in looks:
        clock.advance(LOOK_EVERY_MS / 1000)
        while True:
            await asyncio.sleep(0)
            if clock.alarms:
                break
            used += SLOW_SECONDS if look == "x" else 0
        verdicts += "S" if strain.saturated else "."
    strain.close()
    return verdicts


@pytest.mark.parametrize(
    ("looks", "verdicts"),
    [
        ("xxxxxxx.........", "................"),
        ("xx.xx.xx.xx.xx.x", "................"),
        ("xxxxxxxxxx......", ".......SSSSSSSS."),
    ],
    ids=["a rush", "busy", "saturated, and then not"],
)
async def test_only_lasting_strain_saturates(looks, verdicts):
    assert await saturation(looks) == verdicts


@pytest.mark.parametrize("cause", ["moves", "thinking"])
def test_a_saturated_server_turns_new_rooms_away_and_lets_its_players_back_in(serve, cause):
    server = serve(rate_limits=True)
    table, node = server.table("party", 2), server.node
    node.strain.saturated = cause == "moves"
    node.services.workers.queued = MOST_QUEUED_JOBS - KEPT_FOR_PEOPLE if cause == "thinking" else 0

    answer = server.post("/api/rooms", NEW_ROOM)
    assert refusal(answer) == (503, "unavailable")
    assert answer.json()["message"] == "The server is too busy for a new room: try again in a few minutes"
    server.connect(table.room, table.owner.token).do("chat", text="back again")
    assert server.join(table.room, "Late friend").status_code == 201

    node.strain.saturated, node.services.workers.queued = False, 0
    assert server.post("/api/rooms", NEW_ROOM).status_code == 201
