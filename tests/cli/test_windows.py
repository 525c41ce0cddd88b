"""Windows' ways, simulated: no test runs on it."""

import ctypes
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import pytest

from wordroom.cli.windows import accept_patiently, switch_on_colours


def windows_error(number):
    fault = OSError()
    fault.winerror = number
    return fault


async def test_a_client_that_vanishes_while_connecting_does_not_close_the_listener():
    accept = AsyncMock(side_effect=[windows_error(64), windows_error(10054), "a connection", windows_error(995)])
    assert await accept_patiently(accept) == "a connection"
    with pytest.raises(OSError) as closed:  # noqa: PT011
        await accept_patiently(accept)
    assert closed.value.winerror == 995


@pytest.mark.parametrize("modern", [True, False])
def test_the_classic_console_is_asked_to_act_on_escapes(modern):
    kernel = Mock(**{"GetStdHandle.return_value": 7, "SetConsoleMode.return_value": int(modern)})
    assert switch_on_colours(kernel, ctypes.pointer(ctypes.c_ulong(3))) is modern
    kernel.SetConsoleMode.assert_called_once_with(7, 3 | 4)


def test_ctrl_c_under_the_script_is_left_to_the_server_and_gives_no_traceback():
    server = "import signal as s; s.pthread_sigmask(s.SIG_BLOCK, [2]); print(flush=True); s.sigwait([2]); exit(7)"
    script = f"import sys, environment as e; sys.platform = 'win32'; e.hand_over([sys.executable, '-c', {server!r}])"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    scripts = Path(__file__).parents[2] / "scripts"
    with subprocess.Popen([sys.executable, "-c", script], cwd=scripts, start_new_session=True, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 7)
