import asyncio

import pytest

from wordroom.languages import NO_HOUSE_WORDS
from wordroom.workers.batches import Batches
from wordroom.workers.pool import Workers


@pytest.fixture
def workers():
    workers = Workers(NO_HOUSE_WORDS)
    yield workers
    workers.close()


async def test_jobs_asked_for_together_make_one_trip_and_a_fault_in_one_touches_no_other(workers):
    batches = Batches(workers)
    jobs = [batches.run(getattr, "allow"), batches.run(getattr, "nothing"), batches.run(getattr, "deny")]
    await asyncio.sleep(0)
    assert workers.queued == 1
    first, fault, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (first, type(fault), last) == (frozenset(), AttributeError, frozenset())
    batches.close()
