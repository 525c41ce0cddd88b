"""JSON Patch (RFC 6902): what turns one view into the next.

A patch depends on its two views and on nothing else, so it tells a viewer no more than they do. It knows no field by
name, and so a new field needs nothing here. A view must not be altered once it is built.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any, Literal

from msgspec import UNSET, Struct, to_builtins
from msgspec.json import Encoder
from msgspec.structs import astuple, fields

_encode = Encoder().encode
_ADD = b',{"op":"add","path":"%b","value":%b}'
_REPLACE = b',{"op":"replace","path":"%b","value":%b}'
_REMOVE = b',{"op":"remove","path":"%b"}'


class PatchOp(Struct, frozen=True):
    op: Literal["add", "replace", "remove"]
    path: str
    value: Any = UNSET  # absent from a `remove`


class Patcher:
    """Gives encoded operations, each after a comma. A change that several views share is worked out only once."""

    __slots__ = ("_known",)

    def __init__(self) -> None:
        # Both values are kept, so that nothing else can take their ids.
        self._known: dict[tuple[bytes, int, int], tuple[bytes, object, object]] = {}

    def between(self, old: Struct, new: Struct) -> bytes:
        """For two views of one type. Their fields are changed one by one, so several can make up one object."""
        return self._change(old, new, b"")

    def _change(self, old: Any, new: Any, path: bytes) -> bytes:
        key = path, id(old), id(new)
        if known := self._known.get(key):
            return known[0]
        kind = type(new)
        if kind is not type(old):
            ops = None
        elif kind is tuple or kind is list:
            ops = self._items(old, new, path)
        elif isinstance(new, Struct):
            ops = self._fields(old, new, path)
        else:
            ops = self._entries(old, new, path) if kind is dict else None
        if ops is None:  # it has no parts, or most of them changed
            ops = _REPLACE % (path, _encode(new))
        self._known[key] = ops, old, new
        return ops

    def _fields(self, old: Struct, new: Struct, path: bytes) -> bytes | None:
        steps, optional = _layout(type(new))
        before, after = astuple(old), astuple(new)
        changed = [*compress(count(), map(ne, before, after))]
        if path and 2 * len(changed) > len(steps):
            return None
        if optional and not optional.isdisjoint(changed):
            return self._entries(to_builtins(old), to_builtins(new), path)
        ops = b""
        for index in changed:
            ops += self._change(before[index], after[index], path + steps[index])
        return ops

    def _entries(self, old: dict[Any, Any], new: dict[Any, Any], path: bytes) -> bytes | None:
        gone = [key for key in old if key not in new]
        changed = [key for key, value in new.items() if key not in old or old[key] != value]
        if path and 2 * (len(gone) + len(changed)) > len(new):
            return None
        ops = [_REMOVE % (path + _step(key)) for key in gone]
        for key in changed:
            within = path + _step(key)
            ops.append(self._change(old[key], new[key], within) if key in old else _ADD % (within, _encode(new[key])))
        return b"".join(ops)

    def _items(self, old: Sequence[Any], new: Sequence[Any], path: bytes) -> bytes | None:
        """Most lists grow at the end or change in place. A list of waits also loses and gains items in the middle."""
        had, has = len(old), len(new)
        if not had or has < 2:
            return None
        if has == had + 1 and new[:had] == old:
            return _ADD % (path + b"/-", _encode(new[had]))
        if has == had:
            changed = [*compress(count(), map(ne, old, new))]
            if len(changed) <= 2:
                return b"".join([self._change(old[at], new[at], b"%b/%d" % (path, at)) for at in changed])
        ops: list[bytes] = []
        source = at = 0
        while source < had or at < has:
            if source < had and at < has and old[source] == new[at]:
                source, at = source + 1, at + 1
                continue
            within = b"%b/%d" % (path, at)
            if at == has or (source + 1 < had and old[source + 1] == new[at]):
                ops.append(_REMOVE % within)
                source += 1
            elif source == had or (at + 1 < has and old[source] == new[at + 1]):
                ops.append(_ADD % (within, _encode(new[at])))
                at += 1
            else:
                ops.append(self._change(old[source], new[at], within))
                source, at = source + 1, at + 1
        return b"".join(ops) if 2 * len(ops) <= has else None


def as_patch(ops: bytes) -> bytes:
    return b"[%b]" % ops[1:]


@cache
def _layout(kind: type[Struct]) -> tuple[tuple[bytes, ...], frozenset[int]]:
    """The step to each field in a path, and the indexes of the fields that are not always sent."""
    omits = kind.__struct_config__.omit_defaults
    optional = [field.default is UNSET or (omits and not field.required) for field in fields(kind)]
    return tuple(map(_step, kind.__struct_encode_fields__)), frozenset(compress(count(), optional))


def _step(key: object) -> bytes:
    """As it is written within a JSON string."""
    return b"/" + _encode(str(key).replace("~", "~0").replace("/", "~1"))[1:-1]
