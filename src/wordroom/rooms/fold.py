"""How each event changes a room. A restart, a replay and a second node all go through here."""

from collections.abc import Iterable
from typing import Any, assert_never

from msgspec.structs import replace

from wordroom.games.game import Seat
from wordroom.rooms import events as e
from wordroom.rooms import matches
from wordroom.rooms.lines import ChatFrame, Line, NoticeFrame
from wordroom.rooms.notices import notice_of
from wordroom.rooms.state import Claim, Player, Room

RECENT_LINES = 100
MOST_DEVICES = 32

UNFOUNDED = Room(name="", game="party", options={}, tv_key="")


def advance(room: Room, events: Iterable[e.RoomEvent], at: int) -> Room:
    """The room after one entry of its log."""
    for event in events:
        if notice := notice_of(room, event):
            frame = NoticeFrame(room.last_line + 1, notice.kind, notice.seat, notice.name, notice.text, at)
            room = _with_line(room, Line(frame))
        room = _apply(room, event, at)
    return replace(room, seq=room.seq + 1)


def _apply(room: Room, event: e.RoomEvent, at: int) -> Room:
    match event:
        case e.Played():
            return matches.played(room, event, at)
        case e.Started():
            return matches.started(_with_teams(room, event.players), event, at)
        case e.Finished():
            return matches.finished(room, event, at)
        case e.Abandoned():
            return replace(room, match=None)
        case e.StandInCalled() | e.StandInBegan() | e.StandInDismissed():
            return matches.stand_in_changed(room, event, at)
        case e.Founded():
            return Room(event.name, event.game, event.options, event.tv_key)
        case e.Seated():
            person = Player(event.seat, event.name, credentials=(event.credential,), rejoin_code=event.rejoin_code)
            return _with_newcomer(room, replace(person, sitting_out=event.sitting_out))
        case e.BotAdded():
            return _with_newcomer(room, Player(event.seat, event.name, event.level))
        case e.Rejoined():
            credentials = (*room.players[event.seat].credentials, event.credential)[-MOST_DEVICES:]
            return _without_claim(_with_player(room, event.seat, credentials=credentials), event.seat)
        case e.Left():
            return _left(room, event)
        case e.OwnerChanged():
            return replace(room, owner=event.seat, deputy=None)
        case e.OwnershipLent():
            return replace(room, deputy=event.to, owner_back_at=room.owner_back_at if event.to else at)
        case e.Configured():
            if event.game != room.game:
                room = replace(_with_teams(room, dict.fromkeys(room.players)), match=None)
            return replace(room, game=event.game, options=event.options)
        case e.TeamsSet():
            return _with_teams(room, event.teams)
        case e.SatOut():
            return _with_player(room, event.seat, sitting_out=event.out)
        case e.Locked():
            return replace(room, locked=event.locked)
        case e.TvKeyChanged():
            return replace(room, tv_key=event.key)
        case e.Said():
            return _said(room, event, at)
        case e.Claimed():
            claim = Claim(event.number, event.credential, event.expires_at, event.needed)
            return replace(room, claims={**room.claims, event.seat: claim})
        case e.Voted():
            claim = room.claims[event.seat]
            claim = replace(claim, votes={**claim.votes, event.by: event.approve})
            return replace(room, claims={**room.claims, event.seat: claim})
        case e.ClaimClosed():
            return _without_claim(room, event.seat)
        case _:
            assert_never(event)


def _with_newcomer(room: Room, player: Player) -> Room:
    return replace(room, players={**room.players, player.seat: player}, seats_given=room.seats_given + 1)


def _with_player(room: Room, seat: Seat, **changes: Any) -> Room:
    return replace(room, players={**room.players, seat: replace(room.players[seat], **changes)})


def _with_teams(room: Room, teams: dict[Seat, int | None]) -> Room:
    players = {seat: replace(player, team=teams.get(seat, player.team)) for seat, player in room.players.items()}
    return replace(room, players=players)


def _without_claim(room: Room, seat: Seat) -> Room:
    return replace(room, claims={other: claim for other, claim in room.claims.items() if other != seat})


def _with_line(room: Room, line: Line) -> Room:
    return replace(room, lines=(*room.lines, line)[-RECENT_LINES:])


def _said(room: Room, event: e.Said, at: int) -> Room:
    frame = ChatFrame(
        line=room.last_line + 1,
        seat=event.seat,
        name=room.players[event.seat].name,
        text=event.text,
        channel="room" if event.team is None else "team",
        call_owner=event.call_owner,
        at=at,
    )
    return _with_line(room, Line(frame, event.team))


def _left(room: Room, event: e.Left) -> Room:
    room = _without_claim(room, event.seat)
    if room.deputy == event.seat:
        room = replace(room, deputy=None)
    if event.replaced_by is None:
        return replace(room, players={seat: player for seat, player in room.players.items() if seat != event.seat})
    room = _with_player(room, event.seat, bot=event.replaced_by, credentials=(), rejoin_code=None, left=True)
    return matches.taken_over(room, event.seat)
