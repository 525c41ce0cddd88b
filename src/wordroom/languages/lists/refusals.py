"""Why no part of a list of words can be trusted."""

from wordroom.refusal import Reason

SUBJECT = "The list"
"""Every sentence here begins so, and a file's name can take its place."""


class ListReason(Reason):
    LONG_LINE = "bad_request", "The list has a line too long to read: put one word on each line"
    OPEN_QUOTE = "bad_request", "The list has a quotation mark on line {line} that is never closed"
    BROKEN_JSON = "bad_request", "The list is not valid JSON"
    BROKEN_JSON_LINE = "bad_request", "The list is not valid JSON at line {line}"
    UNCLEAR_JSON = "bad_request", 'The list does not show which field holds the words: call it "word" or "words"'
