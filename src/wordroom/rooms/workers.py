"""Worker processes, so that no thinking ever holds up the event loop. They start when first needed."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from wordroom.games.refusal import Refusal
from wordroom.lexicon import HouseWords

MOST_WORKERS = 4
MOST_QUEUED_JOBS = 256

Args = ParamSpec("Args")
Result = TypeVar("Result")


class Workers:
    def __init__(self, house: HouseWords) -> None:
        self._house = house
        self._pool: ProcessPoolExecutor | None = None
        self.queued = 0

    async def run(
        self, job: Callable[Concatenate[HouseWords, Args], Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> Result:
        if self.queued >= MOST_QUEUED_JOBS:
            raise Refusal("rate_limited", "The server has too much thinking to do: try again in a moment")
        call = partial(job, self._house, *args, **kwargs)
        self.queued += 1
        try:
            return await self._submit(call)
        except BrokenExecutor:
            # One dead worker fails every job in the pool, most of them blameless.
            return await self._submit(call)
        finally:
            self.queued -= 1

    def close(self) -> None:
        """Nobody is left to want a result, so workers are killed and not waited for."""
        if self._pool:
            for worker in list(self._pool._processes.values()):  # Python 3.14 calls this `kill_workers`
                worker.kill()
            self._pool.shutdown(cancel_futures=True)

    async def _submit(self, call: Callable[[], Result]) -> Result:
        pool = self._pool = self._pool or _new_pool()
        try:
            with _deaf_to_ctrl_c():
                job = pool.submit(call)
            return await asyncio.wrap_future(job)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


def _new_pool() -> ProcessPoolExecutor:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # A forked worker would inherit the sockets, the database and every room's secrets.
    return ProcessPoolExecutor(min(cores, MOST_WORKERS), multiprocessing.get_context("spawn"), _prepare_worker)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile stays deaf, even before it is ready to ignore the signal itself."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)  # people's moves come before bots' thoughts
    threading.Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
