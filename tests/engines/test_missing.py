import os
import subprocess
import sys

import pytest

from scripts.client.deno import WEB


@pytest.mark.parametrize(("ci", "status"), [("", pytest.ExitCode.OK), ("true", pytest.ExitCode.TESTS_FAILED)])
def test_a_missing_browser_is_named_and_fails_the_run_only_in_ci(tmp_path, ci, status):
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "tests/engines/test_games.py", "-k", "firefox-91"],
        cwd=WEB.parent,
        env={**os.environ, "CI": ci, "WORDROOM_FIREFOXES": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "firefox IS NOT INSTALLED" in run.stdout
    assert run.returncode == status
