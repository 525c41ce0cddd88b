"""Starting throwaway servers, keeping them and the load on separate cores, and reading what they use."""

import os
import resource
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import psutil

from tests.nodes.cluster import Node

_CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def allow_open_files(wanted: int) -> None:
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
    except ValueError:
        raise SystemExit(f"This run needs {wanted:,} open files, and `ulimit -Hn` allows {most:,}.") from None


@asynccontextmanager
async def serving(database: str, folder: Path, count: int) -> AsyncIterator[list[Node]]:
    """Each node gets one core, which its workers share. The load takes the last, if there is one to spare."""
    async with AsyncExitStack() as stack:
        nodes = [Node(database, folder / f"node-{number}.log") for number in range(count)]
        for number, node in enumerate(nodes):
            stack.push_async_callback(node.close)
            _move_to_core(number)  # the node inherits it
            await node.start()
        _move_to_core(-1)
        yield nodes


class Usage:
    """Who has used the processors since this was made."""

    def __init__(self, nodes: list[Node]) -> None:
        self._servers = [psutil.Process(node.process.pid) for node in nodes]
        self._began = time.monotonic()
        self._before = self._cpu_seconds()

    def since(self) -> tuple[float, dict[str, float]]:
        """The seconds that have passed, and each party's share of one core."""
        seconds = time.monotonic() - self._began
        return seconds, {name: (used - self._before[name]) / seconds for name, used in self._cpu_seconds().items()}

    def _cpu_seconds(self) -> dict[str, float]:
        times = psutil.cpu_times()
        used = {
            "server": _cpu_seconds_of(self._servers),
            "workers": _cpu_seconds_of([child for server in self._servers for child in server.children()]),
            "load": time.process_time(),
        }
        # PostgreSQL, if it is running, is nearly all of the rest.
        return used | {"other": sum(times) - times.idle - getattr(times, "iowait", 0) - sum(used.values())}


def _cpu_seconds_of(processes: list[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def resident_bytes(nodes: list[Node]) -> int:
    """Of the nodes alone: a worker's memory does not grow with the number of rooms."""
    return sum(psutil.Process(node.process.pid).memory_info().rss for node in nodes)


def _move_to_core(number: int) -> None:
    if _CORES:
        os.sched_setaffinity(0, [_CORES[number % len(_CORES)]])
