"""Generate web/protocol.ts from the server's types: `python -m scripts.client.protocol [--check]`."""

import argparse
import json
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from msgspec import Struct
from msgspec import inspect as shape

from scripts.client.deno import WEB, deno
from wordroom.games import registry as catalogue, game
from wordroom import refusal
from wordroom.games.party import options as party_options
from wordroom.games.party import state as party_state
from wordroom.games.party import tiles as party_tiles
from wordroom.games.wordde import moves as wordde_moves
from wordroom.games.wordde import state as wordde_state
from wordroom.protocol import frames, moves, record, room_bodies as requests
from wordroom.rooms.model import state
from wordroom.protocol import server_bodies as bodies

TARGET = WEB / "protocol.ts"
_HEADER = "// Generated from the server's types by `python -m scripts.client.protocol`. Do not edit.\n"

# Unions that keep their Python names. A type whose members are exactly one of these is written by that name.
_ALIASES: dict[ModuleType, tuple[str, ...]] = {
    catalogue: ("GameName", "PlayMove", "PlayEvent", "PlayView", "Assist", "Report"),
    game: ("Level",),
    refusal: ("Code",),
    party_options: ("Timer",),
    party_state: ("PartyPhase",),
    party_tiles: ("LetterState",),
    wordde_moves: ("Pencil",),
    wordde_state: ("WordDePhase",),
    state: ("Status",),
    moves: ("Channel", "Reaction", "AnyMove", "ClientFrame"),
    frames: ("ServerFrame",),
}
# The client may leave out the fields of these that have defaults; the server sends every field.
_SENT_BY_CLIENT = (game.Move, moves.Hello, requests.NewRoom, requests.NewSeat)
_SCALARS = {
    shape.AnyType: "unknown",
    shape.NoneType: "null",
    shape.BoolType: "boolean",
    shape.IntType: "number",
    shape.FloatType: "number",
    shape.StrType: "string",
}


class _Writer:
    def __init__(self) -> None:
        self._structs: dict[str, shape.StructType] = {}
        self._aliases: dict[str, list[str]] = {}

    def add_alias(self, name: str, annotation: Any) -> None:
        self._aliases[name] = self._members(shape.type_info(annotation))

    def add_struct(self, struct: type[Struct]) -> None:
        self._members(shape.type_info(struct))

    def declarations(self) -> Iterator[str]:
        for name, members in self._aliases.items():
            yield f"export type {name} = {' | '.join(members)};"
        for name in sorted(self._structs):
            yield self._interface(name, self._structs[name])

    def _interface(self, name: str, struct: shape.StructType) -> str:
        sparse = issubclass(struct.cls, _SENT_BY_CLIENT) or struct.cls.__struct_config__.omit_defaults
        lines = [f"{struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag_field else []
        for field in struct.fields:
            lines.append(
                f"{field.encode_name}{'?' if sparse and not field.required else ''}: {self._type(field.type)};"
            )
        summary = (struct.cls.__doc__ or "").strip().split("\n")[0]
        return (f"/** {summary} */\n" if summary else "") + f"export interface {name} {{\n" + "\n".join(lines) + "\n}"

    def _type(self, info: shape.Type) -> str:
        members = self._members(info)
        for name, aliased in self._aliases.items():
            if set(members) == set(aliased):
                return name
            if set(members) == {*aliased, "null"}:
                return f"{name} | null"
        return " | ".join(members)

    def _members(self, info: shape.Type) -> list[str]:
        match info:
            case shape.UnionType():
                return [member for part in info.types for member in self._members(part)]
            case shape.LiteralType():
                return [json.dumps(value, ensure_ascii=False) for value in info.values]
            case shape.CollectionType():
                item = self._type(info.item_type)
                return [f"({item})[]" if " | " in item else f"{item}[]"]
            case shape.TupleType():
                return [f"[{', '.join(map(self._type, info.item_types))}]"]
            case shape.DictType():
                return [f"Record<string, {self._type(info.value_type)}>"]
            case shape.StructType():
                return [self._register(info)]
        return [_SCALARS[type(info)]]

    def _register(self, struct: shape.StructType) -> str:
        name = struct.cls.__name__
        if name not in self._structs:
            self._structs[name] = struct
            for field in struct.fields:
                self._members(field.type)
        elif self._structs[name].cls is not struct.cls:
            raise TypeError(f"Two types on the wire are called {name}: rename the one in {struct.cls.__module__}")
        return name


def typescript() -> str:
    writer = _Writer()
    for module, names in _ALIASES.items():
        for name in names:
            writer.add_alias(name, getattr(module, name))
    writer.add_struct(game.Suggestion)
    for module in (bodies, requests, record):
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, Struct) and value.__module__ == module.__name__:
                writer.add_struct(value)
    return deno("fmt", "--ext=ts", "-", stdin="\n\n".join([_HEADER, *writer.declarations()]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.client.protocol", description="Generate protocol.ts.")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if the file is out of date")
    if not parser.parse_args().check:
        TARGET.write_text(typescript(), "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != typescript():
        sys.exit("web/protocol.ts is out of date: run `python -m scripts.client.protocol`")


if __name__ == "__main__":
    main()
