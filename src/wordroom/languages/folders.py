"""Where each language keeps its data."""

from functools import cache
from pathlib import Path

DEFAULT_LANGUAGE = "en"

_DATA = Path(__file__).parent / "data"


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _DATA.iterdir() if folder.is_dir()))


def data_folder(code: str) -> Path:
    if code not in language_codes():
        raise LookupError(f"there is no language {code!r}: choose from {', '.join(language_codes())}")
    return _DATA / code
