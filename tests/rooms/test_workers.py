"""Workers that die, freeze or are given up on."""

import asyncio
import os
import signal

import psutil
import pytest

from tests.clock import ManualClock
from tests.rooms import jobs
from tests.store.parts import until
from wordroom.languages import NO_HOUSE_WORDS
from wordroom.workers.pool import JOB_WITHIN_MS, WorkerLost, Workers


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def workers(clock, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    workers = Workers(NO_HOUSE_WORDS, clock)
    yield workers
    workers.close()


async def run_out_of_time(clock):
    await until(lambda: clock.alarms)
    clock.advance(JOB_WITHIN_MS / 1000)


async def test_a_stopped_worker_holds_up_no_other_and_is_replaced_and_its_job_is_done(workers, clock, caplog):
    stopped = await workers.run(jobs.process_id)
    os.kill(stopped, signal.SIGSTOP)
    held_up = asyncio.create_task(workers.run(jobs.process_id))
    await until(lambda: clock.alarms)
    clock.jump(3600)
    assert await workers.run(jobs.process_id) != stopped
    assert not held_up.done()
    await run_out_of_time(clock)
    assert await held_up != stopped
    await until(lambda: not psutil.pid_exists(stopped))
    assert caplog.messages == ["A worker process is being replaced: it did not answer within 20 s"]


async def test_workers_killed_while_idle_are_replaced(workers, caplog):
    killed = await asyncio.gather(workers.run(jobs.process_id), workers.run(jobs.process_id))
    for worker in killed:
        os.kill(worker, signal.SIGKILL)
    await until(lambda: not any(map(psutil.pid_exists, killed)))
    assert await workers.run(jobs.process_id) not in killed
    assert caplog.messages == ["A worker process is being replaced: it ended unexpectedly"]


async def test_a_job_that_kills_or_freezes_its_worker_is_tried_twice_and_no_more(workers, clock, caplog):
    with pytest.raises(WorkerLost, match="ended"):
        await workers.run(jobs.crash)
    frozen = asyncio.create_task(workers.run(jobs.freeze))
    for _ in range(2):
        await run_out_of_time(clock)
    with pytest.raises(WorkerLost, match="did not answer"):
        await frozen
    assert (len(caplog.messages), workers.queued) == (4, 0)
    assert await workers.run(jobs.process_id)


async def test_a_fault_or_a_caller_that_gives_up_costs_no_worker(workers, clock, caplog):
    worker = await workers.run(jobs.process_id)
    with pytest.raises(ValueError, match="FJORD"):
        await workers.run(jobs.fail_on, "FJORD")
    os.kill(worker, signal.SIGSTOP)
    unwanted = asyncio.create_task(workers.run(jobs.fail_on, "FJORD"))
    await until(lambda: clock.alarms)
    unwanted.cancel()
    os.kill(worker, signal.SIGCONT)
    await until(lambda: not clock.alarms)
    assert await workers.run(jobs.process_id) == worker
    assert caplog.messages == []


async def test_closing_ends_even_a_stopped_worker(workers):
    worker = await workers.run(jobs.process_id)
    os.kill(worker, signal.SIGSTOP)
    workers.close()
    assert not psutil.pid_exists(worker)
