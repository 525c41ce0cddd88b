"""Where the Firefoxes that the tests drive are kept. It imports only the standard library, as scripts/test needs."""

import os
from pathlib import Path

FOLDER = Path(os.environ.get("WORDROOM_FIREFOXES") or Path.home() / ".cache" / "wordroom")

# conda-forge's packages, since Debian has neither an old Firefox nor geckodriver.
FIREFOXES = {
    # The oldest that Wordroom names. Its driver also drives the system's own Firefox.
    "firefox-115": ("firefox=115.14.0esr", "geckodriver=0.36.0"),
    # As old as iOS 15.0, and like it without container queries, :has(), dvh or <dialog>.
    "firefox-91": ("firefox=91.13.0esr", "geckodriver=0.30.0"),
}


def program(firefox: str, name: str) -> Path:
    return FOLDER / firefox / "bin" / name
