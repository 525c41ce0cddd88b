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
from msgspec.structs import astuple, fields, replace

_encode = Encoder().encode
_ADD = b',{"op":"add","path":"%b","value":%b}'
_REPLACE = b',{"op":"replace","path":"%b","value":%b}'
_REMOVE = b',{"op":"remove","path":"%b"}'

_Fields = dict[str, Any]


class PatchOp(Struct, frozen=True):
    op: Literal["add", "replace", "remove"]
    path: str
    value: Any = UNSET  # absent from a `remove`


class Patcher:
    """Gives encoded operations, each after a comma. A change that several views share is worked out only once."""

    __slots__ = ("_known", "_last_changes")

    def __init__(self) -> None:
        # Both values are kept, so that nothing else can take their ids.
        self._known: dict[tuple[bytes, int, int], tuple[bytes, object, object]] = {}
        self._last_changes: dict[tuple[bytes, type], tuple[bytes, _Fields, _Fields]] = {}

    def between(self, old: Any, new: Any, path: bytes = b"") -> bytes:
        """Without a path, both are views of one type. Those change field by field, so several can make one object."""
        if old is new:
            return b""
        key = path, id(old), id(new)
        if known := self._known.get(key):
            return known[0]
        kind = type(new)
        if old == new:
            ops: bytes | None = b""
        elif kind is not type(old):
            ops = None
        elif kind is tuple or kind is list:
            ops = self._items(old, new, path)
        elif kind is dict:
            ops = self._entries(old, new, path)
        else:
            ops = self._fields(old, new, path) if isinstance(new, Struct) else None
        if ops is None:
            ops = _REPLACE % (path, _encode(new))
        self._known[key] = ops, old, new
        return ops

    # Each of these gives None if most parts changed, when it is shorter to send the whole.

    def _fields(self, old: Struct, new: Struct, path: bytes) -> bytes | None:
        key = path, type(new)
        # Seats' views differ, and yet a move mostly changes them in the very same way.
        if last := self._last_changes.get(key):
            ops, was, now = last
            if replace(old, **now) == new and replace(new, **was) == old:
                return ops
        steps, optional = _layout(type(new))
        changed = [*compress(old.__struct_fields__, map(ne, astuple(old), astuple(new)))]
        if path and 2 * len(changed) > len(steps):
            return None
        if optional and not optional.isdisjoint(changed):
            return self._entries(to_builtins(old), to_builtins(new), path)
        ops, was, now = b"", {}, {}
        for name in changed:
            before = was[name] = getattr(old, name)
            after = now[name] = getattr(new, name)
            ops += self.between(before, after, path + steps[name])
        self._last_changes[key] = ops, was, now
        return ops

    def _entries(self, old: dict[Any, Any], new: dict[Any, Any], path: bytes) -> bytes | None:
        gone = [key for key in old if key not in new]
        changed = [key for key, value in new.items() if key not in old or old[key] != value]
        if path and 2 * (len(gone) + len(changed)) > len(new):
            return None
        ops = [_REMOVE % (path + _step(key)) for key in gone]
        for key in changed:
            within = path + _step(key)
            ops.append(self.between(old[key], new[key], within) if key in old else _ADD % (within, _encode(new[key])))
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
                return b"".join([self.between(old[at], new[at], b"%b/%d" % (path, at)) for at in changed])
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
                ops.append(self.between(old[source], new[at], within))
                source, at = source + 1, at + 1
        in_parts = b"".join(ops)
        return in_parts if 2 * len(ops) <= has else min(in_parts, _REPLACE % (path, _encode(new)), key=len)


def as_patch(ops: bytes) -> bytes:
    return b"[%b]" % ops[1:]


@cache
def _layout(kind: type[Struct]) -> tuple[dict[str, bytes], frozenset[str]]:
    """The step to each field in a path, and the fields that are not always sent."""
    omits = kind.__struct_config__.omit_defaults
    optional = (field.name for field in fields(kind) if field.default is UNSET or (omits and not field.required))
    return {field.name: _step(field.encode_name) for field in fields(kind)}, frozenset(optional)


def _step(key: object) -> bytes:
    """As it is written within a JSON string."""
    return b"/" + _encode(str(key).replace("~", "~0").replace("/", "~1"))[1:-1]
