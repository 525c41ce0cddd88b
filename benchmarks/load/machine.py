"""Starting throwaway servers, keeping them and the load on separate cores, and reading what they use."""

import os
import resource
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


def cpu_seconds(nodes: list[Node]) -> float:
    """Of the nodes and their workers."""
    servers = [psutil.Process(node.process.pid) for node in nodes]
    total = 0.0
    for process in [*servers, *(child for server in servers for child in server.children())]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def resident_bytes(nodes: list[Node]) -> int:
    """Of the nodes alone: a worker's memory does not grow with the number of rooms."""
    return sum(psutil.Process(node.process.pid).memory_info().rss for node in nodes)


def _move_to_core(number: int) -> None:
    if _CORES:
        os.sched_setaffinity(0, [_CORES[number % len(_CORES)]])
