"""A server with more to do than it can keep up with."""

import asyncio
from itertools import count

import pytest

from tests.clock import ManualClock
from tests.server.parts import refusal
from wordroom.server.strain import LOOK_EVERY_MS, SLOW_SECONDS, Strain
from wordroom.workers.pool import KEPT_FOR_PEOPLE, MOST_QUEUED_JOBS

NEW_ROOM = {"name": "Ana", "game": "party"}


async def saturation(looks):
    """The verdict after each look. In an `x` one the loop's turns are slow, in an `M` most moves, in an `m` some."""
    clock, used = ManualClock(), 0.0
    strain, verdicts = Strain(clock, lambda: used), ""
    await asyncio.sleep(0)
    for look in looks:
        for waited in {"M": (2, 2, 0), "m": (50, 0, 0)}.get(look, ()):
            strain.note_move(used - waited * SLOW_SECONDS)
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
        ("MMMMMMMMMM......", ".......SSSSSSSS."),
        ("mmmmmmmmmmmmmmmm", "................"),
    ],
    ids=["a rush", "busy", "slow turns", "slow moves", "a few slow moves"],
)
async def test_only_lasting_strain_saturates(looks, verdicts):
    assert await saturation(looks) == verdicts


def test_a_move_that_waits_behind_much_work_counts_as_slow(server):
    table, strain = server.table("party", 1), server.node.strain
    strain.cpu_seconds = count(step=2 * SLOW_SECONDS).__next__
    table.owner.do("chat", text="slow")
    assert server.call(lambda: strain._slow_moves_less_quick) == 1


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
