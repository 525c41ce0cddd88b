import logging
from contextlib import closing

import pytest

from tests.rooms import jobs
from wordroom.cli.logs import LogFormat
from wordroom.languages import NO_HOUSE_WORDS
from wordroom.workers.pool import Workers

WORD = "FJORD"


def logged(message, *arguments, fault=None):
    details = fault and (type(fault), fault, fault.__traceback__)
    return LogFormat().format(logging.LogRecord("wordroom", logging.ERROR, "", 0, message, arguments, details))


def test_any_text_stays_on_one_line_and_cannot_work_the_terminal():
    assert logged("Room %s", "Zoë\r\nERROR \x1b[2J\u2028\u202e!").endswith(r"Room Zoë\r\nERROR \x1b[2J\u2028\u202e!")


def test_a_traceback_says_where_and_what_but_quotes_no_data():
    with pytest.raises(ExceptionGroup) as caught:  # noqa: PT012
        try:
            {}[WORD]
        except KeyError as fault:
            raise ExceptionGroup(WORD, [ValueError(f"a\n  {WORD}"), OSError(24, "Too many open files")]) from fault
    text = logged("A move failed", fault=caught.value)
    assert all(part in text for part in ("{}[WORD]", "KeyError", "ValueError", "Too many open files", __file__))
    assert WORD not in text
    assert all(line.startswith("    ") for line in text.splitlines()[1:])


async def test_a_workers_traceback_keeps_its_frames_and_quotes_no_data_either():
    with closing(Workers(NO_HOUSE_WORDS)) as workers, pytest.raises(ValueError, match=WORD) as caught:
        await workers.run(jobs.fail_on, WORD)
    text = logged("A bot could not move", fault=caught.value)
    assert "in process_execute" in text
    assert "ValueError" in text
    assert WORD not in text
