"""What one seat, or a watcher, may know of a room."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wordroom.games.registry import Assist, GameName, PlayView
from wordroom.games.game import Level, Seat
from wordroom.refusal import Code, Refusal
from wordroom.protocol.record import RecordedPlayer
from wordroom.rooms.model.rules.claims import approvals_needed, voters
from wordroom.rooms.model.rules.lobby import line_up
from wordroom.rooms.model.state import Player, Room, SignIn, Status, Wait


class PlayerView(Struct, frozen=True):
    seat: Seat
    name: str
    bot: bool
    online: bool
    team: int | None
    level: Level | None
    left: bool  # this bot took over from a person
    removed: bool  # and the owner put that person out
    stand_in: bool  # a bot plays for this person until they act again
    sitting_out: bool  # of the next game
    wins: int


class ClaimView(Struct, frozen=True):
    claim: str  # the number that the asking device shows
    seat: Seat
    votes: dict[Seat, bool]
    needed: int
    expires_at: int


class Obstacle(Struct, frozen=True):
    code: Code
    message: str


class RoomView(Struct, frozen=True):
    room: str
    you: Seat | None
    rejoin_code: str | None
    sign_ins: tuple[SignIn, ...]  # the further devices that opened this seat
    tv_key: str | None  # for seats
    owner: Seat | None
    owner_away: Seat | None  # the true owner, while `owner` holds the room for them
    caretaker: bool  # `owner` joined after the true owner went, and can undo nothing
    locked: bool
    game: GameName
    options: dict[str, Any]
    status: Status
    game_number: int
    players: list[PlayerView]  # those in the game being played, or else in the next
    bench: list[PlayerView]  # everyone else with a seat
    departed: dict[Seat, str]  # names of those in the finished game who have since gone
    line_up: tuple[RecordedPlayer, ...]  # the finished game's own players
    winners: tuple[Seat, ...]
    cannot_start: Obstacle | None  # between games, why Start would be refused
    waiting: tuple[Wait, ...]
    claims: list[ClaimView]  # those that this seat may vote on
    game_id: str | None
    play: PlayView | None
    assist: Assist | None  # null while being worked out, and never out of date


def table_view(room: Room, online: frozenset[Seat]) -> RoomView:
    """The part that is the same for everyone, built once for all viewers. `view_for` completes it."""
    match, playing = room.match, room.playing
    stood_in = playing.stood_in if playing else frozenset()
    players: list[PlayerView] = []
    bench: list[PlayerView] = []
    for seat, player in room.players.items():
        plays = seat in playing.players if playing else not player.sitting_out
        removed = player.left and playing is not None and plays and playing.players[seat].left == "removed"
        (players if plays else bench).append(_player_view(player, seat in online, seat in stood_in, removed))
    finished = match.players if match and not playing else {}
    return RoomView(
        room=room.name,
        you=None,
        rejoin_code=None,
        sign_ins=(),
        tv_key=None,
        owner=room.acting_owner,
        owner_away=room.owner if room.deputy else None,
        caretaker=room.has_caretaker,
        locked=room.locked,
        game=room.game,
        options=room.options,
        status=room.status,
        game_number=room.game_number,
        players=players,
        bench=bench,
        departed={seat: player.name for seat, player in finished.items() if seat not in room.players},
        line_up=tuple(finished.values()),
        winners=match.winners if match else (),
        cannot_start=None if playing else _obstacle(room),
        waiting=playing.waits if playing else (),
        claims=[],
        game_id=match.game_id if match else None,
        play=None,
        assist=None,
    )


def view_for(
    table: RoomView, room: Room, seat: Seat | None, online: frozenset[Seat], assist: Assist | None
) -> RoomView:
    play = None
    if match := room.match:
        rules = room.rules
        play = rules.view(match.state, seat if seat in match.players else None)
        play = rules.with_assist(play, assist) if assist else play
    if seat is None:
        return replace(table, play=play)
    return replace(
        table,
        you=seat,
        rejoin_code=room.players[seat].rejoin_code,
        sign_ins=room.players[seat].sign_ins,
        tv_key=room.tv_key,
        claims=_claim_views(room, seat, online) if room.claims else table.claims,
        play=play,
        assist=assist,
    )


def _player_view(player: Player, online: bool, stand_in: bool, removed: bool) -> PlayerView:
    bot = player.bot is not None
    return PlayerView(
        seat=player.seat,
        name=player.name,
        bot=bot,
        online=online or bot,
        team=player.team,
        level=player.bot,
        left=player.left,
        removed=removed,
        stand_in=stand_in,
        sitting_out=player.sitting_out,
        wins=player.wins,
    )


def _claim_views(room: Room, voter: Seat, online: frozenset[Seat]) -> list[ClaimView]:
    return [
        ClaimView(
            claim.number, seat, claim.votes, approvals_needed(claim, voters(room, seat) & online), claim.expires_at
        )
        for seat, claim in room.claims.items()
        if voter in voters(room, seat)
    ]


def _obstacle(room: Room) -> Obstacle | None:
    try:
        line_up(room)
    except Refusal as refusal:
        return Obstacle(refusal.code, refusal.message)
    return None
