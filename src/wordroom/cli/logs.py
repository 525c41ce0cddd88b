"""The log: one line for each event, on standard error, and nothing in it that would spoil a game or open a seat."""

import logging
import re
import traceback
from collections.abc import Iterator

LEVELS = ("debug", "info", "warning", "error")

# These speak of code and of the system. Any other exception's text may quote a word, a hand or a token.
_QUOTABLE = (AttributeError, ImportError, IndexError, NameError, OSError, RecursionError, TypeError)
_FRAME = re.compile(r'^  File ".+", line \d+, in \S+$', re.MULTILINE)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormat())
    # Libraries stay quiet at every level: their debug lines hold whole frames and queries.
    logging.basicConfig(level=logging.ERROR if level == "error" else logging.WARNING, handlers=[handler])
    logging.getLogger("wordroom").setLevel(level.upper())


def one_line(text: str) -> str:
    """The text with line breaks, and all else that a terminal would act on, written as escapes."""
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)


class LogFormat(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        line = f"{when} {record.levelname:<7} {one_line(record.getMessage().strip())}"
        fault = record.exc_info[1] if record.exc_info else None
        return "\n    ".join([line, *_trace(fault, set())])


def _trace(fault: BaseException | None, seen: set[int]) -> Iterator[str]:
    if fault is None or id(fault) in seen:
        return
    seen.add(id(fault))
    yield from _trace(fault.__cause__ or (None if fault.__suppress_context__ else fault.__context__), seen)
    for member in fault.exceptions if isinstance(fault, BaseExceptionGroup) else ():
        yield from _trace(member, seen)
    name = type(fault).__name__
    if name == "RemoteTraceback":  # a worker's frames arrive as text
        yield from _FRAME.findall(str(fault))
        return
    yield from "".join(traceback.format_tb(fault.__traceback__)).splitlines()
    yield f"{name}: {one_line(str(fault))}" if isinstance(fault, _QUOTABLE) else name
