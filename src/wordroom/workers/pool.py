"""Worker processes, so that no thinking ever holds up the event loop. They start when first needed."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import partial
from multiprocessing import resource_tracker
from typing import Any, Concatenate, ParamSpec, TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

from wordroom.clock import Clock
from wordroom.languages import HouseWords
from wordroom.protocol.refusals import ServerReason
from wordroom.workers.turns import Rank, Turns, rank_of

log = logging.getLogger("wordroom.rooms")

MOST_WORKERS = 4
MOST_QUEUED_JOBS = 2048
KEPT_FOR_PEOPLE = 512  # of those places
JOB_WITHIN_MS = 20_000

Args = ParamSpec("Args")
Result = TypeVar("Result")

CONSTS.term_timeout = 0.2  # a worker has nothing to save, and one that is stopped never hears SIGTERM


class WorkerLost(OSError):
    """A worker died, or did not answer in time."""


class Workers:
    """Each worker is a pool of its own. In a shared pool, one that is stopped while it holds the queue stalls all."""

    def __init__(self, house: HouseWords, clock: Clock | None = None) -> None:
        self._house = house
        self._clock = clock or Clock()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._turns = Turns(min(cores, MOST_WORKERS))
        self._pools: set[ProcessPool] = set()
        self._idle: list[ProcessPool] = []
        self._reapers: list[threading.Thread] = []
        self._closed = False
        self.queued = 0

    @property
    def crowded(self) -> bool:
        """Whether only people's own jobs are being taken."""
        return self.queued >= MOST_QUEUED_JOBS - KEPT_FOR_PEOPLE

    async def run(
        self, job: Callable[Concatenate[HouseWords, Args], Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> Result:
        rank = rank_of(job)
        if self.queued >= MOST_QUEUED_JOBS or (self.crowded and rank is not Rank.PERSON):
            raise ServerReason.BUSY()
        call = partial(job, self._house, *args, **kwargs)
        self.queued += 1
        try:
            return await self._submit(call, rank, self._any_pool)
        except WorkerLost:
            return await self._submit(call, rank, self._fresh_pool)  # the job is most likely blameless
        finally:
            self.queued -= 1

    def close(self) -> None:
        """Nobody is left to want a result, so no job is waited for."""
        self._closed = True
        for pool in list(self._pools):
            self._retire(pool)
        for reaper in self._reapers:
            reaper.join()

    async def _submit(self, call: Callable[[], Result], rank: Rank, take_pool: Callable[[], ProcessPool]) -> Result:
        await self._turns.take(rank)
        try:
            pool = take_pool()
        except BaseException:
            self._turns.give_back()
            raise
        # A caller that gives up leaves the job running, and the worker is not free until it ends.
        job = asyncio.create_task(self._run_on(pool, call))
        job.add_done_callback(self._end_turn)
        return await asyncio.shield(job)

    async def _run_on(self, pool: ProcessPool, call: Callable[[], Result]) -> Result:
        try:
            result = await self._in_time(_schedule(pool, call))
        except (WorkerLost, ProcessExpired, BrokenExecutor) as fault:
            loss = fault if isinstance(fault, WorkerLost) else WorkerLost("it ended unexpectedly")
            if not self._closed:
                self._retire(pool)
                log.warning("A worker process is being replaced: %s", loss)
            raise loss from None
        finally:
            if pool in self._pools:
                self._idle.append(pool)
        return result

    async def _in_time(self, job: Future[Result]) -> Result:
        # Pebble's own timeout reads the wall clock, and starts when a worker takes the job: a stopped one never does.
        answer, over = asyncio.wrap_future(job), asyncio.Event()
        answer.add_done_callback(lambda _: over.set())
        alarm = self._clock.call_later(JOB_WITHIN_MS, over.set)
        try:
            await over.wait()
            if not answer.done():
                raise WorkerLost(f"it did not answer within {JOB_WITHIN_MS // 1000} s")
            return answer.result()
        finally:
            alarm.cancel()
            answer.cancel()

    def _end_turn(self, job: asyncio.Task[Any]) -> None:
        self._turns.give_back()
        if not job.cancelled():
            job.exception()  # so that it is not reported as forgotten, if its caller has gone

    def _any_pool(self) -> ProcessPool:
        return self._idle.pop() if self._idle and not self._closed else self._fresh_pool()

    def _fresh_pool(self) -> ProcessPool:
        if self._closed:
            raise ServerReason.STOPPING()
        if self._idle:  # whatever ended one worker may have ended all, so this one makes way
            self._retire(self._idle.pop())
        # A forked worker would inherit the sockets, the database and every room's secrets.
        pool = ProcessPool(1, initializer=_prepare_worker, context=multiprocessing.get_context("spawn"))
        self._pools.add(pool)
        return pool

    def _retire(self, pool: ProcessPool) -> None:
        self._pools.discard(pool)
        pool.stop()  # type: ignore[no-untyped-call]
        reaper = threading.Thread(target=pool.join, name="wordroom-reaper", daemon=True)
        reaper.start()
        self._reapers = [*(each for each in self._reapers if each.is_alive()), reaper]


def _schedule(pool: ProcessPool, call: Callable[[], Result]) -> Future[Result]:
    try:
        with _ctrl_c_blocked():
            return pool.schedule(call)
    except RuntimeError as fault:  # how Pebble says that its worker died while idle
        raise BrokenExecutor from fault


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A worker that starts meanwhile inherits the block, so Ctrl-C cannot reach it before it ignores the signal."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would unblock the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)  # people's moves come before bots' thoughts
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
