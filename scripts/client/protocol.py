"""Generate web/protocol.ts from the server's types: `python -m scripts.client.protocol [--check]`."""

import argparse
import json
import pkgutil
import sys
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import Struct
from msgspec import inspect as shape

from scripts.client.deno import WEB, deno
from wordroom import refusal
from wordroom.games import game
from wordroom.games.registry import GAMES, GameName
from wordroom.protocol import frames, moves, people_bodies, push_bodies, record, room_bodies, server_bodies, views
from wordroom.protocol.lines import Notice
from wordroom.rooms.model.matches import PAST_GAMES_LISTED
from wordroom.rooms.model.room_list import MOST_WORDS
from wordroom.wording import params_of

TARGET = WEB / "protocol.ts"
_HEADER = "// Generated from the server's types by `python -m scripts.client.protocol`. Do not edit.\n"

# For each game, the `Types` whose union over all games has a name.
_OF_ANY_GAME = {"move": "PlayMove", "event": "PlayEvent", "view": "PlayView", "assist": "Assist", "report": "Report"}
# Unions that keep their Python names, as do a game's own. A type with exactly these members is written by that name.
_ALIASES: dict[ModuleType, tuple[str, ...]] = {
    game: ("Level",),
    refusal: ("Code",),
    views: ("Status",),
    push_bodies: ("NewsKind",),
    moves: ("Channel", "Reaction"),
    frames: ("ServerFrame",),
}
_CONSTANTS = {"PAST_GAMES_LISTED": PAST_GAMES_LISTED, "MOST_LIST_WORDS": MOST_WORDS}
# The client may leave out the fields of these that have defaults; the server sends every field.
_SENT_BY_CLIENT = (
    game.Move,
    moves.Hello,
    room_bodies.NewRoom,
    room_bodies.NewSeat,
    people_bodies.NewDaily,
    people_bodies.OwnSeat,
)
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

    def add_alias(self, name: str, *annotations: Any) -> None:
        members = (member for each in annotations for member in self._members(shape.type_info(each)))
        self._aliases[name] = list(dict.fromkeys(members))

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
            case shape.Metadata(extra_json_schema={"title": str(title)}):
                return [title]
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
        if name in self._structs and self._structs[name].cls is not struct.cls:  # as when two games both have an `Ask`
            name = struct.cls.__module__.split(".")[-2].title() + name
        if name not in self._structs:
            self._structs[name] = struct
            for field in struct.fields:
                self._members(field.type)
        elif self._structs[name].cls is not struct.cls:
            raise TypeError(f"Two types on the wire are called {name}: rename the one in {struct.cls.__module__}")
        return name


def _literals_of(name: str) -> Iterator[tuple[str, Any]]:
    """The choices that a game's rules give a name to, such as its phases."""
    for module in pkgutil.iter_modules(import_module(f"wordroom.games.{name}").__path__):
        if not module.ispkg:
            for alias, value in vars(import_module(f"wordroom.games.{name}.{module.name}")).items():
                origins: list[object] = [get_origin(each) for each in (value, *get_args(value)[:1])]
                if origins[0] is Literal or origins == [Union, Literal]:
                    yield alias, value


def reasons() -> list[refusal.Reason]:
    import_module("wordroom.server.app")  # which imports every table of reasons
    return sorted((reason for table in refusal.Reason.__subclasses__() for reason in table), key=lambda each: each.kind)


def _kinds(name: str, templates: dict[str, str]) -> str:
    """An interface with each kind's parameters, and the union of the kinds."""
    fields = "\n".join(f"{json.dumps(kind)}: {json.dumps(params_of(text))};" for kind, text in templates.items())
    return f"export interface {name}Params {{\n{fields}\n}}\n\nexport type {name} = keyof {name}Params;"


def typescript() -> str:
    writer = _Writer()
    writer.add_alias("GameName", GameName)
    for part, alias in _OF_ANY_GAME.items():
        writer.add_alias(alias, *(getattr(each.types, part) for each in GAMES.values()))
    for alias, literal in {alias: literal for name in GAMES for alias, literal in _literals_of(name)}.items():
        writer.add_alias(alias, literal)
    for module, names in _ALIASES.items():
        for name in names:
            writer.add_alias(name, getattr(module, name))
    any_move = [moves.RoomMove, *(each.types.move for each in GAMES.values())]
    writer.add_alias("AnyMove", *any_move)
    writer.add_alias("ClientFrame", moves.Hello, moves.Ping, moves.Signal, *any_move)
    structs: list[type[Struct]] = [game.Suggestion, views.SharedView, views.OwnView]
    for struct in structs + [other for each in GAMES.values() for other in each.types.others]:
        writer.add_struct(struct)
    for module in (server_bodies, room_bodies, people_bodies, push_bodies, record):
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, Struct) and value.__module__ == module.__name__:
                writer.add_struct(value)
    constants = [f"export const {name} = {value};" for name, value in _CONSTANTS.items()]
    kinds = [
        "export type RoomView = SharedView & OwnView;",
        _kinds("RefusalKind", {reason.kind: reason.template for reason in reasons()}),
        _kinds("NoticeDetail", {notice.name.lower(): notice.template for notice in Notice}),
    ]
    text = "\n\n".join([_HEADER, *constants, *writer.declarations(), *kinds])
    for _ in range(2):  # Deno lays a long union out differently once it has been wrapped
        text = deno("fmt", "--ext=ts", "-", stdin=text)
    return text


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.client.protocol", description="Generate protocol.ts.")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if the file is out of date")
    if not parser.parse_args().check:
        TARGET.write_text(typescript(), "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != typescript():
        sys.exit("web/protocol.ts is out of date: run `python -m scripts.client.protocol`")


if __name__ == "__main__":
    main()
