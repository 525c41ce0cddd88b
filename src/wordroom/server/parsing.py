"""Reading JSON from a stranger: it becomes a typed message or a refusal, and nothing else."""

import re
from itertools import accumulate
from typing import TypeVar

from msgspec import DecodeError, ValidationError
from msgspec.json import Decoder

from wordroom.protocol.refusals import ServerReason
from wordroom.server.limits import DEEPEST_JSON

Message = TypeVar("Message")

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")
_LONGEST_REASON = 200


def parse(data: bytes, decoder: Decoder[Message]) -> Message:
    if _too_deep(data):
        raise ServerReason.DEEP_JSON(most=DEEPEST_JSON)
    try:
        return decoder.decode(data)
    except ValidationError as fault:
        raise ServerReason.BAD_MESSAGE(fault=str(fault)[:_LONGEST_REASON]) from None
    except (DecodeError, UnicodeError):
        raise ServerReason.BAD_JSON() from None


def _too_deep(data: bytes) -> bool:
    if data.count(b"{") + data.count(b"[") <= DEEPEST_JSON:
        return False
    brackets = _BRACKET.findall(_STRING.sub(b"", data))
    return any(depth > DEEPEST_JSON for depth in accumulate(1 if bracket in b"[{" else -1 for bracket in brackets))
