"""Setting up the next game: which, with what options, who plays and in which team."""

from typing import Any

import msgspec

from wordroom.games.game import LineUp, Seat, check_game_number
from wordroom.games.registry import GAMES, GameName
from wordroom.protocol import moves as m
from wordroom.rooms.model import events as e
from wordroom.rooms.model import room_list
from wordroom.rooms.model.pace import is_slow
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.order import check_list_is_clean
from wordroom.rooms.model.rules.owner import (
    check_between_games,
    check_may_undo,
    check_owner,
    check_true_owner,
    player_at,
)
from wordroom.rooms.model.state import DealOrder, Room, RoomContext


def merged_options(
    game: GameName, current: dict[str, Any], changes: dict[str, Any], seats: set[Seat]
) -> dict[str, Any]:
    """The game's whole options: its defaults, then the current ones, then the changes."""
    rules = GAMES[game]
    if unknown := changes.keys() - rules.types.options.__struct_fields__:
        raise RoomReason.UNKNOWN_OPTION(game=rules.title, option=min(unknown)[:40])
    try:
        named = rules.seating.seats_named(msgspec.convert(changes, rules.types.options))
        options: dict[str, Any] = msgspec.to_builtins(msgspec.convert({**current, **changes}, rules.types.options))
    except msgspec.ValidationError as fault:
        raise RoomReason.BAD_OPTIONS(game=rules.title, fault=str(fault)) from None
    if not named <= seats:
        raise RoomReason.OPTIONS_NAME_NOBODY()
    return {**current, **options}  # a newer server may have stored options that this one does not know


def configure(room: Room, seat: Seat, move: m.Configure) -> list[e.RoomEvent]:
    game = move.game or room.game
    current = room.options if game == room.game else {}
    options = merged_options(game, current, move.options or {}, set(room.players))
    # Another game would clear the options, the teams and the last result.
    (check_owner if game == room.game else check_may_undo)(room, seat)
    check_between_games(room)
    return [e.Configured(game, options)]


def set_words(room: Room, seat: Seat, move: m.SetWords, context: RoomContext) -> list[e.RoomEvent]:
    check_true_owner(room, seat)
    check_between_games(room)
    words = room_list.read(move.text, context.language).words
    if move.text.strip() and not words:
        raise RoomReason.LIST_WITHOUT_WORDS()
    if room.settings.family:
        check_list_is_clean(words, context.language)
    return [e.WordsSet(words)]


def line_up(room: Room) -> LineUp:
    """Who would play in which team, or the refusal that Start would meet."""
    players = room.next_players
    placed = room.rules.seating.line_up({player.seat: player.team for player in players}, _settled_options(room))
    if all(player.bot for player in players):
        raise RoomReason.ONLY_BOTS()
    if room.rules.seating.needs_list(room.game_options) and not room.words:
        raise RoomReason.LIST_NEEDED()
    return placed


def deal_order(room: Room, seat: Seat, move: m.Start) -> DealOrder:
    if room.settings.start == "owner" and seat != room.acting_owner:
        raise RoomReason.OWNER_STARTS()
    if room.playing:
        raise RoomReason.ALREADY_STARTED()
    players = line_up(room)
    check_game_number(move.game_number, room.game_number)
    return DealOrder(room.game, room.language, players, _settled_options(room))


def start(room: Room, seat: Seat, move: m.Start, context: RoomContext) -> list[e.RoomEvent]:
    order = deal_order(room, seat, move)
    if deal := room.rules.deal:
        options, present = order.options, [each for each in order.players if _is_present(room, each, context)]
        if 0 < len(present) < len(order.players):
            options = room.rules.seating.begin_with(options, present, context.rng)
        return [e.Started(order.players, deal(order.players, options, context.language, context.rng))]
    if context.dealt is None or context.dealt[0] != order:
        raise RoomReason.CHANGED_WHILE_DEALING()
    return [e.Started(order.players, context.dealt[1])]


def join_team(room: Room, seat: Seat, move: m.JoinTeam) -> list[e.RoomEvent]:
    _check_teams(room, move.team + 1)
    check_between_games(room)
    return [e.TeamsSet({_self_or_by_owner(room, seat, move.seat): move.team})]


def split_teams(room: Room, seat: Seat, move: m.SplitTeams, context: RoomContext) -> list[e.RoomEvent]:
    _check_teams(room, move.teams)
    check_may_undo(room, seat)
    check_between_games(room)
    if not room.rules.seating.has_teams(room.game_options):
        raise RoomReason.TEAMS_OFF()
    # People are dealt out before bots, so that they spread over the teams.
    shuffled = sorted(
        context.rng.sample(room.next_players, len(room.next_players)), key=lambda player: bool(player.bot)
    )
    return [e.TeamsSet({player.seat: index % move.teams for index, player in enumerate(shuffled)})]


def sit_out(room: Room, seat: Seat, move: m.SitOut) -> list[e.RoomEvent]:
    whose = _self_or_by_owner(room, seat, move.seat)
    return [e.SatOut(whose, move.out, by=None if whose == seat else seat)]


def _is_present(room: Room, seat: Seat, context: RoomContext) -> bool:
    return is_slow(room) or seat in context.online or not room.is_person(seat)


def _settled_options(room: Room) -> Any:
    players = {player.seat: player.team for player in room.next_players}
    return room.rules.seating.settle(room.game_options, players, room.acting_owner)


def _check_teams(room: Room, count: int) -> None:
    if 0 < (most := room.rules.seating.most_teams) < count:
        raise RoomReason.NO_SUCH_TEAM(game=room.rules.title, most=most)


def _self_or_by_owner(room: Room, seat: Seat, named: Seat | None) -> Seat:
    if named is None or named == seat:
        return seat
    check_may_undo(room, seat)
    return player_at(room, named).seat
