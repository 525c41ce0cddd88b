"""JSON Patch (RFC 6902): what turns one view into the next."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import UNSET, Struct


class PatchOp(Struct, frozen=True):
    op: Literal["add", "replace", "remove"]
    path: str
    value: Any = UNSET  # absent from a `remove`


def patch_between(before: Any, after: Any, path: str = "") -> Iterator[PatchOp]:
    """Both are plain data. Lists are compared place by place, since a view's change in place or at the end."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before:
            if key not in after:
                yield PatchOp("remove", _within(path, key))
        for key, value in after.items():
            if key not in before:
                yield PatchOp("add", _within(path, key), value)
            elif before[key] != value:
                yield from patch_between(before[key], value, _within(path, key))
    elif isinstance(before, list | tuple) and isinstance(after, list | tuple) and before and after:
        for index, (old, new) in enumerate(zip(before, after, strict=False)):
            if old != new:
                yield from patch_between(old, new, f"{path}/{index}")
        for index in range(len(before), len(after)):
            yield PatchOp("add", f"{path}/{index}", after[index])
        for index in reversed(range(len(after), len(before))):
            yield PatchOp("remove", f"{path}/{index}")
    elif before != after:
        yield PatchOp("replace", path, after)


def _within(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
