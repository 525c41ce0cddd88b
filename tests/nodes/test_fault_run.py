"""The fault run in small, and that its audit notices each thing that could go wrong."""

import pytest

from benchmarks.faults import Acknowledged, audit, run
from wordroom.store import Entry

FOUNDED = Entry(1, None, 0, b'[{"type": "founded"}]')
GUESS = Entry(2, b"s1:0", 0, b'[{"type": "played", "by": "s1", "events": [{"word": "CRANE"}]}]')
TOLD = [Acknowledged(2, "s1:0", "CRANE")]


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
async def test_no_acknowledged_move_is_lost_or_doubled(database, request, tmp_path):
    postgres = request.getfixturevalue("postgres") if database == "postgres" else None
    tally, faults = await run(postgres, tmp_path, rooms=6, kills=4, seed=1)
    assert faults == []
    assert (tally.kills, tally.restarts) == (4, 1 if postgres else 0)
    assert tally.acknowledged >= 60


def test_the_audit_passes_a_true_log():
    assert audit(TOLD, [FOUNDED, GUESS, Entry(3, None, 0, b'[{"type": "played", "by": null}]')]) == []


@pytest.mark.parametrize(
    ("log", "fault"),
    [
        ([FOUNDED], "is not there"),
        ([FOUNDED, GUESS._replace(move=b"s1:1")], "is not there"),
        ([FOUNDED, GUESS._replace(events=GUESS.events.replace(b"CRANE", b"SLOTH"))], "is not there"),
        ([FOUNDED, GUESS, GUESS._replace(seq=3)], "never acknowledged"),
        ([FOUNDED, GUESS, GUESS._replace(seq=3, move=None)], "never acknowledged"),
        ([GUESS], "gap"),
    ],
)
def test_the_audit_notices_a_move_lost_changed_or_doubled(log, fault):
    (found,) = audit(TOLD, log)
    assert fault in found
