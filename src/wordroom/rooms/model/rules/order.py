"""Keeping order: what the owner may do about one player, and what a family room refuses."""

from collections.abc import Iterable
from itertools import count

from wordroom.games.game import Seat
from wordroom.languages import Language, load_filter
from wordroom.protocol import moves as m
from wordroom.protocol.lines import ChatFrame
from wordroom.protocol.settings import RoomSettings
from wordroom.rooms.model import events as e
from wordroom.rooms.model.refusals import RoomReason
from wordroom.rooms.model.rules.owner import check_may_undo, player_at
from wordroom.rooms.model.state import Player, Room, RoomContext
from wordroom.rooms.model.stock_names import neutral_name


def mute(room: Room, seat: Seat, move: m.Mute) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    if _other_player(room, seat, move.seat).bot:
        raise RoomReason.NOT_ANOTHER_PERSON()
    return [e.Muted(move.seat, move.muted)]


def delete_line(room: Room, seat: Seat, move: m.DeleteLine) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    readable = (line.frame for line in room.lines if line.readers is None or seat in line.readers)
    if not any(isinstance(frame, ChatFrame) and frame.line == move.line for frame in readable):
        raise RoomReason.NO_SUCH_LINE()
    return [e.LineDeleted(move.line)]


def give_neutral_name(room: Room, seat: Seat, move: m.GiveNeutralName) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    player = _other_player(room, seat, move.seat)
    if player.bot and not player.left:
        raise RoomReason.NOT_ANOTHER_PERSON()
    return [] if player.name_given else [*_neutral_names(room, [move.seat], room.language)]


def allow_back(room: Room, seat: Seat, move: m.AllowBack) -> list[e.RoomEvent]:
    check_may_undo(room, seat)
    return [e.AllowedBack(move.seat)] if move.seat in room.removals else []


def is_too_coarse(text: str, settings: RoomSettings) -> bool:
    return settings.family and load_filter(settings.language).stops(text)


def check_list_is_clean(words: Iterable[str], language: Language) -> None:
    if coarse := next(filter(language.is_coarse, words), None):
        raise RoomReason.LIST_COARSE(word=coarse)


def imposed_family(room: Room, context: RoomContext) -> list[e.RoomEvent]:
    """On a server of family rooms. Nobody is there to refuse, so an older room's list loses its coarse words."""
    changes = {"family": True}
    words = tuple(word for word in room.words_in_order if not context.language.is_coarse(word))
    shortened = [] if words == room.words_in_order or room.daily else [e.WordsSet(words)]
    return [e.SettingsChanged(changes), *shortened, *clean_up(room, room.settings.with_changes(changes))]


def clean_up(room: Room, settings: RoomSettings) -> list[e.RoomEvent]:
    """What becomes of names and chat from before a room took these family settings."""
    seats = [seat for seat, player in room.players.items() if is_too_coarse(player.name, settings)]
    frames = [line.frame for line in room.lines if line.frame.seat not in seats]
    lines = [frame.line for frame in frames if is_too_coarse(f"{frame.name or ''}\n{frame.worded().text}", settings)]
    return [*map(e.LineDeleted, lines), *_neutral_names(room, seats, settings.language)]


def _other_player(room: Room, seat: Seat, named: Seat) -> Player:
    if named in (seat, room.owner):
        raise RoomReason.NOT_ANOTHER_PERSON()
    return player_at(room, named)


def _neutral_names(room: Room, seats: list[Seat], language: str) -> list[e.NeutralNameGiven]:
    names = (neutral_name(language, number) for number in count(1))
    return [e.NeutralNameGiven(seat, next(name for name in names if not room.named(name))) for seat in seats]
