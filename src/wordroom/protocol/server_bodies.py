"""The bodies of HTTP requests that concern no room, and of their answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wordroom.languages import DEFAULT_LANGUAGE, SkipKind
from wordroom.protocol.views import RefusalKind
from wordroom.refusal import Code, Refusal
from wordroom.wording import Params


class ErrorBody(Struct, frozen=True, omit_defaults=True):
    code: Code
    message: str
    kind: RefusalKind
    params: Params
    suggestion: str | None = None  # with `room_taken`, a name that is free

    @classmethod
    def of(cls, refusal: Refusal) -> "ErrorBody":
        suggestion = str(refusal.params["suggestion"]) if "suggestion" in refusal.params else None
        return cls(refusal.code, refusal.message, refusal.reason.kind, refusal.params, suggestion)


class ServerInfo(Struct, frozen=True):
    version: str
    invite_url: str | None  # ends in a slash; null if the server knows no better address than the page's own
    languages: tuple[str, ...]  # those that a room can have
    family: bool  # every room is a family room
    needs_code: bool  # to create a room
    keeps_for: int | None  # milliseconds, after which what is unused is deleted
    contact: str | None  # how to reach the host


class QrRequest(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


class QrCode(Struct, frozen=True):
    size: int  # in modules, quiet zone included
    path: str  # SVG path data that fills the dark modules


class WordRequest(Struct, frozen=True):
    word: str
    language: str = DEFAULT_LANGUAGE


class WordCheck(Struct, frozen=True):
    word: str
    written: str  # with its accents
    why_not_guess: str | None
    why_not_secret: str | None
    rare: bool
    everyday: bool
    meaning: str | None
    meaning_of: str | None  # the word that `meaning` explains, if this one is a form of it


class WordListRequest(Struct, frozen=True):
    text: str
    language: str = DEFAULT_LANGUAGE


class SkippedEntry(Struct, frozen=True):
    line: int
    text: str
    kind: SkipKind


class WordListCheck(Struct, frozen=True):
    words: tuple[str, ...]
    unknown: tuple[str, ...]  # those of them that the dictionary lacks, which may be slips
    skipped: tuple[SkippedEntry, ...]  # the first few hundred
    skipped_count: int


class Credits(Struct, frozen=True):
    notices: str


class Health(Struct, frozen=True):
    status: Literal["ok"] = "ok"
