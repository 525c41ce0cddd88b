"""Who thinks first when workers are scarce."""

import asyncio
import os
from contextlib import closing

import pytest

from tests.rooms import jobs as test_jobs
from wordroom.languages import NO_HOUSE_WORDS
from wordroom.refusal import Refusal
from wordroom.workers import jobs
from wordroom.workers.pool import KEPT_FOR_PEOPLE, MOST_QUEUED_JOBS, Workers
from wordroom.workers.turns import Rank, Turns


@pytest.fixture
def one_worker(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    with closing(Workers(NO_HOUSE_WORDS)) as workers:
        yield workers


async def test_a_persons_hint_comes_before_a_bots_move_and_that_before_an_analysis(one_worker):
    done = []

    async def run(job):
        with pytest.raises(TypeError):  # it has reached a worker, where it lacks its arguments
            await one_worker.run(job)
        done.append(job)

    asked = [jobs.count_parts, jobs.analyse_part, jobs.choose_move, jobs.report, jobs.suggest, jobs.assist]
    await asyncio.gather(*map(run, asked))
    assert done == [jobs.count_parts, jobs.suggest, jobs.assist, jobs.choose_move, jobs.analyse_part, jobs.report]


async def test_the_last_places_in_the_queue_are_kept_for_people(one_worker):
    one_worker.queued = MOST_QUEUED_JOBS - KEPT_FOR_PEOPLE
    with pytest.raises(Refusal):
        await one_worker.run(jobs.choose_move)
    assert await one_worker.run(test_jobs.process_id)


@pytest.mark.parametrize("as_it_comes", [False, True])
async def test_a_turn_that_is_given_up_passes_to_the_next(as_it_comes):
    turns = Turns(1)
    await turns.take(Rank.BOT)
    first, second, third = (asyncio.create_task(turns.take(Rank.BOT)) for _ in range(3))
    await asyncio.sleep(0)
    for step in (turns.give_back, first.cancel) if as_it_comes else (first.cancel, turns.give_back):
        step()
    await second
    assert not third.done()
    third.cancel()
