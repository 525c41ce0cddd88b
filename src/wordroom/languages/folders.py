"""Where each language keeps its data."""

from pathlib import Path

DEFAULT_LANGUAGE = "en"

_DATA = Path(__file__).parent / "data"


def language_codes() -> list[str]:
    return sorted(folder.name for folder in _DATA.iterdir() if folder.is_dir())


def data_folder(code: str) -> Path:
    if code not in language_codes():
        raise LookupError(f"there is no language {code!r}: choose from {', '.join(language_codes())}")
    return _DATA / code
