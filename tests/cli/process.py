"""`wordroom serve` as a host runs it."""

import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.harness import Reachable
from tests.players import PATIENCE


class Process(Reachable):
    def __init__(self, *flags, python=("-m", "wordroom"), **environment):
        self.sockets = ExitStack()
        self.printed = ""
        self.process = subprocess.Popen(
            [sys.executable, *python, "serve", *map(str, flags)],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "WORDROOM_PORT": "0", **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )
        self._reader = ThreadPoolExecutor(1)
        self._log = self._reader.submit(self.process.stderr.read)

    def when_ready(self):
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.log
            self.printed += line
        super().__init__(int(re.search(r"is at http://.*:(\d+)/", self.printed)[1]))
        return self

    @property
    def log(self):
        """All of it, once the server and every one of its workers have ended."""
        return self._log.result(PATIENCE)

    def stop(self, how=signal.SIGTERM):
        """Signal the server and its workers alike, as a terminal does, and give the exit status."""
        os.killpg(self.process.pid, how)
        return self.process.wait(PATIENCE)

    def close(self):
        self.sockets.close()
        if self.process.poll() is None:
            self.stop(signal.SIGKILL)
        self._reader.shutdown()
        self.process.stdout.close()
        self.process.stderr.close()
