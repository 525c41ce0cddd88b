"""Taking a seat, getting it back and giving it up."""

from itertools import count

from msgspec.structs import replace

from wordroom.games.game import Level, Seat
from wordroom.protocol import moves as m
from wordroom.protocol.room_bodies import NewRoom
from wordroom.rooms.model import events as e
from wordroom.rooms.model.credentials import Credential, new_code, same_code
from wordroom.rooms.model.fold import UNFOUNDED
from wordroom.rooms.model.names import name_key, player_name
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.lobby import merged_options
from wordroom.rooms.model.rules.order import is_too_coarse
from wordroom.rooms.model.rules.owner import check_between_games, check_may_undo, check_owner, player_at
from wordroom.rooms.model.rules.settings import real_changes
from wordroom.rooms.model.state import Room, RoomContext
from wordroom.rooms.model.stock_names import bot_names

MOST_SEATS = 40
REPLACEMENT_LEVEL: Level = "normal"


def found(name: str, request: NewRoom, credential: Credential, context: RoomContext) -> list[e.RoomEvent]:
    options = merged_options(request.game, {}, request.options or {}, {UNFOUNDED.next_seat})
    changes = real_changes(UNFOUNDED.settings, request.settings or {})
    room = replace(UNFOUNDED, settings=UNFOUNDED.settings.with_changes(changes))
    if request.room and is_too_coarse(name, room.settings):
        raise RoomReason.ROOM_NAME_COARSE()
    return [
        e.Founded(name, request.game, options, new_code(context.rng), context.language.code),
        *([e.SettingsChanged(changes)] if changes else []),
        *join(room, acceptable_name(room, request.name), credential, context),
    ]


def acceptable_name(room: Room, typed: str) -> str:
    name = player_name(typed)
    if is_too_coarse(name, room.settings):
        raise RoomReason.NAME_COARSE()
    return name


def join(
    room: Room,
    name: str,
    credential: Credential,
    context: RoomContext,
    *,
    next_game: bool = False,
    seat: Seat | None = None,
) -> list[e.RoomEvent]:
    """Seat a newcomer. With `next_game` they may wait for a game that is in progress, or full."""
    seat = seat or room.next_seat
    events: list[e.RoomEvent] = []
    others = list(room.players.values())
    if namesake := room.named(name):
        if not namesake.left:
            raise RoomReason.NAME_TAKEN()
        if not room.playing:  # in older logs, the bot that took over stayed on
            events.append(e.Left(namesake.seat, removed=False, replaced_by=None))
        others.remove(namesake)
    full = sum(not (player.sitting_out or (player.left and room.playing)) for player in others) >= room.most_players
    if len(others) >= MOST_SEATS:
        raise RoomReason.NO_SEAT_LEFT(most=MOST_SEATS)
    if full and not next_game:
        raise RoomReason.GAME_FULL(game=room.rules.title, most=room.most_players)
    if room.playing and not next_game:
        raise RoomReason.GAME_IN_PROGRESS()
    absent = tuple(other for other in room.players if room.is_person(other) and other not in context.online)
    events.append(e.Seated(seat, name, credential, new_code(context.rng), full, absent))
    return events if room.owner else [*events, e.OwnerChanged(seat)]


def rejoin(room: Room, typed_name: str, code: str, credential: Credential) -> list[e.RoomEvent]:
    player = room.named(player_name(typed_name))
    if room.daily or player is None or player.rejoin_code is None or not same_code(code, player.rejoin_code):
        raise RoomReason.BAD_REJOIN_CODE()
    return [e.Rejoined(player.seat, credential, approved=False)]


def rename(room: Room, seat: Seat, move: m.Rename) -> list[e.RoomEvent]:
    check_between_games(room)
    name = acceptable_name(room, move.name)
    if room.players[seat].name_given and seat != room.owner:
        raise RoomReason.NAME_GIVEN()
    if seat in room.muted:  # or the name would do for a message
        raise RoomReason.MUTED()
    if (namesake := room.named(name)) and namesake.seat != seat:
        raise RoomReason.NAME_TAKEN()
    return [] if name == room.players[seat].name else [e.Renamed(seat, name)]


def sign_out_others(seat: Seat, device: str, context: RoomContext) -> list[e.RoomEvent]:
    return [e.OthersSignedOut(seat, device, new_code(context.rng))]


def seat_for_retry(room: Room, typed_name: str, idempotency_key: str, now: int) -> tuple[Seat, str] | None:
    """The seat and token that this very request was given before, inside or at the door."""
    key = name_key(typed_name)
    held = [(seat, knock.credential) for seat, knock in room.knocks.items() if name_key(knock.name) == key]
    if player := room.named(typed_name):
        held += [(player.seat, credential) for credential in player.credentials]
    return next(((seat, token) for seat, each in held if (token := each.token_for_retry(idempotency_key, now))), None)


def add_bot(room: Room, seat: Seat, move: m.AddBot) -> list[e.RoomEvent]:
    check_owner(room, seat)
    check_between_games(room)
    if len(room.players) >= MOST_SEATS or len(room.next_players) >= room.most_players:
        raise RoomReason.NO_SEAT_FOR_BOT()
    taken = {name_key(player.name) for player in room.players.values()}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in bot_names(room.language))
    return [e.BotAdded(room.next_seat, next(name for name in names if name_key(name) not in taken), move.level)]


def remove(room: Room, seat: Seat, move: m.Remove, context: RoomContext) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    if move.seat == seat:
        raise RoomReason.REMOVE_SELF()
    if move.seat == room.owner:
        raise RoomReason.REMOVE_OWNER()
    if player_at(room, move.seat).bot:
        check_between_games(room)
        return vacate(room, move.seat, removed=True)
    # They know the TV link, which would let them watch even a locked room.
    return [*vacate(room, move.seat, removed=True), e.TvKeyChanged(new_code(context.rng))]


def vacate(room: Room, seat: Seat, *, removed: bool) -> list[e.RoomEvent]:
    match = room.playing
    others = room.people_after(seat)
    events: list[e.RoomEvent] = []
    replaced_by = None
    if match and seat in match.players:
        if any(other in match.players for other in others):
            replaced_by = REPLACEMENT_LEVEL
        else:
            events.append(e.Abandoned())  # bots do not play on by themselves
    events.append(e.Left(seat, removed, replaced_by))
    if seat == room.owner:
        events.append(e.OwnerChanged(room.deputy or next(iter(others), None)))
    if not others:
        events += map(e.KnockClosed, room.knocks)
    if room.locked and not others:
        events.append(e.Locked(False))  # nobody would be left to open it
    return events
